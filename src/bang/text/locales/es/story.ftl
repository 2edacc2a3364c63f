### Traducción del inglés, hecha por un modelo (model-made).

story-turn =
    { $you ->
        [actor] Te toca.
       *[neither] Turno de { $actor }.
    }
story-skip =
    { $you ->
        [actor] Pierdes el turno.
       *[neither] { $actor } pierde el turno.
    }
story-reshuffle = Los descartes se barajan y forman un mazo nuevo.
story-over =
    { $side ->
        [law] Gana la ley.
        [outlaws] Ganan los Forajidos.
        [deputy] Gana el Alguacil.
        [outlaw] Gana el Forajido.
       *[renegade] Gana el Renegado.
    }
story-deal =
    { $you ->
        [actor] Recibes { $cards }.
       *[neither] { $actor } recibe { $cards }.
    }
story-draw =
    { $you ->
        [actor] Robas { $cards }.
       *[neither] { $actor } roba { $cards }.
    }
story-draw-hidden =
    { $count ->
        [one] { $actor } roba una carta.
       *[other] { $actor } roba { $count } cartas.
    }
story-draw-discard =
    { $you ->
        [actor] Tomas { $cards } de los descartes.
       *[neither] { $actor } toma { $cards } de los descartes.
    }
story-reward =
    { $you ->
        [actor] Cobras la recompensa: { $cards }.
       *[neither] { $actor } cobra la recompensa: { $cards }.
    }
story-reward-hidden =
    { $count ->
        [one] { $actor } cobra una carta de recompensa.
       *[other] { $actor } cobra { $count } cartas de recompensa.
    }
story-show =
    { $you ->
        [actor] Muestras { $card }.
       *[neither] { $actor } muestra { $card }.
    }
story-peek =
    { $you ->
        [actor] Miras { $cards }.
       *[neither] { $actor } mira { $cards }.
    }
story-peek-hidden =
    { $count ->
        [one] { $actor } mira la primera carta.
       *[other] { $actor } mira las { $count } primeras cartas.
    }
story-keep =
    { $you ->
        [actor] Te quedas con { $cards }.
       *[neither] { $actor } se queda con { $cards }.
    }
story-keep-hidden =
    { $count ->
        [one] { $actor } se queda con una.
       *[other] { $actor } se queda con { $count }.
    }
story-put-back =
    { $you ->
        [actor] Devuelves { $cards }.
       *[neither] { $actor } devuelve { $cards }.
    }
story-reveal-discard =
    { $you ->
        [actor] Recoges { $cards } de los descartes.
       *[neither] { $actor } recoge { $cards } de los descartes.
    }
story-give =
    { $you ->
        [actor] Le das { $cards } a { $target }.
        [target] { $actor } te da { $cards }.
       *[neither] { $actor } le da { $cards } a { $target }.
    }
story-give-hidden = { $actor } le da una carta a { $target }.
story-reveal =
    { $you ->
        [actor] Destapas { $cards }.
       *[neither] { $actor } destapa { $cards }.
    }
story-reveal-store = El Almacén ofrece { $cards }.
story-pick =
    { $you ->
        [actor] Tomas { $cards }.
       *[neither] { $actor } toma { $cards }.
    }
story-pick-top =
    { $you ->
        [actor] Dejas { $cards } encima de los descartes.
       *[neither] { $actor } deja { $cards } encima de los descartes.
    }
story-play =
    { $you ->
        [actor] Juegas { $card }.
       *[neither] { $actor } juega { $card }.
    }
story-play-at =
    { $you ->
        [actor] Juegas { $card } sobre { $target }.
        [target] { $actor } juega { $card } sobre ti.
       *[neither] { $actor } juega { $card } sobre { $target }.
    }
story-play-self =
    { $you ->
        [actor] Juegas { $card } sobre ti.
       *[neither] { $actor } se aplica { $card }.
    }
story-play-as =
    { $you ->
        [actor] Disparas a { $target }, usando como { $as } la carta { $card }.
        [target] { $actor } te dispara, usando como { $as } la carta { $card }.
       *[neither] { $actor } dispara a { $target }, usando como { $as } la carta { $card }.
    }
story-play-table =
    { $you ->
        [actor] Bajas { $card }.
       *[neither] { $actor } baja { $card }.
    }
story-play-weapon =
    { $you ->
        [actor] Empuñas { $card }, de alcance { $range }.
       *[neither] { $actor } empuña { $card }, de alcance { $range }.
    }
story-play-bang =
    { $you ->
        [actor] Disparas a { $target }.
        [target] { $actor } te dispara.
       *[neither] { $actor } dispara a { $target }.
    }
story-play-duel =
    { $you ->
        [actor] Retas a Duelo a { $target }.
        [target] { $actor } te reta a Duelo.
       *[neither] { $actor } reta a Duelo a { $target }.
    }
story-play-jail =
    { $you ->
        [actor] Metes a { $target } en la Cárcel.
        [target] { $actor } te mete en la Cárcel.
       *[neither] { $actor } mete a { $target } en la Cárcel.
    }
story-play-gatling =
    { $you ->
        [actor] Disparas una Gatling contra todos.
       *[neither] { $actor } dispara una Gatling contra todos.
    }
story-play-indians =
    { $you ->
        [actor] Juegas ¡Indios! contra todos.
       *[neither] { $actor } juega ¡Indios! contra todos.
    }
story-play-dynamite =
    { $you ->
        [actor] Enciendes la Dinamita.
       *[neither] { $actor } enciende la Dinamita.
    }
story-use =
    { $you ->
        [actor] Usas { $card }.
       *[neither] { $actor } usa { $card }.
    }
story-use-at =
    { $you ->
        [actor] Usas { $card } contra { $target }.
        [target] { $actor } usa { $card } contra ti.
       *[neither] { $actor } usa { $card } contra { $target }.
    }
story-use-ability =
    { $you ->
        [actor] Usas tu habilidad.
       *[neither] { $actor } usa su habilidad.
    }
story-use-sid-ketchum =
    { $you ->
        [actor] Cambias cartas por vida.
       *[neither] { $actor } cambia cartas por vida.
    }
story-use-doc-holyday =
    { $you ->
        [actor] Gastas cartas para disparar a { $target }.
        [target] { $actor } gasta cartas para dispararte.
       *[neither] { $actor } gasta cartas para disparar a { $target }.
    }
story-use-uncle-will =
    { $you ->
        [actor] Abres un Almacén.
       *[neither] { $actor } abre un Almacén.
    }
story-copy =
    { $you ->
        [actor] Copias la habilidad de { $character }.
       *[neither] { $actor } copia la habilidad de { $character }.
    }
story-use-power =
    { $you ->
        [actor] Usas el poder de { $cause }.
       *[neither] { $actor } usa el poder de { $cause }.
    }
story-use-power-at =
    { $you ->
        [actor] Usas el poder de { $cause } sobre { $target }.
        [target] { $actor } usa el poder de { $cause } sobre ti.
       *[neither] { $actor } usa el poder de { $cause } sobre { $target }.
    }
story-immune =
    { $you ->
        [actor] A ti no te afecta.
       *[neither] A { $actor } no le afecta.
    }
story-immune-card =
    { $you ->
        [actor] { $target } juega { $cause } sobre ti, sin efecto.
        [target] Juegas { $cause } sobre { $actor }, sin efecto.
       *[neither] { $target } juega { $cause } sobre { $actor }, sin efecto.
    }
story-answer-duel =
    { $you ->
        [actor] Respondes con { $card }.
       *[neither] { $actor } responde con { $card }.
    }
story-answer-indians =
    { $you ->
        [actor] Los ahuyentas con { $card }.
       *[neither] { $actor } los ahuyenta con { $card }.
    }
story-answer-as =
    { $you ->
        [actor] Juegas como { $as } la carta { $card }.
       *[neither] { $actor } juega como { $as } la carta { $card }.
    }
story-missed = El disparo falla.
story-check =
    { $you ->
        [actor] Destapas { $card }.
       *[neither] { $actor } destapa { $card }.
    }
story-check-barrel-match =
    { $you ->
        [actor] Tu Barril aguanta: { $card }.
       *[neither] El Barril de { $actor } aguanta: { $card }.
    }
story-check-barrel-no-match =
    { $you ->
        [actor] Tu Barril no sirve: { $card }.
       *[neither] El Barril de { $actor } no sirve: { $card }.
    }
story-check-jourdonnais-match =
    { $you ->
        [actor] Te agachas a tiempo: { $card }.
       *[neither] { $actor } se agacha a tiempo: { $card }.
    }
story-check-jourdonnais-no-match =
    { $you ->
        [actor] Te agachas tarde: { $card }.
       *[neither] { $actor } se agacha tarde: { $card }.
    }
story-check-jail-match =
    { $you ->
        [actor] Destapas { $card } y te fugas de la Cárcel.
       *[neither] { $actor } destapa { $card } y se fuga de la Cárcel.
    }
story-check-jail-no-match =
    { $you ->
        [actor] Destapas { $card } y no logras fugarte.
       *[neither] { $actor } destapa { $card } y no logra fugarse.
    }
story-check-dynamite-match =
    { $you ->
        [actor] Destapas { $card } y ¡la Dinamita explota!
       *[neither] { $actor } destapa { $card } y ¡la Dinamita explota!
    }
story-check-dynamite-no-match =
    { $you ->
        [actor] Destapas { $card }: no hay explosión.
       *[neither] { $actor } destapa { $card }: no hay explosión.
    }
story-check-vendetta-match =
    { $you ->
        [actor] Destapas { $card } y juegas otro turno.
       *[neither] { $actor } destapa { $card } y juega otro turno.
    }
story-check-vendetta-no-match =
    { $you ->
        [actor] Destapas { $card }: no hay turno extra.
       *[neither] { $actor } destapa { $card }: no hay turno extra.
    }
story-move-dynamite =
    { $you ->
        [target] La Dinamita pasa a ti.
       *[neither] La Dinamita pasa a { $target }.
    }
story-move =
    { $you ->
        [actor] Le pasas { $card } a { $target }.
        [target] { $actor } te pasa { $card }.
       *[neither] { $actor } le pasa { $card } a { $target }.
    }
story-hurt =
    { $you ->
        [actor]
            { $count ->
                [one] Pierdes { $count } vida.
               *[other] Pierdes { $count } vidas.
            }
       *[neither]
            { $count ->
                [one] { $actor } pierde { $count } vida.
               *[other] { $actor } pierde { $count } vidas.
            }
    }
story-hurt-shot =
    { $you ->
        [actor]
            { $count ->
                [one] Recibes el disparo y pierdes { $count } vida.
               *[other] Recibes el disparo y pierdes { $count } vidas.
            }
       *[neither]
            { $count ->
                [one] { $actor } recibe el disparo y pierde { $count } vida.
               *[other] { $actor } recibe el disparo y pierde { $count } vidas.
            }
    }
story-hurt-duel =
    { $you ->
        [actor]
            { $count ->
                [one] Pierdes el Duelo y { $count } vida.
               *[other] Pierdes el Duelo y { $count } vidas.
            }
       *[neither]
            { $count ->
                [one] { $actor } pierde el Duelo y { $count } vida.
               *[other] { $actor } pierde el Duelo y { $count } vidas.
            }
    }
story-hurt-indians =
    { $you ->
        [actor]
            { $count ->
                [one] Pierdes { $count } vida en el asalto.
               *[other] Pierdes { $count } vidas en el asalto.
            }
       *[neither]
            { $count ->
                [one] { $actor } pierde { $count } vida en el asalto.
               *[other] { $actor } pierde { $count } vidas en el asalto.
            }
    }
story-hurt-high-noon =
    { $you ->
        [actor]
            { $count ->
                [one] Pierdes { $count } vida por High Noon.
               *[other] Pierdes { $count } vidas por High Noon.
            }
       *[neither]
            { $count ->
                [one] { $actor } pierde { $count } vida por High Noon.
               *[other] { $actor } pierde { $count } vidas por High Noon.
            }
    }
story-hurt-russian-roulette =
    { $you ->
        [actor]
            { $count ->
                [one] Pierdes { $count } vida en la Ruleta rusa.
               *[other] Pierdes { $count } vidas en la Ruleta rusa.
            }
       *[neither]
            { $count ->
                [one] { $actor } pierde { $count } vida en la Ruleta rusa.
               *[other] { $actor } pierde { $count } vidas en la Ruleta rusa.
            }
    }
story-heal =
    { $you ->
        [actor]
            { $count ->
                [one] Recuperas { $count } vida.
               *[other] Recuperas { $count } vidas.
            }
       *[neither]
            { $count ->
                [one] { $actor } recupera { $count } vida.
               *[other] { $actor } recupera { $count } vidas.
            }
    }
story-eliminated =
    { $you ->
        [actor]
            { $role ->
                [sheriff] Quedas fuera, y el pueblo se queda sin Sheriff.
                [deputy] Quedas fuera: eras un Alguacil.
                [outlaw] Quedas fuera: eras un Forajido.
                [one-of-two-renegades] Quedas fuera: eras un Renegado.
               *[renegade] Quedas fuera: eras el Renegado.
            }
       *[neither]
            { $role ->
                [sheriff] { $actor } queda fuera, y el pueblo se queda sin Sheriff.
                [deputy] { $actor } queda fuera: era un Alguacil.
                [outlaw] { $actor } queda fuera: era un Forajido.
                [one-of-two-renegades] { $actor } queda fuera: era un Renegado.
               *[renegade] { $actor } queda fuera: era el Renegado.
            }
    }
story-take-table =
    { $you ->
        [actor] Le quitas { $cards } de la mesa a { $target }.
        [target] { $actor } te quita { $cards } de la mesa.
       *[neither] { $actor } le quita { $cards } de la mesa a { $target }.
    }
story-take-hand =
    { $you ->
        [actor] Le quitas { $cards } de la mano a { $target }.
        [target] { $actor } te quita { $cards } de la mano.
       *[neither] { $actor } le quita { $cards } de la mano a { $target }.
    }
story-take-hidden = { $actor } le quita una carta de la mano a { $target }.
story-take-self =
    { $you ->
        [actor] Recoges { $cards } de tu mesa.
       *[neither] { $actor } recoge { $cards } de su mesa.
    }
story-panic-table =
    { $you ->
        [actor] Juegas ¡Pánico! y le quitas { $cards } de la mesa a { $target }.
        [target] { $actor } juega ¡Pánico! y te quita { $cards } de la mesa.
       *[neither] { $actor } juega ¡Pánico! y le quita { $cards } de la mesa a { $target }.
    }
story-panic-hand =
    { $you ->
        [actor] Juegas ¡Pánico! y le quitas { $cards } de la mano a { $target }.
        [target] { $actor } juega ¡Pánico! y te quita { $cards } de la mano.
       *[neither] { $actor } juega ¡Pánico! y le quita { $cards } de la mano a { $target }.
    }
story-panic-hidden = { $actor } juega ¡Pánico! y le quita una carta de la mano a { $target }.
story-panic-self =
    { $you ->
        [actor] Juegas ¡Pánico! y recoges { $cards } de tu mesa.
       *[neither] { $actor } juega ¡Pánico! y recoge { $cards } de su mesa.
    }
story-inherit =
    { $you ->
        [actor] Heredas { $cards } de { $target }.
        [target] { $actor } hereda de ti { $cards }.
       *[neither] { $actor } hereda { $cards } de { $target }.
    }
story-inherit-hidden =
    { $count ->
        [one] { $actor } hereda una carta de la mano de { $target }.
       *[other] { $actor } hereda { $count } cartas de la mano de { $target }.
    }
story-discard =
    { $you ->
        [actor] Descartas { $cards }.
       *[neither] { $actor } descarta { $cards }.
    }
story-discard-replaced =
    { $you ->
        [actor] Sueltas { $cards }.
       *[neither] { $actor } suelta { $cards }.
    }
story-discard-eliminated =
    { $you ->
        [actor] Dejas atrás { $cards }.
       *[neither] { $actor } deja atrás { $cards }.
    }
story-discard-penalty =
    { $you ->
        [actor] Por eliminar a un Alguacil, pierdes { $cards }.
       *[neither] Por eliminar a un Alguacil, { $actor } pierde { $cards }.
    }
story-cat-balou-table =
    { $you ->
        [actor] { $target } juega Cat Balou y pierdes { $cards } de la mesa.
        [target] Juegas Cat Balou y { $actor } pierde { $cards } de la mesa.
       *[neither] { $target } juega Cat Balou y { $actor } pierde { $cards } de la mesa.
    }
story-cat-balou-hand =
    { $you ->
        [actor] { $target } juega Cat Balou y pierdes { $cards } de la mano.
        [target] Juegas Cat Balou y { $actor } pierde { $cards } de la mano.
       *[neither] { $target } juega Cat Balou y { $actor } pierde { $cards } de la mano.
    }
story-cat-balou-self =
    { $you ->
        [actor] Juegas Cat Balou para librarte de { $cards }.
       *[neither] { $actor } juega Cat Balou para librarse de { $cards }.
    }
story-lose-table =
    { $you ->
        [actor] { $cause }: pierdes { $cards } de la mesa.
       *[neither] { $cause }: { $actor } pierde { $cards } de la mesa.
    }
story-lose-hand =
    { $you ->
        [actor] { $cause }: pierdes { $cards } de la mano.
       *[neither] { $cause }: { $actor } pierde { $cards } de la mano.
    }
story-bury =
    { $you ->
        [actor] Pones { $cards } boca abajo en el mazo.
       *[neither] { $actor } pone { $cards } boca abajo en el mazo.
    }
story-bury-hidden =
    { $count ->
        [one] { $actor } pone una carta boca abajo en el mazo.
       *[other] { $actor } pone { $count } cartas boca abajo en el mazo.
    }
story-event = Nuevo evento: { $cause }. { $help }
story-call =
    { $you ->
        [actor] Dices { $word }.
       *[neither] { $actor } dice { $word }.
    }
story-draw-peyote = Acierto: { $cards }.
story-discard-peyote = Fallo: { $cards }.
story-use-sniper =
    { $you ->
        [actor] Disparas como Francotirador a { $target }.
        [target] { $actor } te dispara como Francotirador.
       *[neither] { $actor } dispara como Francotirador a { $target }.
    }
story-use-ricochet =
    { $you ->
        [actor] Apuntas un Rebote a { $cards } de { $target }.
        [target] { $actor } apunta un Rebote a tu { $cards }.
       *[neither] { $actor } apunta un Rebote a { $cards } de { $target }.
    }
story-use-hard-liquor =
    { $you ->
        [actor] Bebes Licor fuerte en vez de robar.
       *[neither] { $actor } bebe Licor fuerte en vez de robar.
    }
story-use-blood-brothers =
    { $you ->
        [actor] Le das una vida a { $target }.
        [target] { $actor } te da una vida.
       *[neither] { $actor } le da una vida a { $target }.
    }
story-use-a-fistful-of-cards =
    { $you ->
        [actor]
            { $count ->
                [one] Te enfrentas a un disparo por la carta de tu mano.
               *[other] Te enfrentas a { $count } disparos, uno por cada carta de tu mano.
            }
       *[neither]
            { $count ->
                [one] { $actor } se enfrenta a un disparo por la carta de su mano.
               *[other] { $actor } se enfrenta a { $count } disparos, uno por cada carta de su mano.
            }
    }
story-switch =
    { $you ->
        [actor]
            { $count ->
                [one] Te conviertes en { $character }, con { $count } vida.
               *[other] Te conviertes en { $character }, con { $count } vidas.
            }
       *[neither]
            { $count ->
                [one] { $actor } se convierte en { $character }, con { $count } vida.
               *[other] { $actor } se convierte en { $character }, con { $count } vidas.
            }
    }
story-return =
    { $you ->
        [actor]
            { $count ->
                [one] Vuelves a la partida, con { $count } vida.
               *[other] Vuelves a la partida, con { $count } vidas.
            }
       *[neither]
            { $count ->
                [one] { $actor } vuelve a la partida, con { $count } vida.
               *[other] { $actor } vuelve a la partida, con { $count } vidas.
            }
    }
story-return-ghost =
    { $you ->
        [actor] Vuelves como fantasma, por un turno.
       *[neither] { $actor } vuelve como fantasma, por un turno.
    }
story-ghost-leaves =
    { $you ->
        [actor] Se acabó tu tiempo como fantasma.
       *[neither] El fantasma de { $actor } se desvanece.
    }
