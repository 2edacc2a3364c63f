"""What the opponents share: they follow the game, score the moves and play the best."""

from __future__ import annotations

from typing import Any, Final

from bang.bots.common import Follower, chance, question
from bang.bots.sparring.dossier import Dossier
from bang.engine.moves import Move
from bang.engine.view import Decision, View


class Opponent:
    def __init__(self, seed: int) -> None:
        self.seed: Final = seed
        self.follower: Final = Follower()
        self.dossier = Dossier(0, 0)

    def choose(self, view: View) -> Move:
        """One of `view.moves`."""
        decision = question(view)
        if len(view.moves) == 1:
            return view.moves[0]
        if not self.follower.continues(view):
            self.dossier = Dossier(len(view.seats), decision.seat)
        for event in self.follower.read(view):
            self.dossier.note(event)
        scores = self.scores(view, decision)
        top = max(scores)
        best = [move for index, move in enumerate(view.moves) if scores[index] == top]
        return best[0] if len(best) == 1 else best[chance(self.seed, view).below(len(best))]

    def scores(self, view: View, decision: Decision) -> list[float]:
        """A number for each move. Ending the turn and passing are worth 0."""
        raise NotImplementedError

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.seed,)

    def __repr__(self) -> str:
        return f"<{type(self).__name__.lower()} bot, seed {self.seed}>"
