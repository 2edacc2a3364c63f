"""The WebSocket: it catches a client up, then pushes each change."""

import asyncio
import contextlib

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from bang.server import faults, limits, tallies, tokens, wire
from bang.server.actions import welcome_back
from bang.server.calls import Site, address_of, parse
from bang.server.feed import Feed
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
            await socket.send_text(msgspec.json.encode(refusal.to_dict(with_phrase=True)).decode())
            await socket.close(4000 + refusal.status)
        except GONE:
            raise
        except Exception as error:
            faults.report("a socket failed", error)
            await socket.close(INTERNAL_ERROR)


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
    pings = asyncio.create_task(_answer_pings(site, socket))
    pings.add_done_callback(lambda _: listener.woken.set())
    try:
        await _push(socket, table, listener, Feed(table, hello, site.invitation), until=pings)
        pings.result()
    finally:
        table.listeners.discard(listener)
        site.hall.sockets_changed(table)
        if pings.cancel():
            await asyncio.gather(pings, return_exceptions=True)
        else:
            pings.exception()  # or it would be logged, if the push failed as well


async def _push(
    socket: WebSocket, table: Table, listener: Listener, feed: Feed, until: asyncio.Task[None]
) -> None:
    await table.catch_up()  # until it had this listener, the node ignored news of the table
    while True:
        await listener.woken.wait()
        listener.woken.clear()
        if until.done():
            return
        if table.gone:
            raise no_table()
        if (text := feed.next_push()) is not None:
            # Let the other pushes be built first: between system calls, caches run cold.
            await asyncio.sleep(0)
            await socket.send_text(text)
            del text  # or each socket would hold its last push while it waits


async def _answer_pings(site: Site, socket: WebSocket) -> None:
    """Returns when the client goes. An error would hold the table in a cycle, by its traceback."""
    me = object()
    with contextlib.suppress(*GONE):
        while True:
            message = await _receive(socket)
            site.limiter.spend(limits.PINGS, me)
            if message != "ping":
                raise Refused("bad-input", "After its hello a socket sends only `ping`.")
            await socket.send_text("pong")


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""
