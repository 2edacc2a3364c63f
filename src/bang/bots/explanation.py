"""Why a bot would make a move."""

from __future__ import annotations

from typing import TypedDict


class Reason(TypedDict):
    """One thing that a move does, to `seat` if any, and its worth in rough points of win rate."""

    feature: str
    seat: int | None
    points: float


class Explanation(TypedDict):
    """JSON data. `basis` is "obvious", "score" or "search".

    `reasons` has the weightiest first. `chances` gives the chance to win after each move that was
    searched.
    """

    move: str
    basis: str
    reasons: list[Reason]
    chances: dict[str, float]
    belief: list[dict[str, float]]
