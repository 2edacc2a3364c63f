### Traduzione dall'inglese, fatta da un modello (model-made).

advice-button = Consiglio
advice-button-move = Consiglio: suggerisci una mossa
advice-button-roles = Consiglio: chi è chi?
advice-roles-title = Chi è chi?
error-hints-off = I consigli valgono solo nelle partite normali in cui ci siete solo tu e i bot.
reference-title = Regole
reference-open = Regole, carte e personaggi
reference-loading = Carico le regole…
access-key-hint = Mostra o nascondi un consiglio.
access-key-roles = Guarda quali sembrano i ruoli segreti.
