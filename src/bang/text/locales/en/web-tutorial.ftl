### The way into the guided game, and out of it.

tutorial-offer = New in town? Learn to play
tutorial-offer-note = A guided game, about five minutes
tutorial-offer-again = Play the guided game again
tutorial-real-game = Play easy bots
tutorial-unloaded = The guide could not be loaded.
tutorial-reload = Try again
