### Traducción del inglés, hecha por un modelo (model-made).

games-link = Mis partidas
replay-offer = Ver la repetición
page-unfetched = Esta página no llegó
page-retry = Reintentar
