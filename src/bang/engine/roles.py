"""The roles and their victories."""

from __future__ import annotations

from typing import Final

from bang.engine.errors import BadInput
from bang.engine.state import State

SHERIFF: Final = "sheriff"
DEPUTY: Final = "deputy"
OUTLAW: Final = "outlaw"
RENEGADE: Final = "renegade"
ROLES: Final = (SHERIFF, DEPUTY, OUTLAW, RENEGADE)

SIDES: Final = ("law", "outlaws", "renegade")
SIDE_OF: Final = {SHERIFF: "law", DEPUTY: "law", OUTLAW: "outlaws", RENEGADE: "renegade"}

MIN_PLAYERS: Final = 4
MAX_PLAYERS: Final = 7
# A table of n players is dealt the first n of these.
DEALING_ORDER: Final = [SHERIFF, RENEGADE, OUTLAW, OUTLAW, DEPUTY, OUTLAW, DEPUTY]


def roles_for(players: int) -> list[str]:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise BadInput(f"a game takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
    return DEALING_ORDER[:players]


def winning_side(game: State) -> str | None:
    """Who has won, judging by who is alive (B42 to B46)."""
    living = [player.role for player in game.players if player.alive]
    if SHERIFF not in living:
        return "renegade" if living == [RENEGADE] else "outlaws"
    return None if OUTLAW in living or RENEGADE in living else "law"


def winning_seats(game: State) -> list[int]:
    return [player.seat for player in game.players if SIDE_OF[player.role] == game.winner]
