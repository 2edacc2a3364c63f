### Traduzione dall'inglese, fatta da un modello (model-made).

move-end = Fine turno
move-draw = Pesca dal mazzo
move-draw-hand = Ruba a { $target }
move-draw-discard = Prendi { $card } dagli scarti
move-draw-discards = Pesca dagli scarti
move-draw-table =
    { $you ->
        [target] Riprendi in mano { $laid }
       *[neither] Prendi { $laid } a { $target }
    }
move-discard = Scarta { $card }
move-bury = Metti { $card } sul mazzo
move-play = Gioca { $card }
move-play-weapon = Gioca { $card } (gittata { $range })
move-play-beer = Bevi una Birra
move-play-saloon = Saloon: si curano tutti
move-play-stagecoach = Diligenza: pesca 2
move-play-wells-fargo = Wells Fargo: pesca 3
move-play-gatling = Gatling su tutti
move-play-indians = Indiani! contro tutti
move-play-dynamite = Accendi la Dinamite
move-play-green = Cala { $card }
move-with-cost =
    { $count ->
        [one] { $move } (costa una carta)
       *[other] { $move } (costa { $count } carte)
    }
move-aim = { $card } su { $target }
move-aim-as = { $card } come { $as } su { $target }
move-aim-duel = Duello con { $target }
move-aim-jail =
    { $you ->
        [target] Vai in Prigione
       *[neither] Imprigiona { $target }
    }
move-aim-tequila =
    { $you ->
        [target] Tequila per te
       *[neither] Tequila per { $target }
    }
move-take-hand = { $card } sulla mano di { $target }
move-take-table =
    { $you ->
        [target] { $card } sulla tua carta { $laid }
       *[neither] { $card } su { $laid } di { $target }
    }
move-use = Usa { $card }
move-use-barrel = Tenta col Barile
move-use-howitzer = Howitzer su tutti
move-use-canteen = Borraccia: recupera 1 vita
move-use-pony-express = Pony Express: pesca 3
move-ability = Usa l'abilità
move-ability-jourdonnais = Tenta col Barile di serie
move-ability-sid-ketchum = Dai 2 carte per 1 vita
move-ability-chuck-wengam = Dai 1 vita per 2 carte
move-ability-jose-delgado = Dai una carta blu per 2 carte
move-ability-uncle-will = Gioca una carta come Emporio
move-aim-doc-holyday = Spara a { $target } per 2 carte
move-aim-sniper = Cecchino su { $target }
move-aim-blood-brothers = Dona 1 vita a { $target }
move-event-hard-liquor = Recupera 1 vita senza pescare
move-event-new-identity = Diventa { $character }
move-copy = Copia { $character }
move-copy-player = Copia { $character } ({ $target })
move-choose-hand = Una carta dalla mano di { $target }
move-choose-table = { $laid } di { $target }
move-give = Dai { $card } a { $target }
move-call = Dichiara { $word }
move-exchange = Cambia { $card }
move-pass-exchange =
    { $count ->
        [0] Tieni la mano
        [one] Fatto: pesca una carta
       *[other] Fatto: pesca { $count } carte
    }
move-pass-offer = Rifiuta
move-pass-hard-liquor = Pesca come al solito
move-pass = Passa
move-answer-shot = Gioca { $card }
move-answer-indians = Sacrifica { $card }
move-answer-duel = Spara { $card }
move-answer-dying = Bevi { $card }
move-answer-as = Gioca { $card } come { $as }
move-pass-shot = Incassa il colpo
move-pass-ricochet = Perdi la carta
move-pass-russian-roulette = Perdi 2 vite
move-pass-indians = Incassa il colpo
move-pass-duel = Perdi il Duello
move-pass-dying = Accetta l'eliminazione
move-pick = Prendi { $card }
move-keep = Tieni { $card }
move-top = Lascia { $card } in cima
move-count-barrel =
    { $result ->
        [match] { $card }: il Barile regge
       *[no-match] { $card }: il Barile non serve
    }
move-count-jourdonnais =
    { $result ->
        [match] { $card }: ti abbassi in tempo
       *[no-match] { $card }: non fai in tempo
    }
move-count-jail =
    { $result ->
        [match] { $card }: evadi di Prigione
       *[no-match] { $card }: salti il turno
    }
move-count-dynamite =
    { $result ->
        [match] { $card }: la Dinamite esplode
       *[no-match] { $card }: la Dinamite passa oltre
    }
move-count-vendetta =
    { $result ->
        [match] { $card }: giochi un altro turno
       *[no-match] { $card }: il turno finisce
    }
