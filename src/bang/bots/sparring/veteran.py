"""`veteran`: sound rules of thumb, and nothing else."""

from __future__ import annotations

from typing import final

from bang.bots.sparring.inference import Guess
from bang.bots.sparring.opponent import Opponent
from bang.bots.sparring.tactics import Tactics
from bang.engine.view import Decision, View


@final
class Veteran(Opponent):
    """Infers roles from attacks, focuses its fire, and as the Renegade keeps the sides level."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.guess: Guess | None = None

    def scores(self, view: View, decision: Decision) -> list[float]:
        guess = self.guess
        if guess is None or guess.stale(self.dossier):
            self.guess = guess = Guess(view, self.dossier)
        tactics = Tactics(view, decision, guess.enmity(view))
        return [tactics.score(move) for move in view.moves]
