"""How soon a move is acknowledged with many tables in play, and what a table holds in memory.

It starts its own server on loopback, with the Python that runs this file.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from websockets.asyncio.client import connect

from bang.server import wire
from bang.server.company import new_company
from bang.server.database import open_database
from bang.server.hall import Hall
from bang.server.present import table_state
from bang.server.store import Store

LOOPBACK = "127.0.0.1"
PLAYERS = 5
WARM_UP_SECONDS = 5
PROBE_SECONDS = 0.05
MEMORY_TABLES = 40


class Http:
    """One kept-alive connection. A full client would add its own milliseconds to each figure."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.lock = asyncio.Lock()

    async def __aenter__(self) -> "Http":
        self.reader, self.writer = await asyncio.open_connection(LOOPBACK, self.port)
        return self

    async def __aexit__(self, *_: object) -> None:
        self.writer.close()

    async def call(self, line: str, token: str = "", **body: object) -> dict:
        content = json.dumps(body) if body else ""
        self.writer.write(
            f"{line} HTTP/1.1\r\nHost: {LOOPBACK}\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        length = int(head.split(b"content-length:")[1].split()[0])
        reply = json.loads(await self.reader.readexactly(length))
        if "error" in reply:
            raise RuntimeError(f"{line}: {reply}")
        return reply


class Load:
    def __init__(self, options: argparse.Namespace, port: int) -> None:
        self.options, self.port = options, port
        self.moves: list[float] = []
        self.pings: list[float] = []
        self.syncs: list[float] = []
        self.versions: dict[str, int] = {}

    async def keep_a_table(self) -> None:
        options = self.options
        await asyncio.sleep(random.uniform(0, WARM_UP_SECONDS / 2))
        wanted = {"players": PLAYERS, "bot": options.bot, "bot_delay": options.pace, "clock": 600}
        while True:
            async with Http(self.port) as http:
                seats = [await http.call("POST /api/tables", name="Host", **wanted)]
                path = f"/api/tables/{seats[0]['table']}"
                for _ in range(options.people - 1):
                    seats.append(await http.call(f"POST {path}/seats", name="Friend"))
                await http.call(f"POST {path}/start", seats[0]["token"])
                async with asyncio.TaskGroup() as people:
                    for seat in seats:
                        people.create_task(self.play(http, path, seat["token"]))

    async def play(self, http: Http, path: str, token: str) -> None:
        """The people of a table share `http`, since only one is asked at a time."""
        played = None
        async with connect(f"ws://{LOOPBACK}:{self.port}{path}/live", proxy=None) as socket:
            await socket.send(json.dumps({"token": token}))
            while (state := json.loads(await socket.recv()))["status"] == "playing":
                version, moves = state["version"], state["view"]["moves"]
                self.versions[path] = max(version, self.versions.get(path, 0))
                if moves and version != played:
                    played, move = version, random.choice(moves)
                    await asyncio.sleep(self.options.pace * random.uniform(0.5, 1.5))
                    async with http.lock:
                        sent = time.perf_counter()
                        await http.call(f"POST {path}/moves", token, version=version, move=move)
                        self.moves.append(time.perf_counter() - sent)
        if state["status"] != "over":
            raise RuntimeError(f"a table is {state['status']}")

    async def probe(self, folder: Path) -> None:
        def append_and_sync() -> float:
            started = time.perf_counter()
            file.write(bytes(4096))
            os.fsync(file.fileno())
            return time.perf_counter() - started

        with (folder / "probe").open("wb", buffering=0) as file:
            async with Http(self.port) as http:
                while True:
                    await asyncio.sleep(PROBE_SECONDS)
                    sent = time.perf_counter()
                    await http.call("GET /healthz")
                    self.pings.append(time.perf_counter() - sent)
                    self.syncs.append(await asyncio.to_thread(append_and_sync))

    async def run(self, folder: Path, pid: int) -> None:
        options, idle = self.options, resident_kib(pid)
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(self.keep_a_table()) for _ in range(options.tables)]
            tasks.append(group.create_task(self.probe(folder)))
            await asyncio.sleep(WARM_UP_SECONDS)
            gc.disable()  # the client's own pauses are not the server's
            self.moves, self.pings, self.syncs = [], [], []
            before = sum(self.versions.values())
            await asyncio.sleep(options.seconds)
            rate = (sum(self.versions.values()) - before) / options.seconds
            print(f"{rate:.0f} moves a second in all, bots' included")
            print(f"{'milliseconds':34}{'50th':>7}{'99th':>7}{'most':>7}{'count':>7}")
            show("A move, until acknowledged", self.moves)
            show("GET /healthz", self.pings)
            show("A bare 4 KiB append and fsync", self.syncs)
            if idle:
                grown = (resident_kib(pid) - idle) / options.tables
                print(f"The process grew by {grown:.0f} KiB a table, with sockets and caches")
            for task in tasks:
                task.cancel()
        gc.enable()


def resident_kib(pid: int) -> int:
    """0 where there is no /proc."""
    status = Path(f"/proc/{pid}/status")
    return int(status.read_text().split("VmRSS:")[1].split()[0]) if status.exists() else 0


def show(label: str, seconds: list[float]) -> None:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    figures = "".join(f"{1000 * each:7.1f}" for each in (cuts[49], cuts[98], max(seconds)))
    print(f"{label:34}{figures}{len(seconds):7}")


def measure_latency(options: argparse.Namespace, folder: Path) -> None:
    command = [sys.executable, "-m", "bang", "serve", "--port", "0", "--data", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(server.stdout.readline().rpartition(":")[2])
            asyncio.run(Load(options, port).run(folder, server.pid))
        finally:
            server.terminate()


async def measure_memory(bot: str, folder: Path) -> None:
    """Tables at their largest: played to the last move, and seen by every seat and a spectator."""
    hall = Hall(Store(open_database(folder / "memory.sqlite3")))

    async def play_a_game() -> int:
        request = wire.NewTable(name="Host", players=PLAYERS, bot=bot, bot_delay=0)
        company = new_company(request, "token").with_member(0, covered=True)
        table = await hall.create(company, company.deal())
        while table.status == "playing":
            await asyncio.sleep(0.02)
        for seat in range(PLAYERS):
            table.require_game().view(seat)
        table_state(table, None, {"url": "", "local_only": True})
        return table.version

    def held() -> int:
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    lengths = await asyncio.gather(*(play_a_game() for _ in range(MEMORY_TABLES)))
    full = held()
    hall.sweep(0)  # what this frees is the tables' own, and not caches that all of them share
    kib = (full - held()) / 1024 / MEMORY_TABLES
    tracemalloc.stop()
    await hall.close()
    print(
        f"A table holds {kib:.0f} KiB at the end of a game of {statistics.mean(lengths):.0f} moves"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100, choices=range(1, 201), metavar="1-200")
    parser.add_argument("--people", type=int, default=2, choices=range(1, PLAYERS + 1))
    parser.add_argument("--bot", default="normal")
    parser.add_argument("--pace", type=float, default=1.0, help="seconds for each decision")
    parser.add_argument("--seconds", type=int, default=60, choices=range(5, 601), metavar="5-600")
    parser.add_argument("--folder", type=Path, help="on the disk to measure (default: temporary)")
    options = parser.parse_args()
    subprocess.run([sys.executable, "-m", "bang", "--version"], check=True)
    print(
        f"{options.tables} tables of {options.people} people and {PLAYERS - options.people} "
        f"{options.bot} bots, {options.pace} s a decision, for {options.seconds} s; "
        f"load before: {os.getloadavg()[0]:.1f}"
    )
    with tempfile.TemporaryDirectory(dir=options.folder) as folder:
        measure_latency(options, Path(folder))
        asyncio.run(measure_memory(options.bot, Path(folder)))


if __name__ == "__main__":
    main()
