### Traduzione dall'inglese, fatta da un modello (model-made).

story-turn =
    { $you ->
        [actor] Tocca a te.
       *[neither] Tocca a { $actor }.
    }
story-skip =
    { $you ->
        [actor] Salti il turno.
       *[neither] { $actor } salta il turno.
    }
story-reshuffle = Gli scarti vengono rimescolati in un nuovo mazzo.
story-over =
    { $side ->
        [law] Vince la legge.
        [outlaws] Vincono i Fuorilegge.
        [deputy] Vince il Vice.
        [outlaw] Vince il Fuorilegge.
       *[renegade] Vince il Rinnegato.
    }
story-deal =
    { $you ->
        [actor] Ricevi { $cards }.
       *[neither] { $actor } riceve { $cards }.
    }
story-draw =
    { $you ->
        [actor] Peschi { $cards }.
       *[neither] { $actor } pesca { $cards }.
    }
story-draw-hidden =
    { $count ->
        [one] { $actor } pesca una carta.
       *[other] { $actor } pesca { $count } carte.
    }
story-draw-discard =
    { $you ->
        [actor] Prendi { $cards } dagli scarti.
       *[neither] { $actor } prende { $cards } dagli scarti.
    }
story-reward =
    { $you ->
        [actor] Riscuoti la taglia: { $cards }.
       *[neither] { $actor } riscuote la taglia: { $cards }.
    }
story-reward-hidden =
    { $count ->
        [one] { $actor } riscuote una taglia di una carta.
       *[other] { $actor } riscuote una taglia di { $count } carte.
    }
story-show =
    { $you ->
        [actor] Mostri { $card }.
       *[neither] { $actor } mostra { $card }.
    }
story-peek =
    { $you ->
        [actor] Guardi { $cards }.
       *[neither] { $actor } guarda { $cards }.
    }
story-peek-hidden =
    { $count ->
        [one] { $actor } guarda la prima carta.
       *[other] { $actor } guarda le prime { $count } carte.
    }
story-keep =
    { $you ->
        [actor] Tieni { $cards }.
       *[neither] { $actor } tiene { $cards }.
    }
story-keep-hidden =
    { $count ->
        [one] { $actor } ne tiene una.
       *[other] { $actor } ne tiene { $count }.
    }
story-put-back =
    { $you ->
        [actor] Rimetti a posto { $cards }.
       *[neither] { $actor } rimette a posto { $cards }.
    }
story-reveal-discard =
    { $you ->
        [actor] Raccogli { $cards } dagli scarti.
       *[neither] { $actor } raccoglie { $cards } dagli scarti.
    }
story-give =
    { $you ->
        [actor] Dai { $cards } a { $target }.
        [target] { $actor } ti dà { $cards }.
       *[neither] { $actor } dà { $cards } a { $target }.
    }
story-give-hidden = { $actor } dà una carta a { $target }.
story-reveal =
    { $you ->
        [actor] Giri { $cards }.
       *[neither] { $actor } gira { $cards }.
    }
story-reveal-store = L'Emporio offre { $cards }.
story-pick =
    { $you ->
        [actor] Prendi { $cards }.
       *[neither] { $actor } prende { $cards }.
    }
story-pick-top =
    { $you ->
        [actor] Lasci { $cards } in cima agli scarti.
       *[neither] { $actor } lascia { $cards } in cima agli scarti.
    }
story-play =
    { $you ->
        [actor] Giochi { $card }.
       *[neither] { $actor } gioca { $card }.
    }
story-play-at =
    { $you ->
        [actor] Giochi { $card } su { $target }.
        [target] { $actor } gioca { $card } su di te.
       *[neither] { $actor } gioca { $card } su { $target }.
    }
story-play-self =
    { $you ->
        [actor] Giochi { $card } su di te.
       *[neither] { $actor } gioca { $card } su di sé.
    }
story-play-as =
    { $you ->
        [actor] Spari a { $target }, usando come { $as } la carta { $card }.
        [target] { $actor } ti spara, usando come { $as } la carta { $card }.
       *[neither] { $actor } spara a { $target }, usando come { $as } la carta { $card }.
    }
story-play-table =
    { $you ->
        [actor] Cali { $card }.
       *[neither] { $actor } cala { $card }.
    }
story-play-weapon =
    { $you ->
        [actor] Impugni { $card }, gittata { $range }.
       *[neither] { $actor } impugna { $card }, gittata { $range }.
    }
story-play-bang =
    { $you ->
        [actor] Spari a { $target }.
        [target] { $actor } ti spara.
       *[neither] { $actor } spara a { $target }.
    }
story-play-duel =
    { $you ->
        [actor] Sfidi { $target } a Duello.
        [target] { $actor } ti sfida a Duello.
       *[neither] { $actor } sfida { $target } a Duello.
    }
story-play-jail =
    { $you ->
        [actor] Sbatti { $target } in Prigione.
        [target] { $actor } ti sbatte in Prigione.
       *[neither] { $actor } sbatte { $target } in Prigione.
    }
story-play-gatling =
    { $you ->
        [actor] Spari su tutti con la Gatling.
       *[neither] { $actor } spara su tutti con la Gatling.
    }
story-play-indians =
    { $you ->
        [actor] Giochi Indiani! contro tutti.
       *[neither] { $actor } gioca Indiani! contro tutti.
    }
story-play-dynamite =
    { $you ->
        [actor] Accendi la Dinamite.
       *[neither] { $actor } accende la Dinamite.
    }
story-use =
    { $you ->
        [actor] Usi { $card }.
       *[neither] { $actor } usa { $card }.
    }
story-use-at =
    { $you ->
        [actor] Usi { $card } su { $target }.
        [target] { $actor } usa { $card } su di te.
       *[neither] { $actor } usa { $card } su { $target }.
    }
story-use-ability =
    { $you ->
        [actor] Usi la tua abilità.
       *[neither] { $actor } usa la sua abilità.
    }
story-use-sid-ketchum =
    { $you ->
        [actor] Baratti carte per una vita.
       *[neither] { $actor } baratta carte per una vita.
    }
story-use-doc-holyday =
    { $you ->
        [actor] Scarti carte per sparare a { $target }.
        [target] { $actor } scarta carte per spararti.
       *[neither] { $actor } scarta carte per sparare a { $target }.
    }
story-use-uncle-will =
    { $you ->
        [actor] Apri un Emporio.
       *[neither] { $actor } apre un Emporio.
    }
story-copy =
    { $you ->
        [actor] Copi l'abilità di { $character }.
       *[neither] { $actor } copia l'abilità di { $character }.
    }
story-use-power =
    { $you ->
        [actor] Usi il potere di { $cause }.
       *[neither] { $actor } usa il potere di { $cause }.
    }
story-use-power-at =
    { $you ->
        [actor] Usi il potere di { $cause } su { $target }.
        [target] { $actor } usa il potere di { $cause } su di te.
       *[neither] { $actor } usa il potere di { $cause } su { $target }.
    }
story-immune =
    { $you ->
        [actor] Su di te non ha effetto.
       *[neither] Su { $actor } non ha effetto.
    }
story-immune-card =
    { $you ->
        [actor] { $target } gioca { $cause } su di te, senza effetto.
        [target] Giochi { $cause } su { $actor }, senza effetto.
       *[neither] { $target } gioca { $cause } su { $actor }, senza effetto.
    }
story-answer-duel =
    { $you ->
        [actor] Rispondi al fuoco con { $card }.
       *[neither] { $actor } risponde al fuoco con { $card }.
    }
story-answer-indians =
    { $you ->
        [actor] Li respingi con { $card }.
       *[neither] { $actor } li respinge con { $card }.
    }
story-answer-as =
    { $you ->
        [actor] Giochi come { $as } la carta { $card }.
       *[neither] { $actor } gioca come { $as } la carta { $card }.
    }
story-missed = Il colpo va a vuoto.
story-check =
    { $you ->
        [actor] Giri { $card }.
       *[neither] { $actor } gira { $card }.
    }
story-check-barrel-match =
    { $you ->
        [actor] Il tuo Barile regge: { $card }.
       *[neither] Il Barile di { $actor } regge: { $card }.
    }
story-check-barrel-no-match =
    { $you ->
        [actor] Il tuo Barile non serve: { $card }.
       *[neither] Il Barile di { $actor } non serve: { $card }.
    }
story-check-jourdonnais-match =
    { $you ->
        [actor] Ti abbassi in tempo: { $card }.
       *[neither] { $actor } si abbassa in tempo: { $card }.
    }
story-check-jourdonnais-no-match =
    { $you ->
        [actor] Ti abbassi troppo tardi: { $card }.
       *[neither] { $actor } si abbassa troppo tardi: { $card }.
    }
story-check-jail-match =
    { $you ->
        [actor] Giri { $card } ed evadi di Prigione.
       *[neither] { $actor } gira { $card } ed evade di Prigione.
    }
story-check-jail-no-match =
    { $you ->
        [actor] Giri { $card } e non riesci a evadere.
       *[neither] { $actor } gira { $card } e non riesce a evadere.
    }
story-check-dynamite-match =
    { $you ->
        [actor] Giri { $card } e la Dinamite esplode!
       *[neither] { $actor } gira { $card } e la Dinamite esplode!
    }
story-check-dynamite-no-match =
    { $you ->
        [actor] Giri { $card }: niente esplosione.
       *[neither] { $actor } gira { $card }: niente esplosione.
    }
story-check-vendetta-match =
    { $you ->
        [actor] Giri { $card } e giochi un altro turno.
       *[neither] { $actor } gira { $card } e gioca un altro turno.
    }
story-check-vendetta-no-match =
    { $you ->
        [actor] Giri { $card }: niente turno extra.
       *[neither] { $actor } gira { $card }: niente turno extra.
    }
story-move-dynamite =
    { $you ->
        [target] La Dinamite passa a te.
       *[neither] La Dinamite passa a { $target }.
    }
story-move =
    { $you ->
        [actor] Passi { $card } a { $target }.
        [target] { $actor } ti passa { $card }.
       *[neither] { $actor } passa { $card } a { $target }.
    }
story-hurt =
    { $you ->
        [actor]
            { $count ->
                [one] Perdi { $count } vita.
               *[other] Perdi { $count } vite.
            }
       *[neither]
            { $count ->
                [one] { $actor } perde { $count } vita.
               *[other] { $actor } perde { $count } vite.
            }
    }
story-hurt-shot =
    { $you ->
        [actor]
            { $count ->
                [one] Incassi il colpo e perdi { $count } vita.
               *[other] Incassi il colpo e perdi { $count } vite.
            }
       *[neither]
            { $count ->
                [one] { $actor } incassa il colpo e perde { $count } vita.
               *[other] { $actor } incassa il colpo e perde { $count } vite.
            }
    }
story-hurt-duel =
    { $you ->
        [actor]
            { $count ->
                [one] Perdi il Duello e { $count } vita.
               *[other] Perdi il Duello e { $count } vite.
            }
       *[neither]
            { $count ->
                [one] { $actor } perde il Duello e { $count } vita.
               *[other] { $actor } perde il Duello e { $count } vite.
            }
    }
story-hurt-indians =
    { $you ->
        [actor]
            { $count ->
                [one] Perdi { $count } vita nell'assalto.
               *[other] Perdi { $count } vite nell'assalto.
            }
       *[neither]
            { $count ->
                [one] { $actor } perde { $count } vita nell'assalto.
               *[other] { $actor } perde { $count } vite nell'assalto.
            }
    }
story-hurt-high-noon =
    { $you ->
        [actor]
            { $count ->
                [one] Mezzogiorno di fuoco ti costa { $count } vita.
               *[other] Mezzogiorno di fuoco ti costa { $count } vite.
            }
       *[neither]
            { $count ->
                [one] Mezzogiorno di fuoco costa { $count } vita a { $actor }.
               *[other] Mezzogiorno di fuoco costa { $count } vite a { $actor }.
            }
    }
story-hurt-russian-roulette =
    { $you ->
        [actor]
            { $count ->
                [one] Perdi { $count } vita alla Roulette russa.
               *[other] Perdi { $count } vite alla Roulette russa.
            }
       *[neither]
            { $count ->
                [one] { $actor } perde { $count } vita alla Roulette russa.
               *[other] { $actor } perde { $count } vite alla Roulette russa.
            }
    }
story-heal =
    { $you ->
        [actor]
            { $count ->
                [one] Recuperi { $count } vita.
               *[other] Recuperi { $count } vite.
            }
       *[neither]
            { $count ->
                [one] { $actor } recupera { $count } vita.
               *[other] { $actor } recupera { $count } vite.
            }
    }
story-eliminated =
    { $you ->
        [actor]
            { $role ->
                [sheriff] Esci dal gioco, e la città resta senza Sceriffo.
                [deputy] Esci dal gioco: eri un Vice.
                [outlaw] Esci dal gioco: eri un Fuorilegge.
                [one-of-two-renegades] Esci dal gioco: eri un Rinnegato.
               *[renegade] Esci dal gioco: eri il Rinnegato.
            }
       *[neither]
            { $role ->
                [sheriff] { $actor } esce dal gioco, e la città resta senza Sceriffo.
                [deputy] { $actor } esce dal gioco: era un Vice.
                [outlaw] { $actor } esce dal gioco: era un Fuorilegge.
                [one-of-two-renegades] { $actor } esce dal gioco: era un Rinnegato.
               *[renegade] { $actor } esce dal gioco: era il Rinnegato.
            }
    }
story-take-table =
    { $you ->
        [actor] Prendi { $cards } dalle carte in tavola di { $target }.
        [target] { $actor } ti prende { $cards } dal tavolo.
       *[neither] { $actor } prende { $cards } dalle carte in tavola di { $target }.
    }
story-take-hand =
    { $you ->
        [actor] Prendi { $cards } dalla mano di { $target }.
        [target] { $actor } ti prende { $cards } dalla mano.
       *[neither] { $actor } prende { $cards } dalla mano di { $target }.
    }
story-take-hidden = { $actor } prende una carta dalla mano di { $target }.
story-take-self =
    { $you ->
        [actor] Riprendi in mano { $cards }.
       *[neither] { $actor } riprende in mano { $cards }.
    }
story-panic-table =
    { $you ->
        [actor] Giochi Panico! e prendi { $cards } dalle carte in tavola di { $target }.
        [target] { $actor } gioca Panico! e ti prende { $cards } dal tavolo.
       *[neither] { $actor } gioca Panico! e prende { $cards } dalle carte in tavola di { $target }.
    }
story-panic-hand =
    { $you ->
        [actor] Giochi Panico! e prendi { $cards } dalla mano di { $target }.
        [target] { $actor } gioca Panico! e ti prende { $cards } dalla mano.
       *[neither] { $actor } gioca Panico! e prende { $cards } dalla mano di { $target }.
    }
story-panic-hidden = { $actor } gioca Panico! e prende una carta dalla mano di { $target }.
story-panic-self =
    { $you ->
        [actor] Giochi Panico! e riprendi in mano { $cards }.
       *[neither] { $actor } gioca Panico! e riprende in mano { $cards }.
    }
story-inherit =
    { $you ->
        [actor] Erediti { $cards } da { $target }.
        [target] { $actor } eredita { $cards } da te.
       *[neither] { $actor } eredita { $cards } da { $target }.
    }
story-inherit-hidden =
    { $count ->
        [one] { $actor } eredita una carta dalla mano di { $target }.
       *[other] { $actor } eredita { $count } carte dalla mano di { $target }.
    }
story-discard =
    { $you ->
        [actor] Scarti { $cards }.
       *[neither] { $actor } scarta { $cards }.
    }
story-discard-replaced =
    { $you ->
        [actor] Posi { $cards }.
       *[neither] { $actor } posa { $cards }.
    }
story-discard-eliminated =
    { $you ->
        [actor] Lasci { $cards }.
       *[neither] { $actor } lascia { $cards }.
    }
story-discard-penalty =
    { $you ->
        [actor] Per aver eliminato un Vice, perdi { $cards }.
       *[neither] Per aver eliminato un Vice, { $actor } perde { $cards }.
    }
story-cat-balou-table =
    { $you ->
        [actor] { $target } gioca Cat Balou e tu perdi { $cards } dal tavolo.
        [target] Giochi Cat Balou e { $actor } perde { $cards } dal tavolo.
       *[neither] { $target } gioca Cat Balou e { $actor } perde { $cards } dal tavolo.
    }
story-cat-balou-hand =
    { $you ->
        [actor] { $target } gioca Cat Balou e tu perdi { $cards } dalla mano.
        [target] Giochi Cat Balou e { $actor } perde { $cards } dalla mano.
       *[neither] { $target } gioca Cat Balou e { $actor } perde { $cards } dalla mano.
    }
story-cat-balou-self =
    { $you ->
        [actor] Giochi Cat Balou per disfarti di { $cards }.
       *[neither] { $actor } gioca Cat Balou per disfarsi di { $cards }.
    }
story-lose-table =
    { $you ->
        [actor] { $cause }: perdi { $cards } dal tavolo.
       *[neither] { $cause }: { $actor } perde { $cards } dal tavolo.
    }
story-lose-hand =
    { $you ->
        [actor] { $cause }: perdi { $cards } dalla mano.
       *[neither] { $cause }: { $actor } perde { $cards } dalla mano.
    }
story-bury =
    { $you ->
        [actor] Metti { $cards } sul mazzo, a faccia in giù.
       *[neither] { $actor } mette { $cards } sul mazzo, a faccia in giù.
    }
story-bury-hidden =
    { $count ->
        [one] { $actor } mette una carta coperta sul mazzo.
       *[other] { $actor } mette { $count } carte coperte sul mazzo.
    }
story-event = Nuovo evento: { $cause }. { $help }
story-call =
    { $you ->
        [actor] Dichiari { $word }.
       *[neither] { $actor } dichiara { $word }.
    }
story-draw-peyote = Giusto: { $cards }.
story-discard-peyote = Sbagliato: { $cards }.
story-use-sniper =
    { $you ->
        [actor] Spari da Cecchino a { $target }.
        [target] { $actor } ti spara da Cecchino.
       *[neither] { $actor } spara da Cecchino a { $target }.
    }
story-use-ricochet =
    { $you ->
        [actor] Tiri di Rimbalzo su { $cards } di { $target }.
        [target] { $actor } tira di Rimbalzo sulla tua carta { $cards }.
       *[neither] { $actor } tira di Rimbalzo su { $cards } di { $target }.
    }
story-use-hard-liquor =
    { $you ->
        [actor] Bevi Liquore forte invece di pescare.
       *[neither] { $actor } beve Liquore forte invece di pescare.
    }
story-use-blood-brothers =
    { $you ->
        [actor] Doni una vita a { $target }.
        [target] { $actor } ti dona una vita.
       *[neither] { $actor } dona una vita a { $target }.
    }
story-use-a-fistful-of-cards =
    { $you ->
        [actor]
            { $count ->
                [one] Affronti un colpo per la carta che hai in mano.
               *[other] Affronti { $count } colpi, uno per ogni carta che hai in mano.
            }
       *[neither]
            { $count ->
                [one] { $actor } affronta un colpo per la carta che ha in mano.
               *[other] { $actor } affronta { $count } colpi, uno per ogni carta che ha in mano.
            }
    }
story-switch =
    { $you ->
        [actor]
            { $count ->
                [one] Diventi { $character }, con { $count } vita.
               *[other] Diventi { $character }, con { $count } vite.
            }
       *[neither]
            { $count ->
                [one] { $actor } diventa { $character }, con { $count } vita.
               *[other] { $actor } diventa { $character }, con { $count } vite.
            }
    }
story-return =
    { $you ->
        [actor]
            { $count ->
                [one] Torni in gioco, con { $count } vita.
               *[other] Torni in gioco, con { $count } vite.
            }
       *[neither]
            { $count ->
                [one] { $actor } torna in gioco, con { $count } vita.
               *[other] { $actor } torna in gioco, con { $count } vite.
            }
    }
story-return-ghost =
    { $you ->
        [actor] Torni da fantasma, per un turno.
       *[neither] { $actor } torna da fantasma, per un turno.
    }
story-ghost-leaves =
    { $you ->
        [actor] Il tuo tempo da fantasma è finito.
       *[neither] Il fantasma di { $actor } svanisce.
    }
