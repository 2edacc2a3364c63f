"""Checking the arguments that the environments share."""

from bang.engine.catalog import catalog_for
from bang.engine.errors import BadInput
from bang.engine.names import quoted, whole_number
from bang.engine.roles import roles_for
from bang.env.core.faces import SEATS, SETS

MAX_DECISIONS = 20_000
FEWEST_SEATS = 4
LARGEST_COUNT = 2**31 - 1


def checked_table(players: object, sets: object) -> int:
    """The number of players, given that version 1 covers the table."""
    count = len(roles_for(whole_number("players", players)))
    if catalog_for(sets).sets != SETS or not FEWEST_SEATS <= count <= SEATS:
        raise BadInput(f"version 1 covers the base set and {FEWEST_SEATS} to {SEATS} players")
    return count


def checked_count(what: str, value: object) -> int:
    count = whole_number(what, value)
    if not 1 <= count <= LARGEST_COUNT:
        raise BadInput(f"{what} must be from 1 to {LARGEST_COUNT:,}, not {quoted(count)}")
    return count


def checked_seed(value: object) -> int:
    seed = whole_number("the seed", value)
    if seed < 0:
        raise BadInput(f"the seed must be 0 or more, not {quoted(seed)}")
    return seed
