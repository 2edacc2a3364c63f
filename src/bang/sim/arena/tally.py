"""What a run has found so far."""

from typing import Any, TypeVar

from msgspec import Struct

from bang.engine.roles import ROLES
from bang.sim.arena.gain import Count, Gain
from bang.sim.arena.timing import Timing

Key = TypeVar("Key", int, str)


class Tally(Struct, frozen=True):
    """Adding makes a new tally, so that Ctrl-C cannot leave a deal half counted."""

    sizes: dict[int, Gain] = {}
    roles: dict[str, Gain] = {}
    games: Count = 0
    unfinished: Count = 0
    timing: Timing = Timing()

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            _merged(self.sizes, other.sizes),
            _merged(self.roles, other.roles),
            self.games + other.games,
            self.unfinished + other.unfinished,
            self.timing + other.timing,
        )

    @property
    def deals(self) -> int:
        return sum(gain.deals for gain in self.sizes.values())

    @property
    def overall(self) -> Gain:
        return sum(self.sizes.values(), Gain())

    def by_role(self) -> list[tuple[str, Gain]]:
        return [(role, self.roles[role]) for role in ROLES if role in self.roles]

    def by_size(self) -> list[tuple[int, Gain]]:
        return [(size, self.sizes[size]) for size in sorted(self.sizes)]

    def to_dict(self) -> dict[str, Any]:
        return {
            "deals": self.deals,
            "games": self.games,
            "unfinished": self.unfinished,
            "overall": self.overall.to_dict(),
            "roles": {role: gain.to_dict() for role, gain in self.by_role()},
            "sizes": {str(size): gain.to_dict() for size, gain in self.by_size()},
            "timing": {
                "decisions": self.timing.decisions,
                "mean_ms": round(self.timing.mean_ms, 6),
                "p99_ms": round(self.timing.p99_ms, 6),
            },
        }


def _merged(first: dict[Key, Gain], second: dict[Key, Gain]) -> dict[Key, Gain]:
    return first | {key: first.get(key, Gain()) + gain for key, gain in second.items()}
