### Traducción del inglés, hecha por un modelo (model-made).

move-end = Terminar turno
move-draw = Robar del mazo
move-draw-hand = Quitar una carta a { $target }
move-draw-discard = Tomar { $card } de los descartes
move-draw-discards = Robar de los descartes
move-draw-table =
    { $you ->
        [target] Recoger tu { $laid }
       *[neither] Quitar { $laid } a { $target }
    }
move-discard = Descartar { $card }
move-bury = Poner { $card } en el mazo
move-play = Jugar { $card }
move-play-weapon = Jugar { $card } (alcance { $range })
move-play-beer = Beber una Cerveza
move-play-saloon = Saloon: todos se curan
move-play-stagecoach = Diligencia: robar 2
move-play-wells-fargo = Wells Fargo: robar 3
move-play-gatling = Gatling contra todos
move-play-indians = ¡Indios! contra todos
move-play-dynamite = Encender la Dinamita
move-play-green = Bajar { $card }
move-with-cost =
    { $count ->
        [one] { $move } (cuesta una carta)
       *[other] { $move } (cuesta { $count } cartas)
    }
move-aim = { $card } contra { $target }
move-aim-as = { $card } como { $as } contra { $target }
move-aim-duel = Duelo con { $target }
move-aim-jail =
    { $you ->
        [target] Encarcelarte
       *[neither] Encarcelar a { $target }
    }
move-aim-tequila =
    { $you ->
        [target] Tequila para ti
       *[neither] Tequila para { $target }
    }
move-take-hand = { $card } a la mano de { $target }
move-take-table =
    { $you ->
        [target] { $card } contra tu { $laid }
       *[neither] { $card } contra { $laid } de { $target }
    }
move-use = Usar { $card }
move-use-barrel = Probar el Barril
move-use-howitzer = Howitzer contra todos
move-use-canteen = Cantimplora: recuperar 1 vida
move-use-pony-express = Pony Express: robar 3
move-ability = Usar tu habilidad
move-ability-jourdonnais = Probar tu Barril de serie
move-ability-sid-ketchum = Cambiar 2 cartas por 1 vida
move-ability-chuck-wengam = Cambiar 1 vida por 2 cartas
move-ability-jose-delgado = Cambiar una azul por 2 cartas
move-ability-uncle-will = Jugar una carta como Almacén
move-aim-doc-holyday = Disparar a { $target } por 2 cartas
move-aim-sniper = Francotirador contra { $target }
move-aim-blood-brothers = Dar 1 vida a { $target }
move-event-hard-liquor = Recuperar 1 vida sin robar
move-event-new-identity = Convertirte en { $character }
move-copy = Copiar a { $character }
move-copy-player = Copiar a { $character } ({ $target })
move-choose-hand = Una carta de la mano de { $target }
move-choose-table = { $laid } de { $target }
move-give = Dar { $card } a { $target }
move-call = Decir { $word }
move-exchange = Cambiar { $card }
move-pass-exchange =
    { $count ->
        [0] Conservar la mano
        [one] Listo: robar una carta
       *[other] Listo: robar { $count } cartas
    }
move-pass-offer = Rechazar
move-pass-hard-liquor = Robar como siempre
move-pass = Pasar
move-answer-shot = Jugar { $card }
move-answer-indians = Entregar { $card }
move-answer-duel = Disparar { $card }
move-answer-dying = Beber { $card }
move-answer-as = Jugar { $card } como { $as }
move-pass-shot = Recibir el disparo
move-pass-ricochet = Perder la carta
move-pass-russian-roulette = Perder 2 vidas
move-pass-indians = Recibir el golpe
move-pass-duel = Perder el Duelo
move-pass-dying = Aceptar la eliminación
move-pick = Tomar { $card }
move-keep = Quedarte con { $card }
move-top = Dejar { $card } encima
move-count-barrel =
    { $result ->
        [match] { $card }: el Barril aguanta
       *[no-match] { $card }: el Barril no sirve
    }
move-count-jourdonnais =
    { $result ->
        [match] { $card }: te agachas a tiempo
       *[no-match] { $card }: te agachas tarde
    }
move-count-jail =
    { $result ->
        [match] { $card }: te fugas de la Cárcel
       *[no-match] { $card }: pierdes el turno
    }
move-count-dynamite =
    { $result ->
        [match] { $card }: la Dinamita explota
       *[no-match] { $card }: la Dinamita pasa de largo
    }
move-count-vendetta =
    { $result ->
        [match] { $card }: juegas otro turno
       *[no-match] { $card }: se acaba el turno
    }
