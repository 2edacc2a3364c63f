### Traduzione dall'inglese, fatta da un modello (model-made).

advice-close = Nascondi il consiglio
advice-roles-button = Ruoli
advice-roles-help = Dedotto dal tuo ruolo e da ciò che tutti hanno visto. Si può sempre bluffare.
advice-roles-none = A questo tavolo non ci sono ruoli segreti.
