"""The settings that decide every game of a run."""

import re
from collections.abc import Iterable

from msgspec import Struct

from bang.engine.catalog import catalog_for
from bang.engine.errors import BadInput
from bang.engine.names import quoted, whole_number
from bang.engine.rng import mix
from bang.engine.roles import roles_for
from bang.sim.entrants import entrant

SIZES = re.compile(r"\s*([0-9]{1,6})\s*(?:(?:-|\.\.|to)\s*([0-9]{1,6})\s*)?")


class Contest(Struct, frozen=True):
    challenger: str
    field: str
    players: tuple[int, ...]
    seed: int
    sets: tuple[str, ...]

    @classmethod
    def of(
        cls,
        challenger: str,
        field: str,
        players: str = "4-7",
        seed: int = 0,
        sets: Iterable[str] | None = None,
    ) -> "Contest":
        """Checked and in one spelling, so that equal settings compare equal."""
        sizes = table_sizes(players)
        names = entrant(challenger).name, entrant(field).name
        return cls(*names, sizes, whole_number("the seed", seed), catalog_for(sets).sets)

    def deal(self, number: int) -> tuple[int, int]:
        """A deal's table size and game seed."""
        return self.players[number % len(self.players)], mix("arena", self.seed, number)


def table_sizes(text: str) -> tuple[int, ...]:
    sizes: set[int] = set()
    for part in text.split(","):
        match = SIZES.fullmatch(part)
        if match is None:
            raise BadInput(f"players must be like 5, 4,6 or 4-7, not {quoted(text)}")
        low, high = sorted(len(roles_for(int(end))) for end in (match[1], match[2] or match[1]))
        sizes.update(range(low, high + 1))
    return tuple(sorted(sizes))
