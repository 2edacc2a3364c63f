### Traducción del inglés, hecha por un modelo (model-made).

open-tables = Mesas abiertas
open-seats = { $taken } de { $seats } en la mesa
open-no-sets = Sin expansiones
open-no-clock = sin reloj
open-more = Más mesas
open-fewer = Menos mesas
open-missed = Esa mesa acaba de llenarse o de empezar. Prueba con otra.

public = Quién puede encontrar esta mesa
public-off = Privada
public-on = Pública
public-off-hint = Solo quien tenga el enlace.
public-on-hint = Esta mesa aparece en la primera página. Cualquiera puede sentarse, mirar y leer el chat.

quick = Partida rápida
quick-note = con quien ande por el pueblo
quick-help = Te unes a otros que buscan partida. Tras una breve espera, los bots ocupan los asientos que sobren.
quick-find = Buscar partida
quick-waiting = Esperando jugadores
quick-countdown =
    { $seconds ->
        [0] Repartiendo las cartas…
        [one] La partida empieza en 1 segundo, con bots en los asientos libres.
       *[other] La partida empieza en { $seconds } segundos, con bots en los asientos libres.
    }
quick-seat-note = para una persona o un bot
quick-deserted = Se han ido todos

mute = Elegir a quién silenciar
mute-done = Volver al chat
mute-person = Silenciar a { $name }
mute-hidden = No ves sus mensajes
mute-all = Silenciar todo el chat
mute-help = No se avisa a nadie.
mute-all-on = Has silenciado todo el chat.
mute-some-on = Hay mensajes silenciados.
mute-only-muted = Solo han hablado personas que has silenciado.

move-waiting = Esperando al servidor.
move-waiting-help = Tu jugada se hará en cuanto vuelva.
