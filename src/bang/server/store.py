"""Tables on disk. A write returns only once it is durable."""

import asyncio
import contextlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, TypeVar

import msgspec
from sqlalchemy import Connection, Engine, Table, bindparam, insert, select, update
from sqlalchemy.exc import DBAPIError

from bang.engine.card_sets import installed_sets
from bang.engine.catalog import catalog_for
from bang.engine.errors import BadInput
from bang.formats.save import resumed_from_parts
from bang.game import Game
from bang.server import schema
from bang.server.company import Company
from bang.server.faults import log
from bang.server.problems import Refused
from bang.server.wire import ChatLine
from bang.text import Phrase

T = TypeVar("T")

SEATS_LISTED = 100
ALL_SEATS_LISTED = 2000

_UPDATE = update(schema.tables).where(
    schema.tables.c.id == bindparam("table_id"), schema.tables.c.revision == bindparam("known")
)
_INSERT = {table: insert(table) for table in schema.metadata.tables.values()}


@dataclass
class Change:
    """One atomic write to one table. It holds only if the table is still at `revision`."""

    table_id: str
    revision: int | None  # None for a new table
    columns: dict[str, Any] = field(default_factory=dict)
    rows: list[tuple[Table, dict[str, Any]]] = field(default_factory=list)


@dataclass
class Stored:
    revision: int
    company: Company
    game: Game | None
    chat: list[ChatLine]
    updated: float


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writer = ThreadPoolExecutor(1, "bang-writer")
        self._reader = ThreadPoolExecutor(1, "bang-reader")
        self._failing = False
        self._waiting: list[tuple[Change, asyncio.Future[bool]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def write(self, change: Change) -> bool:
        """False if the table is no longer at the change's revision."""
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return await done

    async def _flush(self) -> None:
        """Changes that arrive during one commit share the next, and so its wait for the disk."""
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            changes = [change for change, _ in batch]
            outcomes = await loop.run_in_executor(self._writer, self._commit, changes)
            for (_, done), outcome in zip(batch, outcomes, strict=True):
                if done.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    done.set_exception(outcome)
                else:
                    done.set_result(outcome)
        self._flushing = None

    def _commit(self, changes: list[Change]) -> list[bool | Exception]:
        try:
            with self._engine.begin() as connection:
                outcomes: list[bool | Exception] = [_apply(connection, each) for each in changes]
        except Exception as error:
            if len(changes) > 1:  # one table's fault must not refuse the others' moves
                return [self._commit([change])[0] for change in changes]
            if not isinstance(error, DBAPIError):
                return [error]
            if not self._failing:  # every bot tries again each second
                log.error("could not save: %s", error.orig)
            self._failing = True
            return [_failure("save", error)]
        self._failing = False
        return outcomes

    async def read(self, query: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self._engine.connect() as connection:
                return query(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._reader, run)
        except DBAPIError as error:
            log.error("could not read: %s", error.orig)
            raise _failure("read", error) from None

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
        if self._flushing is not None:
            await self._flushing
        self._writer.shutdown()
        self._reader.shutdown()
        self._engine.dispose()


def _failure(action: str, error: DBAPIError) -> Refused:
    message = f"The server could not {action} that ({error.orig}). Nothing is lost; try again."
    return Refused("storage", message, retry_after=1)


def _apply(connection: Connection, change: Change) -> bool:
    columns = change.columns
    if change.revision is None:
        first = {"id": change.table_id, "revision": 0, "created": columns["updated"]}
        connection.execute(_INSERT[schema.tables], columns | first)
    else:
        match = {"table_id": change.table_id, "known": change.revision}
        result = connection.execute(_UPDATE, columns | match | {"revision": change.revision + 1})
        if result.rowcount != 1:
            return False
    for table, row in change.rows:
        connection.execute(_INSERT[table], row | {"table_id": change.table_id})
    return True


def running_tables(connection: Connection) -> list[str]:
    return list(connection.scalars(select(schema.tables.c.id).where(schema.tables.c.running)))


def read_table(connection: Connection, table_id: str) -> Stored | None:
    def rows(table: Table) -> list[Any]:
        query = select(table).where(table.c.table_id == table_id).order_by(*table.primary_key)
        return list(connection.execute(query))

    row = connection.execute(select(schema.tables).where(schema.tables.c.id == table_id)).first()
    if row is None:
        return None
    company = msgspec.json.decode(row.company, type=Company)
    _require_sets(company.sets)
    game = None
    if row.state is not None:
        steps = [(move.move, move.events) for move in rows(schema.moves)]
        game = Game(resumed_from_parts(rows(schema.games)[0].start, steps, row.state))
    chat: list[ChatLine] = [{"name": line.name, "text": line.text} for line in rows(schema.chat)]
    return Stored(row.revision, company, game, chat, row.updated)


def _require_sets(sets: tuple[str, ...]) -> None:
    try:
        catalog_for(sets)
    except BadInput as error:
        gone = [name for name in sets if name not in installed_sets()]
        cause = f"the set {gone[0]!r} is not installed" if gone else str(error)
        message = f"This table cannot be opened: {cause}. It is kept until the set is back."
        phrase = Phrase("problem-missing-set", {"set": gone[0]}) if gone else None
        raise Refused("missing-set", message, phrase=phrase) from None
