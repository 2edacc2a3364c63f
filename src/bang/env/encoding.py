"""The spaces, and the way between them and the library's views and moves."""

from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from bang.engine.errors import BadInput
from bang.engine.moves import Move
from bang.engine.names import quoted, whole_number
from bang.engine.view import View
from bang.env.core.actions import ACTIONS, action_of, move_of
from bang.env.core.layout import FIELDS, HIGHS, SIZE
from bang.env.core.sheet import Sheet
from bang.env.core.views import write_view
from bang.env.settings import checked_table

Observation: TypeAlias = dict[str, NDArray[np.int8]]


def rows_of(observations: bytearray, masks: bytearray) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
    """Arrays that share the buffers' memory."""
    return (
        np.frombuffer(observations, np.int8).reshape(-1, SIZE),
        np.frombuffer(masks, np.int8).reshape(-1, len(ACTIONS)),
    )


class Encoding:
    """One version of the observations and actions, exactly as the environments give and take them.

    `actions` names each action, and `fields` says where each part of an observation lies.
    """

    def __init__(self, version: SupportsIndex = 1) -> None:
        self.version = whole_number("the version", version)
        if self.version != 1:
            raise BadInput(f"there is no version {quoted(self.version)}; this release has only 1")
        self.actions = tuple(ACTIONS)
        self.fields = dict(FIELDS)
        self.action_space: spaces.Space[Any] = spaces.Discrete(len(ACTIONS))
        self.observation_space: spaces.Space[Any] = spaces.Dict(
            observation=spaces.Box(0, np.array(HIGHS, np.int8), dtype=np.int8),
            action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
        )

    def observe(self, view: View) -> Observation:
        """The `observation` and `action_mask` of the view's seat."""
        buffers = bytearray(SIZE), bytearray(len(ACTIONS))
        write_view(view, Sheet(*buffers, 0, _seat_of(view)))
        observations, masks = rows_of(*buffers)
        return {"observation": observations[0], "action_mask": masks[0]}

    def move(self, view: View, action: SupportsIndex) -> Move:
        """The move that an action stands for. A masked one raises `BadInput`."""
        seat = _seat_of(view)
        actions = [action_of(move, seat, len(view.seats)) for move in view.moves]
        return move_of(whole_number("an action", action), view.moves, actions)

    def action(self, view: View, move: Move) -> int:
        """The action for one of `view.moves`."""
        seat = _seat_of(view)
        if move not in view.moves:
            raise BadInput(f"{quoted(move)} is not one of this view's moves")
        return action_of(move, seat, len(view.seats))

    def __repr__(self) -> str:
        return f"Encoding(version={self.version})"


def _seat_of(view: object) -> int:
    if not isinstance(view, View):
        raise BadInput(f"expected a View, as from game.view(seat), not {quoted(view)}")
    if view.seat is None:
        raise BadInput("a spectator's view has no observation and no actions")
    checked_table(len(view.seats), view.sets)
    return view.seat
