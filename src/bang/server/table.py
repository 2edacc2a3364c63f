"""One table in memory. Every change is checked, then stored, and only then made and announced."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import msgspec
from sqlalchemy import Table as Relation

from bang.engine.events import shared
from bang.engine.moves import Move
from bang.formats.save import write_events, write_state
from bang.game import Game, record_of
from bang.server import schema
from bang.server.company import Company
from bang.server.problems import Refused
from bang.server.store import Change, Store, Stored
from bang.server.tutorial import guide
from bang.server.wire import ChatLine, Status

Row = tuple[Relation, dict[str, Any]]


@dataclass(eq=False)
class Listener:
    """An open socket. Changes only wake it, so a slow one queues nothing and delays nobody."""

    token_hash: str | None  # None for a spectator; not a seat, since those shift in the lobby
    woken: asyncio.Event = field(default_factory=asyncio.Event)


def needs_driving(company: Company, game: Game | None) -> bool:
    """Whether the game goes on by itself: a bot is asked, or a clock runs."""
    decision = None if game is None else game.decision
    if decision is None or company.origin == "upload" or guide.waits_for_learner(company, game):
        return False
    return company.run_by_bot(decision.seat) or company.seconds_allowed is not None


class Table:
    """Hold `lock` from a check until its `commit`. Readers need no lock."""

    def __init__(
        self, table_id: str, stored: Stored, store: Store, on_change: Callable[["Table"], None]
    ) -> None:
        self.id = table_id
        self.lock = asyncio.Lock()
        self.listeners: set[Listener] = set()
        self.stopped = False  # by a fault; loading it again is another try
        self.last_used = self.asked_at = time.monotonic()
        self._store = store
        self._on_change = on_change
        self._adopt(stored)

    def _adopt(self, stored: Stored) -> None:
        self.company = stored.company
        self.game = stored.game
        if self.game is not None:
            _share_events(self.game, 0)
        self.chat = stored.chat
        self.updated = stored.updated
        self._revision = stored.revision

    @property
    def version(self) -> int:
        return 0 if self.game is None else record_of(self.game).moves.size()

    @property
    def status(self) -> Status:
        if self.stopped:
            return "stopped"
        if self.game is None:
            return "lobby"
        return "playing" if self.game.winner is None else "over"

    def sockets_of(self, token_hash: str | None) -> int:
        return sum(listener.token_hash == token_hash for listener in self.listeners)

    def require_lobby(self) -> None:
        if self.game is not None:
            raise Refused("started", "The game has started. You can still watch.")

    def require_game(self) -> Game:
        if self.stopped:
            raise Refused("stopped", "This table stopped on a fault. Its game is kept.")
        if self.game is None:
            raise Refused("not-started", "The game has not started.")
        if self.company.origin == "upload":
            raise Refused("not-now", "An uploaded game is only replayed. Go on from its replay.")
        return self.game

    async def commit(
        self,
        company: Company | None = None,
        *,
        start: Game | None = None,
        move: Move | None = None,
        line: ChatLine | None = None,
        row: Row | None = None,
        private: bool = False,
    ) -> None:
        """Store the given changes as one, and then make them. On an error nothing has changed.

        A `private` change leaves no trace that others could see, not even its time.
        """
        change = Change(self.id, self._revision, rows=[] if row is None else [row])
        game = self.game
        if start is not None:
            game = start
            add_start(change, game)
        if move is not None:
            game = self._add_move(change, move)
        if line is not None:
            change.rows.append((schema.chat, {"number": len(self.chat), **line}))
        if company is not None:
            change.columns["company"] = msgspec.json.encode(company).decode()
        change.columns["running"] = needs_driving(company or self.company, game)
        change.columns["updated"] = updated = self.updated if private else time.time()
        await self._write(change, is_move=move is not None)
        waiting_before = self._waiting_on()
        self._revision += 1
        self.updated = updated
        self.company = company or self.company
        self.game = start or self.game
        if move is not None and self.game is not None:
            known = record_of(self.game).events.size()
            self.game.play(move)  # not the trial copy, which has no seat's events ready
            _share_events(self.game, known)
        if line is not None:
            self.chat.append(line)
        if self._waiting_on() != waiting_before:
            self.asked_at = time.monotonic()
        self.announce()

    async def _write(self, change: Change, is_move: bool) -> None:
        try:
            written = await self._store.write(change)
        except Refused:
            decision = self.game.decision if is_move and self.game is not None else None
            if decision is not None and not self.company.run_by_bot(decision.seat):
                self.asked_at = time.monotonic()  # a full disk must not cost anyone their time
                self.announce()
            raise
        if not written:
            await self._reload()
            raise Refused("stale", "The table has changed. Look again.")

    def _add_move(self, change: Change, move: Move) -> Game:
        trial = self.require_game().copy()
        record = record_of(trial)
        known = record.events.size()
        trial.play(move)
        change.columns["state"] = write_state(record)
        events = write_events(record, known)
        change.rows.append(
            (schema.moves, {"number": self.version + 1, "move": move.text, "events": events})
        )
        return trial

    def _waiting_on(self) -> object:
        """The clock starts afresh whenever this changes."""
        decision = None if self.game is None else self.game.decision
        if decision is None:
            return None
        return self.version, self.company.run_by_bot(decision.seat), self.company.seconds_allowed

    async def _reload(self) -> None:
        """The disk is ahead, as after a commit that reported an error but took effect."""
        stored = await self._store.load(self.id)
        if stored is not None:
            self._adopt(stored)
            self.asked_at = time.monotonic()
            self.announce()

    def wake_listeners(self) -> None:
        self.last_used = time.monotonic()
        for listener in self.listeners:
            listener.woken.set()

    def announce(self) -> None:
        self.wake_listeners()
        self._on_change(self)


def _share_events(game: Game, first: int) -> None:
    """Events are most of a table's memory."""
    log = record_of(game).events
    own = max(first - log.start, 0)
    log.recent[own:] = map(shared, log.recent[own:])


def add_start(change: Change, game: Game) -> None:
    change.columns["state"] = write_state(record_of(game))
    change.rows.append((schema.games, {"start": game.dumps()}))
