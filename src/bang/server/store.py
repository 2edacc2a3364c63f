"""Tables on disk. A write returns only once it is durable."""

import asyncio
import contextlib
import logging
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import msgspec
from sqlalchemy import Connection, Engine, bindparam, insert, select, update
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

from bang.server import logs, schema
from bang.server.batching import Batcher
from bang.server.company import Company
from bang.server.problems import Refused
from bang.server.quick_writes import QuickWriter
from bang.server.rows import Change, Known, News, Stored, read_table, running_tables

T = TypeVar("T")

SEATS_LISTED = 100
ALL_SEATS_LISTED = 2000

_UPDATE = update(schema.tables).where(
    schema.tables.c.id == bindparam("table_id"), schema.tables.c.revision == bindparam("known")
)
_CREATE = sqlite.insert(schema.tables).on_conflict_do_nothing()
_INSERT = {table: insert(table) for table in schema.PARTS}
# Someone who left a seat may take it again with the same key.
_INSERT[schema.device_seats] = sqlite.insert(schema.device_seats).on_conflict_do_nothing()


class Store:
    """SQLite, for one node. `PostgresStore` replaces what several nodes need otherwise."""

    shared = False
    """Whether other nodes write too, so that a table in memory may be behind."""

    back_at = 0.0
    """When a shared database last came back. No clock began before that."""

    def __init__(self, engine: Engine) -> None:
        self.node: str | None = None
        self._engine = engine
        self._writer = ThreadPoolExecutor(1, "bang-writer")
        self._reader = ThreadPoolExecutor(1, "bang-reader")
        self._failing = False
        self._writes = Batcher(self._write_all, lambda change: change.table_id, gathers=True)
        self._quick = QuickWriter(engine)

    @property
    def is_up(self) -> bool:
        return not self._failing

    @property
    def backlog(self) -> int:
        """How many writes wait for a commit to begin."""
        return len(self._writes)

    async def write(self, change: Change) -> bool:
        """False if the table has left the change's revision, or a new one's place is taken."""
        return await self._writes.ask(change)

    async def news(self, known: Known) -> News | None:
        """What other nodes have done to a table, up to the moment of asking at least."""
        return None

    async def ping(self) -> None:
        """Refuses if the database does not answer."""
        await self.read(lambda connection: connection.scalar(select(schema.tables.c.id).limit(1)))

    async def _write_all(self, changes: list[Change]) -> Sequence[bool | Exception]:
        return await asyncio.get_running_loop().run_in_executor(self._writer, self._commit, changes)

    def _commit(self, changes: list[Change]) -> Sequence[bool | Exception]:
        try:
            if self._quick.write(changes):
                self._note_success()
                return [True] * len(changes)
        except sqlite3.Error as error:
            return [self._failure("save", error) for _ in changes]
        return self._commit_stepwise(changes)

    def _commit_stepwise(self, changes: list[Change]) -> list[bool | Exception]:
        """Slower, but it tells which of the changes do not hold."""
        try:
            with self._engine.begin() as connection:
                outcomes: list[bool | Exception] = [_apply(connection, each) for each in changes]
        except Exception as error:
            if len(changes) > 1:  # one table's fault must not refuse the others' moves
                return [self._commit_stepwise([change])[0] for change in changes]
            if not isinstance(error, DBAPIError):
                return [error]
            return [self._failure("save", error.orig)]
        self._note_success()
        return outcomes

    def _note_success(self) -> None:
        if self._failing:
            self._failing = False
            logs.event(logging.WARNING, "database-back", "the database answers again")

    def _failure(self, action: str, cause: BaseException | None) -> Refused:
        if not self._failing:  # every bot tries again each second
            logs.event(logging.ERROR, "database-away", f"could not {action}: {cause}")
        self._failing = True
        message = f"The server could not {action} that ({cause}). Nothing is lost; try again."
        return Refused("storage", message, retry_after=1)

    async def read(self, query: Callable[[Connection], T]) -> T:
        """Run a query in another thread, on one consistent state of the database."""
        return await self._in_transaction(self._reader, "read", query)

    async def transact(self, work: Callable[[Connection], T]) -> T:
        """For upkeep. A table's own changes go through `write`."""
        return await self._in_transaction(self._writer, "save", work)

    async def _in_transaction(
        self, thread: ThreadPoolExecutor, action: str, work: Callable[[Connection], T]
    ) -> T:
        def run() -> T:
            with self._engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(thread, run)
        except DBAPIError as error:
            raise self._failure(action, error.orig) from None

    async def load(self, table_id: str) -> Stored | None:
        return await self.read(lambda connection: read_table(connection, table_id))

    async def running(self) -> list[str]:
        return await self.read(running_tables)

    async def seats_of(
        self, device_hash: str, most: int = SEATS_LISTED
    ) -> list[tuple[str, str, Company]]:
        """The table's id, the nonce and the company for each seat ever taken, newest first."""
        seats = schema.device_seats.c
        query = (
            select(seats.table_id, seats.nonce, schema.tables.c.company)
            .join_from(schema.device_seats, schema.tables)
            .where(seats.device_hash == device_hash)
            .order_by(seats.created.desc())
            .limit(most)
        )
        found = []
        for row in await self.read(lambda connection: connection.execute(query).all()):
            with contextlib.suppress(msgspec.MsgspecError):  # a damaged table hides no other
                company = msgspec.json.decode(row.company, type=Company)
                found.append((row.table_id, row.nonce, company))
        return found

    async def close(self) -> None:
        await self._writes.drain()
        self._writer.shutdown()
        self._reader.shutdown()
        self._quick.close()
        self._engine.dispose()


def _apply(connection: Connection, change: Change) -> bool:
    columns = change.columns
    if change.revision is None:
        first = {"id": change.table_id, "revision": 0, "created": columns["updated"]}
        if connection.execute(_CREATE, columns | first).rowcount != 1:
            return False
    else:
        match = {"table_id": change.table_id, "known": change.revision}
        result = connection.execute(_UPDATE, columns | match | {"revision": change.revision + 1})
        if result.rowcount != 1:
            return False
    for table, row in change.rows:
        connection.execute(_INSERT[table], row | {"table_id": change.table_id})
    return True
