"""A game together with its past."""

from __future__ import annotations

from typing import Final, final

from bang.engine.events import Event
from bang.engine.log import Log
from bang.engine.moves import Move
from bang.engine.state import State


@final
class Opening:
    """The state at the first decision, and how many events led up to it. It never changes."""

    def __init__(self, state: State, event_count: int) -> None:
        self.state: Final = state
        self.event_count: Final = event_count


@final
class Record:
    """What a saved game holds: the present, the events, and the opening and moves to replay it."""

    def __init__(
        self, state: State, events: Log[Event], opening: Opening, moves: Log[Move]
    ) -> None:
        state.log = events
        self.state: Final = state
        self.events: Final = events
        self.opening: Final = opening
        self.moves: Final = moves

    def copy(self) -> Record:
        return Record(self.state.copy(), self.events.fork(), self.opening, self.moves.fork())

    def restarted(self) -> Record:
        """The same game before its first move."""
        events: Log[Event] = Log()
        events.recent.extend(self.events.since(0)[: self.opening.event_count])
        return Record(self.opening.state.copy(), events, self.opening, Log())


def start_record(state: State) -> Record:
    """Begin the record of a game that is at its first decision."""
    events: Log[Event] = Log() if state.log is None else state.log
    return Record(state, events, Opening(state.copy(), events.size()), Log())
