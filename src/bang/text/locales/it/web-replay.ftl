### Traduzione dall'inglese, fatta da un modello (model-made).

games-link = Le mie partite
replay-offer = Guarda il replay
page-unfetched = Questa pagina non è arrivata
page-retry = Riprova
