### Traducción del inglés, hecha por un modelo (model-made).

advice-button = Pista
advice-button-move = Pista: sugerir una jugada
advice-button-roles = Pista: ¿quién es quién?
advice-roles-title = ¿Quién es quién?
error-hints-off = Las pistas son solo para partidas normales en las que juegas a solas con bots.
reference-title = Reglas
reference-open = Reglas, cartas y personajes
reference-loading = Cargando las reglas…
access-key-hint = Mostrar u ocultar una pista.
access-key-roles = Ver cuáles parecen ser los roles ocultos.
