"""Rules of thumb for the cards, given an opinion of who the enemies are."""

from __future__ import annotations

from typing import Final, final

from bang.engine.cards import Card
from bang.engine.kinds import Weapon
from bang.engine.moves import Move
from bang.engine.view import Decision, SeatView, View

WORTH: Final = {
    "wells-fargo": 9.0,
    "stagecoach": 8.0,
    "beer": 7.5,
    "missed": 7.0,
    "panic": 6.0,
    "barrel": 6.0,
    "gatling": 5.5,
    "mustang": 5.5,
    "bang": 5.0,
    "indians": 5.0,
    "cat-balou": 4.5,
    "scope": 4.0,
    "duel": 4.0,
    "jail": 4.0,
    "general-store": 3.0,
    "saloon": 3.0,
    "dynamite": 1.0,
}
NEVER: Final = -1.0


def weapon_range(card: Card) -> int:
    kind = card.kind
    return kind.weapon_range if isinstance(kind, Weapon) else 0


def passes_check(card: Card, cause: str) -> bool:
    """Whether the card is a good one to turn over for a check."""
    if cause == "dynamite":
        return not (card.suit == "S" and card.rank <= 9)
    return card.suit == "H"


@final
class Thumb:
    """Scores moves: the best is played, and one below 0 is worse than doing nothing.

    `enmity` has a number for each seat: above 0 for an enemy, below 0 for someone to spare.
    """

    def __init__(self, view: View, decision: Decision, enmity: list[float]) -> None:
        self.view: Final = view
        self.decision: Final = decision
        self.enmity: Final = enmity
        self.me: Final = view.seats[decision.seat]
        self.hand: Final[tuple[Card, ...]] = self.me.hand or ()
        self.others: Final = [seat for seat in view.seats if seat.alive and seat is not self.me]

    def score(self, move: Move) -> float:
        kind = self.decision.kind
        card = move.card
        if kind == "draw":
            return self.score_draw(move)
        if card is None:
            return self.score_ability() if move.verb == "ability" else 0.0
        if move.verb == "discard":
            return -self.worth(card)
        if kind == "top":
            return -WORTH.get(card.name, 3.0)
        if kind == "pick":
            if self.decision.cause in ("barrel", "jail", "dynamite"):
                return 1.0 if passes_check(card, self.decision.cause) else 0.0
            return self.worth(card)
        if kind == "play":
            return self.score_play(move, card)
        if move.verb == "use":
            return 3.0
        return 1.0 if kind != "shot" or self.can_stop_shot() else NEVER

    def can_stop_shot(self) -> bool:
        answers = [move for move in self.view.moves if move.verb == "play"]
        return len(answers) >= self.decision.needed or self.me.character == "suzy-lafayette"

    def held(self, name: str) -> int:
        return len([card for card in self.hand if card.name == name])

    def worth(self, card: Card) -> float:
        if any(laid.name == card.name for laid in self.me.table):
            return 0.5
        if weapon_range(card):
            return 5.5 if weapon_range(card) > self.me.reach else 1.5
        if card.name == "beer" and len(self.others) < 2:
            return 0.0
        spare = self.held(card.name) - (1 if card in self.hand else 0)
        return WORTH.get(card.name, 3.0) - 0.8 * spare

    def score_draw(self, move: Move) -> float:
        if move.target is not None:
            return self.enmity[move.target]
        return self.worth(self.view.discard[0]) - 5.0 if move.zone == "discard" else 0.0

    def score_ability(self) -> float:
        if self.decision.kind == "shot":
            return 3.0
        if self.decision.kind == "dying":
            return 0.5
        surplus = len(self.hand) > self.me.life or self.me.life == 1
        return 1.0 if surplus and self.me.life < self.me.max_life else NEVER

    def score_play(self, move: Move, card: Card) -> float:
        if move.target is not None:
            return self.score_aimed(move, card, self.view.seats[move.target])
        name = card.name
        hurt = self.me.life < self.me.max_life
        if name in ("stagecoach", "wells-fargo", "general-store"):
            return 90.0
        if name == "beer":
            return 70.0 if hurt and len(self.others) > 1 else NEVER
        if name == "saloon":
            return 65.0 if hurt else NEVER
        if name in ("gatling", "indians"):
            return NEVER if any(self.must_spare(seat) for seat in self.others) else 40.0
        if name == "dynamite":
            return 5.0 if self.me.life > 3 and self.me.role == "outlaw" else NEVER
        if weapon_range(card):
            upgrade = weapon_range(card) > self.me.reach or self.wants_rapid_fire(card)
            return 80.0 if upgrade else NEVER
        return 80.0

    def wants_rapid_fire(self, card: Card) -> bool:
        return card.name == "volcanic" and self.me.reach == 1

    def must_spare(self, seat: SeatView) -> bool:
        return self.enmity[seat.seat] < -0.5 and seat.life <= 2

    def score_aimed(self, move: Move, card: Card, target: SeatView) -> float:
        enmity = self.enmity[target.seat]
        laid = move.target_card
        if laid is not None and laid.name in ("jail", "dynamite"):
            return 55.0 if enmity < -0.5 and laid.name == "jail" else NEVER
        if enmity <= 0 or target is self.me:
            return NEVER
        if card.name in ("panic", "cat-balou"):
            return 50.0 + enmity + (0.0 if laid is None else WORTH.get(laid.name, 4.5) / 10 - 0.4)
        if card.name == "jail":
            return 10.0 + enmity
        if card.name == "duel":
            ready = self.held("bang") > 0 or target.hand_size == 0
            return 35.0 + enmity if ready and (self.me.life > 1 or not target.hand_size) else NEVER
        return (20.0 if card.name == "bang" else 12.0) + enmity - 0.1 * target.life
