"""In the base game at 4 to 7, a seed gives the moves that it gave in the first release."""

import hashlib

import pytest

from bang import Game, bots


def digest(level, games):
    """Of every move of some games. `hard` has one seat among `normal` bots, for time alone."""
    moves = hashlib.sha256()
    for seed in range(games):
        game = Game.new(4 + seed % 4, seed)
        others = "normal" if level == "hard" else level
        seats = [bots.create(others if seat else level, seat) for seat in range(7)]
        while game.winner is None:
            seat = game.decision.seat
            game.play(seats[seat].choose(game.view(seat)))
        moves.update("".join(f"{move}\n" for move in game.history).encode())
    return moves.hexdigest()[:16]


# The digests come from running the function above at commit 3e706d7.
@pytest.mark.parametrize(
    ("level", "games", "released"),
    [
        ("random", 4, "afbb49aaf5b03313"),
        ("normal", 40, "58455e2519897ea8"),
        ("hard", 1, "523ee5a9d9911378"),
    ],
)
def test_the_moves_are_those_of_the_release(level, games, released):
    assert digest(level, games) == released
