"""Which cards, characters and events a game is played with."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Final, final

from bang.engine.card_sets import BASE, BUILT_IN, installed_sets, load_set
from bang.engine.cards import Card
from bang.engine.effects import NO_CAUSE, NO_CHARACTER, Character, Effect
from bang.engine.errors import BadInput
from bang.engine.event_cards import EventCard
from bang.engine.frames import STEPS, Step
from bang.engine.names import choose_name, quoted, slug

ALL_BUILT_IN: Final = "all"

_CATALOGS: Final[dict[tuple[str, ...], Catalog]] = {}
_USABLE: Final[list[str]] = []


@final
class Catalog:
    """The sets of one game, put together and indexed by name."""

    def __init__(self, sets: tuple[str, ...]) -> None:
        contents = [load_set(name) for name in sets]
        self.sets: Final = sets
        self.deck: Final = [card for content in contents for card in content.deck]
        self.cast: Final = [character for content in contents for character in content.characters]
        self.dealt: Final = [character.name for character in self.cast]
        self.cards: Final = {card.text: card for card in self.deck}
        self.kinds: Final = {card.name: card.kind for card in self.deck}
        self.characters: Final = {each.name: each for each in [*self.cast, NO_CHARACTER]}
        self.ordinary_events: Final = [event for each in contents for event in each.events]
        self.last_events: Final[list[EventCard]] = []
        for content in contents:
            for name in sets:
                self.ordinary_events.extend(content.events_with.get(name, ()))
            if content.last_event is not None:
                self.last_events.append(content.last_event)
        events = self.ordinary_events + self.last_events
        self.events: Final = {event.name: event for event in events}
        self.deals_spares: Final = any(event.needs_spares for event in events)
        self.effects: Final[dict[str, Effect]] = {}
        named: list[Effect] = [NO_CAUSE, NO_CHARACTER, *[card.kind for card in self.deck]]
        for effect in [*named, *self.cast, *events]:
            if self.effects.setdefault(effect.name, effect) is not effect:
                raise BadInput(f"the sets {', '.join(sets)} have two things called {effect.name}")

    def character(self, name: object) -> Character:
        return self.characters[self.choose("character", name, self.characters)]

    def event(self, name: object) -> EventCard:
        return self.events[self.choose("event", name, self.events)]

    def choose(self, what: str, text: object, known: Collection[str]) -> str:
        """`choose_name`, with a better error for something from a set that is not on."""
        if isinstance(text, str) and text not in known and slug(text) not in self.effects:
            self._explain_absence(f"the {what} {slug(text)}", slug(text))
        return choose_name(what, text, known)

    def copies(self, text: str) -> list[Card]:
        """The cards that `name:RANKSUIT` or a bare name could mean, in the order of the deck."""
        written_name, colon, written_face = text.partition(":")
        name = self.choose("card", written_name, self.kinds)
        copies = [card for card in self.deck if card.name == name]
        if not colon:
            return copies
        exact = f"{name}:{''.join(written_face.split()).upper()}"
        if exact not in self.cards:
            self._explain_absence(f"the card {exact}", exact)
            faces = " ".join(dict.fromkeys([card.text.partition(":")[2] for card in copies]))
            raise BadInput(f"there is no card {quoted(text)}; {name} comes as {faces}")
        return [card for card in copies if card.text == exact]

    def _explain_absence(self, subject: str, name: str) -> None:
        """Raise if further sets would bring in something of this name."""
        off = [each for each in usable_sets() if each not in self.sets]
        if not off or not full_catalog().has(name):
            return
        # A set is needed if all the others together do not have it.
        needed = [
            each
            for each in off
            if not catalog_for([other for other in usable_sets() if other != each]).has(name)
        ] or off[:1]
        if len(needed) == 1:
            raise BadInput(f"{subject} needs the set {needed[0]}, which is not on")
        raise BadInput(f"{subject} needs the sets {' and '.join(needed)}, which are not on")

    def has(self, name: str) -> bool:
        return name in self.effects or name in self.cards


def catalog_for(sets: object = None) -> Catalog:
    """The catalog for a list of set names, or one comma-separated text. The base is implied."""
    if sets is None:
        key: tuple[str, ...] = (BASE,)
    else:
        if isinstance(sets, str):
            sets = [name for name in sets.split(",") if name.strip()]
        if not isinstance(sets, Iterable):
            raise BadInput(f"sets must be a list of names, not {quoted(sets)}")
        chosen = [BASE]
        for name in sets:
            everything = isinstance(name, str) and slug(name) == ALL_BUILT_IN
            chosen.extend(list(BUILT_IN) if everything else [_set_named(name)])
        outside = sorted({name for name in chosen if name not in BUILT_IN})
        key = tuple([name for name in BUILT_IN if name in chosen] + outside)
    if key not in _CATALOGS:
        _CATALOGS[key] = Catalog(key)
    return _CATALOGS[key]


def _set_named(text: object) -> str:
    if isinstance(text, str):
        name = text if text in BUILT_IN else slug(text)
        if name in BUILT_IN:
            return name
        for known in BUILT_IN:  # its box may have a longer name, which is that of its last event
            last = load_set(known).last_event
            if last is not None and last.name == name:
                return known
    return choose_name("set", text, installed_sets())


def usable_sets() -> list[str]:
    """The installed sets, without any that does not load or clashes with an earlier one."""
    if not _USABLE:
        usable = list(BUILT_IN)
        for name in installed_sets()[len(BUILT_IN) :]:
            try:
                catalog_for([*usable, name])
            except BadInput:
                continue
            usable.append(name)
        _USABLE[:] = usable
    return _USABLE.copy()


def full_catalog() -> Catalog:
    return catalog_for(usable_sets())


def effect_named(name: str) -> Effect:
    return full_catalog().effects[name]


def step_named(name: str) -> Step:
    full_catalog()  # a set's steps exist once it is imported
    return STEPS[name]


def card_named(text: str) -> Card:
    return full_catalog().cards[text]
