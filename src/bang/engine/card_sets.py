"""Sets, and where they are found: in this package, or in another through an entry point."""

from __future__ import annotations

import importlib
import re
from collections.abc import Mapping, Sequence
from typing import Any, Final, final

from bang.engine.cards import Card
from bang.engine.effects import Character
from bang.engine.errors import BadInput
from bang.engine.event_cards import EventCard
from bang.engine.kinds import CardKind
from bang.engine.names import quoted, slug

BASE: Final = "base"
BUILT_IN: Final = (BASE, "dodge-city", "bullet", "high-noon", "fistful")
ENTRY_POINTS: Final = "bang.sets"
FACE: Final = re.compile(r"([2-9JQKA]|10)[HDCS]")

_MINTED: Final[list[Card]] = []
_LOADED: Final[dict[str, CardSet]] = {}
_OUTSIDE: Final[list[dict[str, Any]]] = []  # empty until first asked for: looking takes time


@final
class CardSet:
    """A set's contents.

    `reprints` has further copies of other sets' cards. `events` are shuffled on top of
    `last_event`. `events_with` has events that join in only when another set, by name, is on too.
    """

    def __init__(
        self,
        cards: Sequence[CardKind] = (),
        characters: Sequence[Character] = (),
        *,
        reprints: Mapping[CardKind, str] | None = None,
        events: Sequence[EventCard] = (),
        last_event: EventCard | None = None,
        events_with: Mapping[str, Sequence[EventCard]] | None = None,
    ) -> None:
        printed = [(kind, kind.copies) for kind in cards] + list((reprints or {}).items())
        self.kinds: Final = list(cards)
        self.characters: Final = list(characters)
        self.deck: Final = [_mint(kind, face) for kind, faces in printed for face in faces.split()]
        self.events: Final = list(events)
        self.last_event: Final = last_event
        self.events_with: Final = dict(events_with or {})


def _mint(kind: CardKind, face: str) -> Card:
    if not FACE.fullmatch(face):
        raise BadInput(f"{kind.name} has the copy {quoted(face)}; write rank and suit, as in 10H")
    if face in kind.faces:
        kind.faces[face].has_twin = True
    else:
        kind.faces[face] = Card(kind, face, len(_MINTED) + 1)
        _MINTED.append(kind.faces[face])
    return kind.faces[face]


def card_count() -> int:
    """The highest `Card.number` so far."""
    return len(_MINTED)


def _outside() -> dict[str, Any]:
    if not _OUTSIDE:
        from importlib.metadata import entry_points

        points = {slug(point.name): point for point in entry_points(group=ENTRY_POINTS)}
        _OUTSIDE.append({name: points[name] for name in sorted(points) if name not in BUILT_IN})
    return _OUTSIDE[0]


def installed_sets() -> list[str]:
    """The names of all sets, in the order in which a game lists them."""
    return [*BUILT_IN, *_outside()]


def load_set(name: str) -> CardSet:
    if name not in _LOADED:
        if name in BUILT_IN:
            module = importlib.import_module(f"bang.engine.sets.{name.replace('-', '_')}")
            _LOADED[name] = module.SET
        else:
            _LOADED[name] = _load_outside(name)
    return _LOADED[name]


def _load_outside(name: str) -> CardSet:
    point = _outside()[name]
    try:
        content = point.load()
    except Exception as error:
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        raise BadInput(f"the set {name!r} is installed but does not load ({cause})") from error
    if not isinstance(content, CardSet):
        raise BadInput(f"the set {name!r} is installed, but {point.value} is not a CardSet")
    return content
