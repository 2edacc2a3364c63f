"""Batches of about the same duration, whether a game takes microseconds or minutes."""

import math
from collections.abc import Iterator

# Long enough to hide the cost of handing a batch over, and short enough to lose on Ctrl-C.
BATCH_SECONDS = 0.1
GROWTH = 32  # a few quick games must not commit a worker to very many


class Pace:
    def __init__(self) -> None:
        self._size = 1

    def batches(self, games: int, workers: int) -> Iterator[range]:
        """They shrink toward the end, so that the workers finish together."""
        start = 0
        while start < games:
            stop = start + min(self._size, math.ceil((games - start) / workers))
            yield range(start, stop)
            start = stop

    def learn(self, games: int, seconds: float) -> None:
        self._size = math.ceil(games * BATCH_SECONDS / max(seconds, BATCH_SECONDS / GROWTH))
