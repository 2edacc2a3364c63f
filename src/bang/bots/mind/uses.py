"""What a card is for. The bots reason about these uses, never about names."""

from __future__ import annotations

from typing import Final

from bang.engine.cards import Card
from bang.engine.kinds import AnswerCard, TakingCard, Weapon
from bang.engine.moves import Move

# In the order in which a turn is planned: see cards, arm, strip the target, then attack.
SUPPLY: Final = 0
SIGHT: Final = 1
STORE: Final = 2
GUARD: Final = 3
COVER: Final = 4
DRINK: Final = 5
GUN: Final = 6
RAPID: Final = 7
STEAL: Final = 8
DESTROY: Final = 9
HEAL_ALL: Final = 10
RAID: Final = 11
DUEL: Final = 12
VOLLEY: Final = 13
SHOT: Final = 14
JAIL: Final = 15
BOMB: Final = 16
DODGE: Final = 17
OTHER: Final = 18  # an ability, or a card that the bots do not know
USE_COUNT: Final = 19
USE_NAMES: Final = [
    "supply",
    "sight",
    "store",
    "guard",
    "cover",
    "drink",
    "gun",
    "rapid",
    "steal",
    "destroy",
    "heal-all",
    "raid",
    "duel",
    "volley",
    "shot",
    "jail",
    "bomb",
    "dodge",
    "other",
]

USE_BY_NAME: Final = {
    "stagecoach": SUPPLY,
    "wells-fargo": SUPPLY,
    "scope": SIGHT,
    "general-store": STORE,
    "barrel": GUARD,
    "mustang": COVER,
    "beer": DRINK,
    "volcanic": RAPID,
    "panic": STEAL,
    "saloon": HEAL_ALL,
    "indians": RAID,
    "duel": DUEL,
    "gatling": VOLLEY,
    "bang": SHOT,
    "jail": JAIL,
    "dynamite": BOMB,
}
_USE_BY_NUMBER: Final[list[int]] = []


def use_of(card: Card) -> int:
    if card.number < len(_USE_BY_NUMBER):
        known = _USE_BY_NUMBER[card.number]
        if known >= 0:
            return known
    _USE_BY_NUMBER.extend([-1] * (card.number + 1 - len(_USE_BY_NUMBER)))
    use = _USE_BY_NUMBER[card.number] = USE_BY_NAME.get(card.name, _use_of_family(card))
    return use


def _use_of_family(card: Card) -> int:
    if isinstance(card.kind, Weapon):
        return GUN
    if isinstance(card.kind, TakingCard):
        return DESTROY
    return DODGE if isinstance(card.kind, AnswerCard) else OTHER


def use_in_turn(move: Move) -> int:
    """What a phase-2 move is for. An answer card that is aimed at someone stands in for a shot."""
    if move.card is None:
        return OTHER
    use = use_of(move.card)
    return SHOT if use == DODGE else use


def range_of(card: Card) -> int:
    kind = card.kind
    return kind.weapon_range if isinstance(kind, Weapon) else 1


def count_use(cards: list[Card], use: int) -> int:
    count = 0
    for card in cards:
        if use_of(card) == use:
            count += 1
    return count
