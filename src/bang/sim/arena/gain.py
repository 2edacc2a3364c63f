"""A mean gain over deals, and its 95% interval."""

import math
from typing import Annotated, Any

from msgspec import Meta, Struct

from bang.sim.intervals import student, verdict

# A win rate over 1 to 8 seats is a whole number of these parts, so sums are exact in any order.
PARTS = 840

Count = Annotated[int, Meta(ge=0, le=2**63 - 1)]


class Gain(Struct, frozen=True):
    """Sums over deals, in `PARTS`: of each bot's win rate, and of their squared difference."""

    deals: Count = 0
    challenger: Count = 0
    field: Count = 0
    squares: Count = 0

    def __post_init__(self) -> None:
        too_many = max(self.challenger, self.field) > self.deals * PARTS
        if too_many or self.deals * self.squares < (self.challenger - self.field) ** 2:
            raise ValueError("the sums contradict each other")

    @classmethod
    def of_deal(cls, outcomes: list[tuple[bool, bool]]) -> "Gain":
        """From some seats of one deal: whether the challenger won there, and the field bot."""
        challenger, field = (sum(wins) * PARTS // len(wins) for wins in zip(*outcomes, strict=True))
        return cls(1, challenger, field, (challenger - field) ** 2)

    def __add__(self, other: "Gain") -> "Gain":
        return Gain(
            self.deals + other.deals,
            self.challenger + other.challenger,
            self.field + other.field,
            self.squares + other.squares,
        )

    def points(self, parts: float) -> float:
        return 100 * parts / (PARTS * self.deals) if self.deals else 0.0

    @property
    def mean(self) -> float:
        return self.points(self.challenger - self.field)

    @property
    def margin(self) -> float | None:
        """Half the width of Student's interval. One deal gives none."""
        if self.deals < 2:
            return None
        spread = self.deals * self.squares - (self.challenger - self.field) ** 2
        return student(self.deals - 1) * self.points(math.sqrt(spread / (self.deals - 1)))

    @property
    def verdict(self) -> int:
        return verdict(self.mean, self.margin)

    def to_dict(self) -> dict[str, Any]:
        mean, margin = self.mean, self.margin
        figures = {
            "gain": mean,
            "margin": margin,
            "low": None if margin is None else mean - margin,
            "high": None if margin is None else mean + margin,
            "challenger_win_rate": self.points(self.challenger),
            "field_win_rate": self.points(self.field),
        }
        return {"deals": self.deals} | {
            name: round(figure, 4) if self.deals and figure is not None else None
            for name, figure in figures.items()
        }
