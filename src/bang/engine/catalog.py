"""Which cards and characters a game is played with."""

from __future__ import annotations

import importlib
from collections.abc import Iterable
from typing import Final, final

from bang.engine.cards import Card
from bang.engine.effects import NO_CAUSE, NO_CHARACTER, Character, Effect
from bang.engine.errors import BadInput
from bang.engine.frames import STEPS, Step
from bang.engine.kinds import CardKind
from bang.engine.names import choose_name, quoted

BASE: Final = "base"
SET_MODULES: Final = {BASE: "bang.engine.sets.base"}

_CARDS: Final[dict[str, Card]] = {}
_CATALOGS: Final[dict[tuple[str, ...], Catalog]] = {}


@final
class CardSet:
    """A set's contents. Its module calls it `SET`."""

    def __init__(self, kinds: list[CardKind], characters: list[Character]) -> None:
        self.kinds: Final = kinds
        self.characters: Final = characters
        self.deck: Final = [_mint(kind, face) for kind in kinds for face in kind.copies.split()]


def _mint(kind: CardKind, face: str) -> Card:
    card = Card(kind, face, len(_CARDS) + 1)
    first = _CARDS.setdefault(card.text, card)
    first.has_twin = first is not card
    return first


@final
class Catalog:
    """The sets of one game, put together and indexed by name."""

    def __init__(self, sets: tuple[str, ...]) -> None:
        contents: list[CardSet] = [importlib.import_module(SET_MODULES[name]).SET for name in sets]
        self.sets: Final = sets
        self.deck: Final = [card for content in contents for card in content.deck]
        self.cast: Final = [character for content in contents for character in content.characters]
        self.dealt: Final = [character.name for character in self.cast]
        self.cards: Final = {card.text: card for card in self.deck}
        self.kinds: Final = {card.name: card.kind for card in self.deck}
        self.characters: Final = {each.name: each for each in [*self.cast, NO_CHARACTER]}
        self.effects: Final[dict[str, Effect]] = {NO_CAUSE.name: NO_CAUSE}
        self.effects.update(self.kinds)
        self.effects.update(self.characters)

    def character(self, name: object) -> Character:
        return self.characters[choose_name("character", name, self.characters)]

    def copies(self, text: str) -> list[Card]:
        """The cards that `name:RANKSUIT` or a bare name could mean, in the order of the deck."""
        written_name, colon, written_face = text.partition(":")
        name = choose_name("card", written_name, self.kinds)
        copies = [card for card in self.deck if card.name == name]
        if not colon:
            return copies
        exact = f"{name}:{''.join(written_face.split()).upper()}"
        if exact not in self.cards:
            faces = " ".join(dict.fromkeys([card.text.partition(":")[2] for card in copies]))
            raise BadInput(f"there is no card {quoted(text)}; {name} comes as {faces}")
        return [card for card in copies if card.text == exact]


def catalog_for(sets: object = None) -> Catalog:
    """The catalog for a list of set names, or one comma-separated text. The base is implied."""
    if sets is None:
        key: tuple[str, ...] = (BASE,)
    else:
        if isinstance(sets, str):
            sets = [name for name in sets.split(",") if name.strip()]
        if not isinstance(sets, Iterable):
            raise BadInput(f"sets must be a list of names, not {quoted(sets)}")
        chosen = [BASE] + [choose_name("set", name, SET_MODULES) for name in sets]
        key = tuple([name for name in SET_MODULES if name in chosen])
    if key not in _CATALOGS:
        _CATALOGS[key] = Catalog(key)
    return _CATALOGS[key]


def full_catalog() -> Catalog:
    return catalog_for(list(SET_MODULES))


def effect_named(name: str) -> Effect:
    return full_catalog().effects[name]


def step_named(name: str) -> Step:
    full_catalog()  # a set's steps exist once it is imported
    return STEPS[name]


def card_named(text: str) -> Card:
    return full_catalog().copies(text)[0]
