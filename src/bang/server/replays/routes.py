"""The routes of docs/replay.md."""

import gzip
import time

from starlette.responses import Response

from bang.engine.errors import BadInput
from bang.game import Game
from bang.server import limits, wire
from bang.server.calls import Call
from bang.server.problems import Refused
from bang.server.replays.files import file_of, opened
from bang.server.replays.film import packed_film
from bang.server.replays.going_on import gone_on
from bang.server.replays.listing import listed_games
from bang.server.table import Table


def open_game(table: Table) -> Game:
    """The one gate to a game's secrets: it is over, or came from a file that holds them anyway."""
    game = table.game
    if game is None or (game.winner is None and table.company.origin != "upload"):
        raise Refused("not-over", "This game is not over.")
    return game


async def replay(call: Call) -> Response:
    table = await call.table()
    game, company = open_game(table), table.company
    seat = call.count("seat") if "seat" in call.request.query_params else None
    if seat is not None and seat >= company.players:
        raise BadInput(f"there is no seat {seat}; seats run from 0 to {company.players - 1}")
    call.spend(limits.REPLAYS)
    workshop = call.site.workshop
    film = await workshop.film(table.id, seat, lambda: packed_film(table.id, game, company, seat))
    headers = {"Cache-Control": "no-store", "Vary": "Accept-Encoding"}
    if "gzip" in call.request.headers.get("accept-encoding", ""):
        headers["Content-Encoding"] = "gzip"
    else:
        film = await workshop.run(lambda: gzip.decompress(film))
    return Response(film, headers=headers, media_type="application/json")


async def download(call: Call) -> Response:
    table = await call.table()
    game, company = open_game(table), table.company
    call.spend(limits.REPLAYS)
    day = time.strftime("%Y-%m-%d", time.gmtime(table.updated))
    headers = {
        "Cache-Control": "no-store",
        "Content-Disposition": f'attachment; filename="bang-{day}-{table.id[:4]}.json"',
    }
    file = await call.site.workshop.run(lambda: file_of(game, company))
    return Response(file, headers=headers, media_type="application/json")


async def go_on(call: Call) -> wire.Seated:
    wish = await call.body(wire.GoOn)
    table = await call.table()
    game, company = open_game(table), table.company
    call.spend(limits.REPLAYS)
    call.spend(limits.NEW_TABLES)
    token, row = call.new_token()
    practice = await call.site.workshop.run(lambda: gone_on(game, company, wish, token))
    return {"table": (await call.site.hall.create(*practice, row)).id, "token": token}


async def upload(call: Call) -> wire.Seated:
    call.spend(limits.UPLOADS)
    data = await call.raw_body(limits.UPLOAD_BYTES)
    token, row = call.new_token()
    kept = await call.site.workshop.run(lambda: opened(data, token))
    return {"table": (await call.site.hall.create(*kept, row)).id, "token": token}


async def my_games(call: Call) -> list[wire.Listed]:
    held = (await call.body(wire.MyGames)).seats
    call.spend(limits.LISTS)
    return await call.site.hall.store.read(lambda connection: listed_games(connection, held))
