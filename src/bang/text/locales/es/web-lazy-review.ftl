### Traducción del inglés, hecha por un modelo (model-made).

review-waiting = Esperando a que empiece el análisis…
review-working = Repasando cada jugada…
review-failed = No se pudo hacer el análisis.
review-chart-about = La probabilidad de ganar de cada bando, conociendo todas las cartas y los roles.
review-chart = Probabilidades de cada bando
review-percent = { $percent }%
review-chance = { $side } { $percent }%
review-turn = Turno { $turn }
review-end = El final
review-reading = { $when }: { $chances }
review-key-out = Una eliminación
review-key-mistake = Una jugada costosa
review-as-table = El gráfico como tabla
review-column-when = Cuándo
review-column-out = Eliminados
review-mistakes = Jugadas más costosas: { $name }
review-no-seat = Elige un jugador para ver sus jugadas más costosas.
review-none =
    { $count ->
        [0] Este jugador no tuvo decisiones reales, así que no hay nada que juzgar.
        [one] Ningún error claro en la única decisión real.
       *[other] Ningún error claro en { $count } decisiones reales.
    }
review-method = Cada jugada se juzga solo por lo que el jugador podía saber entonces. Se omiten los casos dudosos.
review-played = Jugada: { $move }
review-better = Mejor: { $move }
review-better-unplayed = Mejor: guardarla este turno
review-cost =
    { $points ->
        [one] Costó cerca de { $points } punto de probabilidad de ganar
       *[other] Costó unos { $points } puntos de probabilidad de ganar
    }
