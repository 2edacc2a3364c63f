"""The WebSocket: it catches a client up, then pushes each change."""

import asyncio
import contextlib

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from bang.server import faults, limits, tallies, tokens, wire
from bang.server.actions import welcome_back
from bang.server.calls import Site, address_of, parse
from bang.server.present import table_state
from bang.server.problems import Refused, no_table
from bang.server.table import Listener, Table

GONE = (WebSocketDisconnect, TimeoutError, OSError, RuntimeError)
INTERNAL_ERROR = 1011


async def serve_socket(site: Site, socket: WebSocket) -> None:
    with contextlib.suppress(*GONE):
        await socket.accept()
        try:
            site.limiter.spend(limits.REQUESTS, address_of(socket))
            sockets = site.hall.admission.sockets
            if not sockets.has_room():
                raise Refused("too-fast", "Too many sockets are open.")
            with sockets.hold():
                await _follow(site, socket)
        except Refused as refusal:
            tallies.refusals[refusal.code] += 1
            await _send(socket, refusal.to_dict(with_phrase=True))
            await _close(socket, 4000 + refusal.status)
        except GONE:
            raise
        except Exception as error:
            faults.report("a socket failed", error)
            await _close(socket, INTERNAL_ERROR)


async def _follow(site: Site, socket: WebSocket) -> None:
    async with asyncio.timeout(limits.PATIENCE_SECONDS):
        hello = parse(await _receive(socket), wire.Hello)
    table = await site.hall.get(socket.path_params["table"])
    await welcome_back(table, hello.token)
    listener = Listener(None if hello.token is None else tokens.hashed(hello.token))
    allowed = limits.WATCHERS if hello.token is None else limits.SOCKETS_PER_SEAT
    if table.sockets_of(listener.token_hash) >= allowed:
        raise Refused("too-fast", "Too many pages are open on this table.")
    table.listeners.add(listener)
    site.hall.sockets_changed(table)
    tasks = [
        asyncio.create_task(_push(site, socket, table, listener, hello)),
        asyncio.create_task(_answer_pings(site, socket)),
    ]
    try:
        await next(asyncio.as_completed(tasks))
    finally:
        table.listeners.discard(listener)
        site.hall.sockets_changed(table)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _push(
    site: Site, socket: WebSocket, table: Table, listener: Listener, hello: wire.Hello
) -> None:
    events, chat = hello.events, hello.chat
    last: object = None
    await table.catch_up()  # until it had this listener, the node ignored news of the table
    while True:
        await listener.woken.wait()
        listener.woken.clear()
        if table.gone:
            raise no_table()
        # Seats shift in the lobby, and move between devices.
        seat = None if hello.token is None else table.company.seat_of(hello.token)
        state = table_state(table, seat, site.invitation, events, chat, with_words=True)
        events = state["events_from"] + (len(state["view"]["events"]) if state["view"] else 0)
        chat = state["chat_from"] + len(state["chat"])
        # Somebody else's private mark changes nothing here, and a push would give it away.
        game = state["status"], state["version"], state["options"], events, table.asked_at
        people = state["sitters"], state["you"], state["watchers"], state["next"], chat
        gist = hash(
            msgspec.json.encode([game, people, state["lesson"], state["public"], state["people"]])
        )
        if gist != last:
            last = gist
            await _send(socket, state)


async def _answer_pings(site: Site, socket: WebSocket) -> None:
    me = object()
    while True:
        message = await _receive(socket)
        site.limiter.spend(limits.PINGS, me)
        if message != "ping":
            raise Refused("bad-input", "After its hello a socket sends only `ping`.")
        async with asyncio.timeout(limits.PATIENCE_SECONDS):
            await socket.send_text("pong")


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _close(socket: WebSocket, code: int) -> None:
    async with asyncio.timeout(limits.PATIENCE_SECONDS):
        await socket.close(code)


async def _send(socket: WebSocket, data: object) -> None:
    async with asyncio.timeout(limits.PATIENCE_SECONDS):
        await socket.send_text(msgspec.json.encode(data).decode())
