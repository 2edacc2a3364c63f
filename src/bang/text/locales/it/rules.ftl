### Traduzione dall'inglese, fatta da un modello (model-made).

name-turn = Turno
help-turn = Pesca 2 carte, giocane quante vuoi, poi scarta fino a non avere più carte che vite. Puoi giocare un solo BANG! per turno.
name-distance = Distanza
help-distance = Conta i posti per la via più breve, saltando gli eliminati. Il Mustang aggiunge 1 alla distanza, il Mirino toglie 1.
name-range = Gittata
help-range = Fin dove arrivano i tuoi BANG!: 1 con la Colt che hanno tutti, altrimenti la gittata della tua arma. Un'arma nuova sostituisce la vecchia.
name-life = Vite
help-life = Ogni pallottola è 1 vita. A zero esci dal gioco e il tuo ruolo viene svelato, a meno che la Birra non ti riporti subito a 1.
name-table = Carte in tavola
help-table = Le carte blu restano davanti a te e continuano a funzionare, ma mai due con lo stesso nome. Le marroni agiscono una volta e si scartano.
name-green-cards = Carte verdi
help-green-cards = Si calano davanti a te, dove aspettano la fine di quel turno. Quando ne usi una, la scarti. Si possono rubare come le blu.
name-costs = Costi
help-costs = Se una carta o un potere ha un costo, prima scegli il bersaglio. Poi scegli le carte della mano con cui pagare, che non hanno alcun effetto.
name-events = Eventi
help-events = Dal secondo giro, ogni turno dello Sceriffo (in tre, del Vice) si apre con un nuovo evento, che vale per tutti in quel giro. Il prossimo è già scoperto, e l'ultimo resta fino alla fine.
name-three-players = Tre giocatori
help-three-players = Non c'è Sceriffo e i ruoli sono scoperti. Comincia il Vice, che dà la caccia al Rinnegato, che la dà al Fuorilegge, che la dà al Vice. Se elimini tu la tua preda vinci subito; dopo ogni altra eliminazione vince l'ultimo in piedi. Ogni eliminazione frutta 3 carte.
name-eight-players = Otto giocatori
help-eight-players = Uno Sceriffo, 2 Vice, 3 Fuorilegge e 2 Rinnegati. Ogni Rinnegato gioca per sé, e vince solo se resta l'ultimo in piedi.
