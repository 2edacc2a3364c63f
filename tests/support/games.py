"""Games for tests to look at."""

import random
from pathlib import Path

from bang import Game
from bang.engine.roles import roles_for

FIXTURES = Path(__file__).parent.parent / "fixtures"


def decisions(seed, players=None):
    """One seeded random game, yielded at every decision and once more at its end."""
    game = Game.new(players or 4 + seed % 4, seed)
    chooser = random.Random(seed)
    while game.winner is None:
        yield game
        game.play(chooser.choice(game.moves()))
    yield game


def finished(seed, players=None):
    *_, game = decisions(seed, players)
    return game


def first_decision(kind, cause=None):
    """The first random game that asks a decision of this kind."""
    for seed in range(500):
        for game in decisions(seed):
            if (
                game.decision
                and game.decision.kind == kind
                and cause in (None, game.decision.cause)
            ):
                return game
    raise AssertionError(f"no game came to a {kind} decision")


def table(*seats, players=None, **rest):
    """A position. Roles not given are, in order: Sheriff, Renegade, two Outlaws, Deputy, ..."""
    count = players or max(4, len(seats))
    seats = [*seats, *[{}] * (count - len(seats))]
    spare = roles_for(count)
    for seat in seats:
        if "role" in seat:
            spare.remove(seat["role"])
    return {
        "seats": [seat if "role" in seat else {"role": spare.pop(0), **seat} for seat in seats],
        **rest,
    }


def game_at(*seats, seed=1, moves=(), **rest):
    game = Game.from_position(table(*seats, **rest), seed=seed)
    for move in moves:
        game.play(move)
    return game
