"""Turning what a person types, such as "panic rose barrel", into the notation of a move."""

import re
from collections.abc import Collection

from bang.cli.style import words
from bang.engine.catalog import catalog_for
from bang.engine.errors import BadInput
from bang.engine.names import quoted, slug
from bang.engine.notation import CARD_VERBS, VERBS
from bang.engine.view import View
from bang.text import name_of

VERB_FOR = {"pay": "discard", "discard": "discard", "pick": "pick", "top": "pick"}
SYNONYMS = {"take": "pick", "keep": "pick", "steal": "draw"}
FILLERS = ("at", "on", "with", "from", "to", "a", "the")
MYSELF = ("me", "my", "myself", "self")
SUITS = str.maketrans("♥♦♣♠", "hdcs")
FACE = re.compile(r"\s*:\s*|\s+(?=(?:10|[2-9jqka])[hdcs]\b)")
NUMBER = re.compile(r"-?[0-9]+")


def matching(text: str, names: Collection[str]) -> list[str]:
    """The names that the text spells, or else begins, or else begins a later word of."""
    start = slug(text)
    if not start:
        return []
    if start in names:
        return [start]
    begun = [name for name in names if name.startswith(start)]
    return begun or [name for name in names if f"-{start}" in name]


def without_face(text: str) -> str:
    """A card's name alone, from "beer:6H" or "Beer 6♥"."""
    name = FACE.split(text.lower().translate(SUITS))[0]
    return name or text


def ambiguous(text: str, names: list[str]) -> BadInput:
    return BadInput(words("ambiguous", text=quoted(text), names=[name_of(name) for name in names]))


def notation(line: str, view: View) -> str:
    """The notation that a line stands for. Whether that move is legal is the game's to say."""
    text = FACE.sub(":", re.sub("['\u2019]s\\b", "", line.lower()).translate(SUITS))
    rest = text.split()
    first = slug(rest[0]) if rest else ""
    verb = SYNONYMS.get(first, first)
    if verb in VERBS:
        rest = rest[1:]
    rest = [word for word in rest if word not in FILLERS]
    if verb in VERBS and verb not in CARD_VERBS:
        if verb == "draw" and rest and rest[0] not in ("deck", "discard"):
            rest = _seat(rest, view)
        return " ".join([verb, *[word for word in rest if word != "deck"]])
    card, rest = _card(rest, view)
    if card is None:
        if verb in VERBS:
            return line  # the game's own complaint suggests the nearest card
        raise BadInput(words("not-understood", text=quoted(line)))
    if verb not in VERBS:
        verb = _usual_verb(card, view)
    if rest:
        seat, *place = _seat(rest, view)
        laid, left = (None, place) if place == ["hand"] else _card(place, view)
        rest = [seat, *(place if laid is None else [laid, *left])]
    return " ".join([verb, card, *rest])


def _usual_verb(card: str, view: View) -> str:
    name = card.partition(":")[0]
    if any(move.verb == "use" and move.card and move.card.name == name for move in view.moves):
        return "use"
    return VERB_FOR.get(view.decision.kind if view.decision else "", "play")


def _card(typed: list[str], view: View) -> tuple[str | None, list[str]]:
    """The card that the words begin with, and the words after it."""
    kinds = catalog_for(view.sets).kinds
    usable = {move.card.name for move in view.moves if move.card is not None}
    for length in range(min(len(typed), 3), 0, -1):
        name, colon, face = " ".join(typed[:length]).partition(":")
        found = matching(name, kinds) if len(name) > 1 and " " not in face else []
        found = [each for each in found if each in usable] or found
        if len(found) > 1:
            raise ambiguous(name, found)
        if found:
            return f"{found[0]}{colon}{face}", typed[length:]
    return None, typed


def _seat(typed: list[str], view: View) -> list[str]:
    """The words, with the name that they begin with turned into its seat's number."""
    if NUMBER.fullmatch(typed[0]):
        return typed
    if typed[0] in MYSELF:
        return [str(view.seat), *typed[1:]]
    # "the" is gone from the typed words, as a filler.
    seats = {seat.character.replace("-the-", "-"): seat for seat in view.seats}
    for length in range(min(len(typed), 3), 0, -1):
        name = " ".join(typed[:length])
        found = [seats[each] for each in matching(name, seats)]
        found = found or [seat for seat in view.seats if seat.role == name == "sheriff"]
        found = [seat for seat in found if seat.alive] or found
        if len(found) > 1:
            raise ambiguous(name, [seat.character for seat in found])
        if found:
            return [str(found[0].seat), *typed[length:]]
    raise BadInput(words("no-such-player", text=quoted(typed[0])))
