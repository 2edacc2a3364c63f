"""Whatever happens in a game can be put into words."""

import json
import random
import re

import pytest

from bang import Game, IllegalMove, text
from bang.engine.catalog import full_catalog

CARDS = list(full_catalog().cards)


def attempts(rng, view):
    """Moves that are mostly illegal, but close enough to reach the deeper refusals."""
    card = rng.choice([*view.seats[view.seat].hand, *view.seats[view.seat].table, *CARDS[:1]])
    seat = rng.randrange(8)
    yield rng.choice(["end", "pass", "ability", "draw", "draw discard", f"draw {seat}", "what"])
    yield f"{rng.choice(['play', 'use', 'pick', 'discard'])} {card}"
    yield f"play {card} {seat} {rng.choice(['', '', 'hand', rng.choice(CARDS)])}"


def phrases_of_a_game(seed):
    rng = random.Random(seed)
    game = Game.new(players=4 + seed % 4, seed=seed)
    names = text.seat_names([seat.character for seat in game.view(None).seats])
    while game.decision is not None:
        view = game.view(game.decision.seat)
        yield text.prompt(view, names)
        for viewer in (None, game.decision.source):
            yield text.waiting(game.view(viewer), names)
        for move in view.moves:
            yield text.label(move, view, names)
            yield text.slip(move, view)
        for attempt in attempts(rng, view):
            try:
                game.legal(attempt)
            except IllegalMove as error:
                yield text.reason(error.refusal, view.seat, names)
        game.play(rng.choice(view.moves))
    for viewer in [None, *range(len(names))]:
        view = game.view(viewer)
        yield text.ending(view, names)
        yield from (text.tell(event, viewer, names) for event in view.events)


@pytest.mark.parametrize("first_seed", range(0, 48, 12))
def test_everything_renders(first_seed):
    distinct = {
        json.dumps(phrase.to_dict()): phrase
        for seed in range(first_seed, first_seed + 12)
        for phrase in phrases_of_a_game(seed)
        if phrase is not None
    }
    for phrase in distinct.values():
        faults = []
        words = text.render(phrase, faults=faults)
        assert not faults
        assert not re.search(r"[{}\n]|!\.|  |^\s|\s$|^$", words), words
