### Traduzione dall'inglese, fatta da un modello (model-made).

review-waiting = In attesa che inizi l'analisi…
review-working = Ripasso ogni mossa…
review-failed = Non è stato possibile fare l'analisi.
review-chart-about = La probabilità di vittoria di ogni fazione, conoscendo tutte le carte e i ruoli.
review-chart = Le probabilità di ogni fazione
review-percent = { $percent }%
review-chance = { $side } { $percent }%
review-turn = Turno { $turn }
review-end = La fine
review-reading = { $when }: { $chances }
review-key-out = Un'eliminazione
review-key-mistake = Una mossa costosa
review-as-table = Il grafico in tabella
review-column-when = Quando
review-column-out = Eliminati
review-mistakes = Le mosse più costose: { $name }
review-no-seat = Scegli un giocatore per vedere le sue mosse più costose.
review-none =
    { $count ->
        [0] Questo giocatore non ha avuto vere scelte, quindi non c'è nulla da giudicare.
        [one] Nessun errore evidente nell'unica vera scelta.
       *[other] Nessun errore evidente in { $count } vere scelte.
    }
review-method = Ogni mossa è giudicata solo su ciò che il giocatore poteva sapere allora. I casi dubbi sono esclusi.
review-played = Mossa fatta: { $move }
review-better = Meglio: { $move }
review-better-unplayed = Meglio: non giocarla in questo turno
review-cost =
    { $points ->
        [one] È costata circa { $points } punto di probabilità di vittoria
       *[other] È costata circa { $points } punti di probabilità di vittoria
    }
