### Traducción del inglés, hecha por un modelo (model-made).

tutorial-offer = ¿Acabas de llegar? Aprende a jugar
tutorial-offer-note = Una partida guiada, de unos cinco minutos
tutorial-offer-again = Repetir la partida guiada
tutorial-real-game = Jugar con bots fáciles
tutorial-unloaded = No se pudo cargar la guía.
tutorial-reload = Reintentar
