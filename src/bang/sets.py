"""What another package needs to make a set of its own. docs/cards.md builds one.

The hooks and methods that the page lists keep working in later releases; the rest is internal.
"""

from bang.engine.card_sets import CardSet
from bang.engine.checks import check
from bang.engine.effects import Character, Stats
from bang.engine.event_cards import EventCard
from bang.engine.kinds import (
    AimedCard,
    AnswerCard,
    AreaCard,
    BlueCard,
    PlainCard,
    TakingCard,
    Weapon,
)
from bang.engine.reactions import shoot
from bang.engine.state import Player, State

__all__ = [
    "AimedCard",
    "AnswerCard",
    "AreaCard",
    "BlueCard",
    "CardSet",
    "Character",
    "EventCard",
    "PlainCard",
    "Player",
    "State",
    "Stats",
    "TakingCard",
    "Weapon",
    "check",
    "shoot",
]
