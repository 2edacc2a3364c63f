"""The physical cards."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, final

from bang.engine.moves import MAX_SEATS, Move

if TYPE_CHECKING:
    from bang.engine.kinds import CardKind

RANKS: Final = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
HEARTS: Final = "H"
DIAMONDS: Final = "D"
CLUBS: Final = "C"
SPADES: Final = "S"


@final
class Card:
    """A card, written `name:RANKSUIT`. `rank` runs from 2 to 14 (ace); `suit` is H, D, C or S.

    Identical copies are one object that lies in two places, so nothing can tell them apart.
    """

    def __init__(self, kind: CardKind, face: str) -> None:
        self.kind: Final = kind
        self.name: Final[str] = kind.name
        self.rank: Final = RANKS.index(face[:-1]) + 2
        self.suit: Final = face[-1]
        self.text: Final = f"{kind.name}:{face}"
        self.has_twin = False
        self.play: Final[Move] = Move("play", self)
        self.use: Final[Move] = Move("use", self)
        self.discard: Final[Move] = Move("discard", self)
        self.pick: Final[Move] = Move("pick", self)
        self.play_at: Final[list[Move]] = [Move("play", self, seat) for seat in range(MAX_SEATS)]
        self._takes: list[dict[Card | None, Move]] = [{} for _ in range(MAX_SEATS)]

    def play_on(self, seat: int, target_card: Card | None) -> Move:
        """The move that aims this card at a seat's table card, or with None at its hand."""
        made = self._takes[seat]
        move = made.get(target_card)
        if move is None:
            zone = "hand" if target_card is None else None
            move = made.setdefault(target_card, Move("play", self, seat, zone, target_card))
        return move

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Card {self.text}>"

    def __reduce__(self) -> tuple[Any, tuple[str]]:
        from bang.engine.catalog import card_named

        return card_named, (self.text,)


def distinct(cards: list[Card]) -> list[Card]:
    """The cards without repeats, so that identical moves are listed once. Do not change it."""
    for card in cards:
        if card.has_twin and cards.count(card) > 1:
            return list(dict.fromkeys(cards))
    return cards
