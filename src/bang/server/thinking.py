"""Where bots think."""

from bang import bots
from bang.engine.moves import Move
from bang.engine.view import View


class Mind:
    """One table's bots."""

    def __init__(self) -> None:
        self._bots: dict[int, bots.Bot] = {}

    async def choose(self, level: str, seed: int, view: View) -> Move:
        if seed not in self._bots:
            self._bots[seed] = bots.create(level, seed)
        return self._bots[seed].choose(view)


class Thinker:
    def for_table(self) -> Mind:
        return Mind()

    def close(self) -> None:
        pass
