"""The tables in memory. Idle ones leave, and load again when someone asks."""

import asyncio
import time

import msgspec

from bang.game import Game
from bang.server import faults, tokens
from bang.server.company import Company
from bang.server.driver import Driver
from bang.server.problems import Refused
from bang.server.store import Change, Store, Stored
from bang.server.table import Row, Table, add_start, needs_driving
from bang.server.thinking import Thinker

IDLE_SECONDS = 300.0
SWEEP_SECONDS = 30.0


class Hall:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.tables: dict[str, Table] = {}
        self._drivers: dict[str, Driver] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self.thinker = Thinker()
        self._keeper: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """Resume every game that was going on by itself."""
        self._keeper = asyncio.create_task(self._keep(await self.store.running()))

    async def close(self) -> None:
        tasks = [self._keeper, *(driver.task for driver in self._drivers.values())]
        running = [task for task in tasks if task is not None]
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)
        self.thinker.close()
        await self.store.close()

    async def create(self, company: Company, game: Game | None, row: Row | None = None) -> Table:
        change = Change(tokens.new_table_id(), None, rows=[] if row is None else [row])
        change.columns["company"] = msgspec.json.encode(company).decode()
        change.columns["running"] = needs_driving(company, game)
        change.columns["updated"] = now = time.time()
        if game is not None:
            add_start(change, game)
        await self.store.write(change)
        return self._seat(change.table_id, Stored(0, company, game, [], now))

    async def get(self, table_id: str) -> Table:
        table_id = table_id.strip().lower()
        table = self.tables.get(table_id)
        if table is None:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            table = await asyncio.shield(self._loading[table_id])
        table.last_used = time.monotonic()
        return table

    async def _load(self, table_id: str) -> Table:
        try:
            stored = (
                await self.store.load(table_id) if tokens.TABLE_ID.fullmatch(table_id) else None
            )
        except Refused:
            raise
        except Exception as error:  # damaged rows can fail in any way
            faults.report(f"table {table_id[:6]}... cannot be read", error)
            raise Refused("stopped", "This table's stored game cannot be read.") from None
        finally:
            del self._loading[table_id]
        if stored is None:
            raise Refused("no-table", "There is no such table. Check the link.")
        return self._seat(table_id, stored)

    def _seat(self, table_id: str, stored: Stored) -> Table:
        table = self.tables[table_id] = Table(table_id, stored, self.store, self._changed)
        self._drivers[table_id] = Driver(table, self.thinker)
        self._changed(table)
        return table

    def _changed(self, table: Table) -> None:
        self._drivers[table.id].wake()

    async def _keep(self, running: list[str]) -> None:
        while True:
            running = [table_id for table_id in running if not await self._resume(table_id)]
            await asyncio.sleep(SWEEP_SECONDS)
            self.sweep(IDLE_SECONDS)

    async def _resume(self, table_id: str) -> bool:
        """False if it is worth trying again."""
        try:
            await self.get(table_id)
        except Refused as refusal:
            return refusal.code != "storage"
        return True

    def sweep(self, idle_seconds: float) -> None:
        for table in list(self.tables.values()):
            busy = table.listeners or table.lock.locked() or self._drivers[table.id].task
            if not busy and time.monotonic() - table.last_used >= idle_seconds:
                del self.tables[table.id], self._drivers[table.id]
