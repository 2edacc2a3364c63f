"""The clients of a fault run. They use any node, carry on whatever happens, and keep the ledger."""

import asyncio
import contextlib
import json

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

GIVE_UP_SECONDS = 2  # on a node, which may be frozen
RETRY_SECONDS = 0.15
CLOCK = 0.5
DAWDLING = 0.03  # the share of decisions that people leave to the clock
TABLE = {"name": "Ann", "players": 4, "bot": "easy", "bot_delay": 0.1, "clock": CLOCK}


class Crowd:
    def __init__(self, nodes, http, ledger, chance):
        self.nodes, self.http, self.ledger, self.chance = nodes, http, ledger, chance
        self.sockets = set()
        self.in_play = []
        self.leaving = False  # finish the games, and begin no more

    async def call(self, node, method, path, token=None, **request):
        """The reply's body, or None where a fault or a race can explain the lack of one."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        try:
            url = f"{node.url}/api/tables{path}"
            reply = await self.http.request(method, url, headers=headers, **request)
            status = reply.status_code
        except httpx.TransportError:
            status = "none"
        if path.endswith("/moves"):
            self.ledger.replies[status] += 1
        if status not in (200, 503, "none") and '"stale"' not in reply.text:
            self.ledger.surprises.append(f"{method} {path}: {status} {reply.text}")
        return reply.json() if status == 200 else None

    async def open_unattended(self, node):
        """A table that only this node's bots and clock move."""
        options = TABLE | {"start": True, "clock": 0.1}
        while not (seated := await self.call(node, "POST", "", json=options)):
            await asyncio.sleep(RETRY_SECONDS)
        self.ledger.saw(seated["table"], 0)
        self.ledger.unattended.add(seated["table"])
        return seated["table"]

    async def keep_a_table_going(self):
        while not self.leaving:
            if people := await self._gather():
                table = people[0]["table"]
                self.in_play.append(table)
                tokens = [person["token"] for person in people]
                await asyncio.gather(*(self.follow(table, token) for token in [*tokens, None]))
                self.in_play.remove(table)
            else:
                await asyncio.sleep(RETRY_SECONDS)

    async def _gather(self):
        first, second, third = self.chance.choices(self.nodes, k=3)
        if not (ann := await self.call(first, "POST", "", json=TABLE)):
            return None
        table = ann["table"]
        self.ledger.saw(table, 0)
        bob = await self.call(second, "POST", f"/{table}/seats", json={"name": "Bob"})
        started = bob and await self.call(third, "POST", f"/{table}/start", ann["token"], json={})
        return started and [ann, bob]

    async def keep_looking(self):
        """No node may show less than any node has shown before."""
        while not self.leaving:
            await asyncio.sleep(0.1)
            if self.in_play:
                table, node = self.chance.choice(self.in_play), self.chance.choice(self.nodes)
                before = self.ledger.latest[table]
                if state := await self.call(node, "GET", f"/{table}"):
                    self.ledger.saw(table, state["version"], before)

    async def follow(self, table, token):
        """To the game's end, over as many sockets as it takes."""
        events = []
        while True:
            url = f"ws://127.0.0.1:{self.chance.choice(self.nodes).port}/api/tables/{table}/live"
            options = {"proxy": None, "open_timeout": GIVE_UP_SECONDS, "close_timeout": 0.2}
            with contextlib.suppress(OSError, WebSocketException):
                async with connect(url, max_size=None, **options) as socket:
                    self.sockets.add(socket)
                    try:
                        if await self._listen(socket, table, token, events):
                            return
                    finally:
                        self.sockets.remove(socket)
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self, socket, table, token, events):
        """True at the game's end. Mere silence is no reason to leave, so a lost push would hang."""
        at_least = self.ledger.latest[table]
        await socket.send(json.dumps({"token": token, "events": len(events)}))
        async for message in socket:
            state = json.loads(message)
            if "error" in state:
                if state["error"] != "storage":
                    self.ledger.surprises.append(f"socket of {table}: {message}")
                return False
            self.ledger.saw(table, state["version"], at_least)
            at_least = state["version"]
            events += state["view"]["events"]
            if state["status"] == "over":
                self.ledger.streams.append((table, token and state["you"]["seat"], events))
                return True
            is_current = state["version"] == self.ledger.latest[table]
            if state["view"]["moves"] and is_current and self.chance.random() > DAWDLING:
                await self._move(table, token, state)
        return False

    async def _move(self, table, token, state):
        """Twice to one node and once to another, all at once."""
        await asyncio.sleep(0 if self.leaving else self.chance.uniform(0.05, 0.3))
        move = self.chance.choice(state["view"]["moves"])
        body = {"version": state["version"], "move": move}

        async def send(node):
            if moved := await self.call(node, "POST", f"/{table}/moves", token, json=body):
                self.ledger.moves.append((table, state["version"] + 1, move))
                self.ledger.saw(table, moved["version"])
                if moved["version"] != state["version"] + 1:
                    self.ledger.surprises.append(f"{body} at {table} was made as {moved}")

        one, other = self.chance.sample(self.nodes, 2)
        await asyncio.gather(send(one), send(other), send(one))
