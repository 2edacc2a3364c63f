### Traduzione dall'inglese, fatta da un modello (model-made).

open-tables = Tavoli aperti
open-seats = { $taken } su { $seats } al tavolo
open-no-sets = Senza espansioni
open-no-clock = senza limite di tempo
open-more = Altri tavoli
open-fewer = Meno tavoli
open-missed = Quel tavolo si è appena riempito o ha già iniziato. Provane un altro.

public = Chi può trovare questo tavolo
public-off = Privato
public-on = Pubblico
public-off-hint = Solo chi ha il link.
public-on-hint = Questo tavolo compare nella prima pagina. Chiunque può sedersi, guardare e leggere la chat.

quick = Partita veloce
quick-note = con chi c'è in città
quick-help = Ti unisci ad altri che cercano una partita. Dopo una breve attesa, i posti che avanzano vanno ai bot.
quick-find = Cerca partita
quick-waiting = In attesa di giocatori
quick-countdown =
    { $seconds ->
        [0] Si danno le carte…
        [one] La partita inizia tra 1 secondo, con i bot nei posti liberi.
       *[other] La partita inizia tra { $seconds } secondi, con i bot nei posti liberi.
    }
quick-seat-note = per una persona o un bot
quick-deserted = Se ne sono andati tutti

mute = Scegli chi silenziare
mute-done = Torna alla chat
mute-person = Silenzia { $name }
mute-hidden = Non vedi i suoi messaggi
mute-all = Silenzia tutta la chat
mute-help = Nessuno viene avvisato.
mute-all-on = Hai silenziato tutta la chat.
mute-some-on = Ci sono messaggi silenziati.
mute-only-muted = Ha parlato solo chi hai silenziato.

move-waiting = In attesa del server.
move-waiting-help = La tua mossa sarà giocata appena torna.
