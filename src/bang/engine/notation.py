"""Reading a move from text."""

from __future__ import annotations

import re
from typing import Final

from bang.engine.cards import Card
from bang.engine.catalog import Catalog, full_catalog
from bang.engine.errors import BadInput
from bang.engine.moves import ABILITY, DRAW, DRAW_DISCARD, DRAW_FROM, END, MAX_SEATS, PASS, Move
from bang.engine.names import choose_name, quoted

MAX_MOVE_LENGTH: Final = 200
CARD_VERBS: Final = ("play", "use", "discard", "pick")
VERBS: Final = (*CARD_VERBS, "draw", "ability", "pass", "end")
SEAT_WORD: Final = re.compile(r"(?:^| )(-?[0-9]+)(?: |$)")


def readings(catalog: Catalog, text: str) -> list[Move]:
    """Every move that the text could mean: more than one where a card has only its bare name."""
    if len(text) > MAX_MOVE_LENGTH:
        raise BadInput(f"a move is at most {MAX_MOVE_LENGTH} characters long")
    words = re.sub(r"\s*:\s*", ":", text.replace("\ufeff", "")).split()
    if not words:
        raise BadInput("the move is empty")
    verb = choose_name("move", words[0], VERBS)
    # A printed name may be several words, so the seat's number is what divides the move.
    parts = SEAT_WORD.split(" ".join(words[1:]), maxsplit=1)
    subject = parts[0]
    target = int(parts[1]) if len(parts) > 1 else None
    place = parts[2] if len(parts) > 1 else ""
    if target is not None and not 0 <= target < MAX_SEATS:
        raise BadInput(f"there is no seat {quoted(target)}")
    if verb not in CARD_VERBS:
        return [cardless_move(" ".join([verb, *words[1:]]).lower())]
    if not subject:
        raise BadInput(f"say which card to {verb}")
    cards = catalog.copies(subject)
    if target is None:
        return [untargeted_move(verb, card) for card in cards]
    if verb != "play":
        raise BadInput(f"{verb!r} takes a card and nothing more")
    if not place:
        return [card.play_at[target] for card in cards]
    if place.lower() == "hand":
        return [card.play_on(target, None) for card in cards]
    return [card.play_on(target, laid) for card in cards for laid in catalog.copies(place)]


def cardless_move(text: str) -> Move:
    for move in [END, PASS, ABILITY, DRAW, DRAW_DISCARD, *DRAW_FROM]:
        if move.text == text:
            return move
    raise BadInput(f"{quoted(text)} is not a move")


def untargeted_move(verb: str, card: Card) -> Move:
    return {"play": card.play, "use": card.use, "discard": card.discard, "pick": card.pick}[verb]


def move_named(text: str) -> Move:
    return readings(full_catalog(), text)[0]
