### Traduzione dall'inglese, fatta da un modello (model-made).

tutorial-offer = Prima volta in città? Impara a giocare
tutorial-offer-note = Una partita guidata, circa cinque minuti
tutorial-offer-again = Rigioca la partita guidata
tutorial-real-game = Sfida i bot facili
tutorial-unloaded = Non è stato possibile caricare la guida.
tutorial-reload = Riprova
