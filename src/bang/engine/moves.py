"""Moves. Each distinct move exists once, so moves compare by identity and cost nothing to list."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, final

if TYPE_CHECKING:
    from bang.engine.cards import Card

MAX_SEATS: Final = 8


@final
class Move:
    """One choice of one seat. `str(move)` is its notation, which `Game.play` also accepts.

    `verb` is the first word and `card` the card that is spent or picked. `target` is a seat.
    `zone` ("hand", "discard") or `target_card` says where a card is taken from.
    """

    def __init__(
        self,
        verb: str,
        card: Card | None = None,
        target: int | None = None,
        zone: str | None = None,
        target_card: Card | None = None,
    ) -> None:
        self.verb: Final = verb
        self.card: Final = card
        self.target: Final = target
        self.zone: Final = zone
        self.target_card: Final = target_card
        words = (verb, card, target, zone, target_card)
        self.text: Final = " ".join([str(word) for word in words if word is not None])

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self.text}>"

    def __reduce__(self) -> tuple[Any, tuple[str]]:
        from bang.engine.notation import move_named

        return move_named, (self.text,)


END: Final = Move("end")
PASS: Final = Move("pass")
ABILITY: Final = Move("ability")
DRAW: Final = Move("draw")
DRAW_DISCARD: Final = Move("draw", zone="discard")
DRAW_FROM: Final = [Move("draw", target=seat) for seat in range(MAX_SEATS)]
