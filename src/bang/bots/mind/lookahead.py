"""Trying a move out: play the turn to its end, and collect the result for the value network."""

from __future__ import annotations

from typing import Final, final

from bang.bots.mind.encoding import encode
from bang.bots.mind.memory import Memory
from bang.bots.mind.policy import decide
from bang.bots.mind.weights import Weights
from bang.engine.events import Event
from bang.engine.log import Log
from bang.engine.moves import Move
from bang.engine.roles import SIDE_OF, SIDES
from bang.engine.state import State
from bang.engine.turn import PLAYING

GOES_ON: Final = -1
LONGEST_TURN: Final = 200


@final
class Outcomes:
    """Games at the start of a turn, or at their end."""

    def __init__(self) -> None:
        self.rows: Final = bytearray()
        self.sizes: Final[list[int]] = []  # how many rows each has: none if it is over
        self.winners: Final[list[int]] = []  # an index into SIDES, or GOES_ON

    def add(self, game: State, memory: Memory) -> None:
        if game.winner is None:
            encode(game, memory, self.rows)
        self.sizes.append(game.living if game.winner is None else 0)
        self.winners.append(GOES_ON if game.winner is None else SIDES.index(game.winner))


def side_index(role: str) -> int:
    return SIDES.index(SIDE_OF[role])


def try_out(
    world: State, known: Memory, weights: Weights, move: Move | None, held: int, outcomes: Outcomes
) -> None:
    """Make the move, or with None the scorer's, and go on until the next player's phase 2.

    Every seat plays the scorer's moves on what it would know, so no one acts on a sampled secret.
    `held` is as in `decide`, for the turn under way.
    """
    game, memory = world.copy(), known.copy()
    log: Log[Event] = Log()
    game.log = log
    turns = memory.turns
    for _ in range(LONGEST_TURN):
        game.play(move or decide(game, game.moves(), memory, weights, held))
        move = None
        memory.read_all(log.recent)
        log.recent.clear()
        if game.winner is not None or (memory.turns > turns and game.top.step is PLAYING):
            break
    outcomes.add(game, memory)
