"""Whether a node is short of time, and how fast it may then take new tables."""

from bang.server import limits

TICK_SECONDS = 0.1
SUSTAINED_SECONDS = 5.0
LONGEST_HICCUP = 1.0
BUSY = 0.7  # of the time
WARNING_SECONDS = 1.5
WARY_SECONDS = 30.0  # longer than those turned away are told to wait
GROWTH = 0.005  # of the open tables, in a second
LEAST_TRICKLE = 5.0  # tables in a second


class Strain:
    """High once bad time has outweighed good by `SUSTAINED_SECONDS`, and until that is made up.

    A table costs time for as long as its game lasts, and strain shows only after a while. So from
    the first signs, and while a crowd waits, new tables come in at a trickle.
    """

    def __init__(self) -> None:
        self.high = False
        self._seconds = 0.0
        self._wary_for = 0.0
        self._places = LEAST_TRICKLE

    def note(
        self, seconds: float, worked: float, backlog: int, commit: float = 0.0, tables: int = 0
    ) -> None:
        """A tick took `seconds`, of which the loop `worked` some, and a move waited `commit`.

        Only delay that its own work explains counts: turning tables away does not mend the rest.
        """
        lag = min(seconds - TICK_SECONDS, worked)
        slow = commit * 1000 > limits.COMMIT_MS and worked > BUSY * seconds
        bad = slow or lag * 1000 > limits.LAG_MS or backlog > limits.BACKLOG
        change = min(seconds, LONGEST_HICCUP) * (1 if bad else -1)
        self._seconds = min(max(self._seconds + change, 0.0), SUSTAINED_SECONDS)
        self.high = self._seconds > 0 if self.high else self._seconds >= SUSTAINED_SECONDS
        warned = self._seconds >= WARNING_SECONDS
        self._wary_for = WARY_SECONDS if warned else self._wary_for - seconds
        if not self._seconds:
            trickle = max(tables * GROWTH, LEAST_TRICKLE)
            self._places = min(self._places + trickle * seconds, trickle)

    def lets_one_in(self) -> bool:
        if self._wary_for <= 0:
            return True
        if self._places < 1:
            self._wary_for = WARY_SECONDS
            return False
        self._places -= 1
        return True
