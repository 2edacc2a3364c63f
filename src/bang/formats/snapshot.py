"""A state as stored data: exact, with its pending frames and its generator."""

from typing import Annotated

from msgspec import Meta, Struct

from bang.engine.cards import Card
from bang.engine.catalog import Catalog
from bang.engine.deal import seated
from bang.engine.effects import Effect
from bang.engine.errors import BadInput
from bang.engine.frames import STEPS, Frame
from bang.engine.moves import Move
from bang.engine.names import choose_name
from bang.engine.picks import Pick
from bang.engine.rng import KEY_BYTES, KeyedRng, Rng
from bang.engine.roles import ROLES, SIDES, winning_side
from bang.engine.state import State, Wound
from bang.engine.turn import TurnStep
from bang.engine.view import texts
from bang.formats.fields import located, read_number
from bang.formats.soundness import check_cards, check_roles, check_seat

MAX_FRAMES = 200
Count = Annotated[int, Meta(ge=0, le=999)]


class SeatData(Struct):
    role: str
    character: str
    alive: bool
    life: Annotated[int, Meta(ge=-99)]
    max_life: Count
    hand: list[str]
    table: list[str]


class FrameData(Struct, omit_defaults=True):
    step: str
    seat: int
    count: Count
    cause: str = ""
    source: int | None = None
    used: tuple[str, ...] = ()


class WoundData(Struct):
    seat: int
    amount: Count
    source: int | None


class RngData(Struct, omit_defaults=True):
    # Hexadecimal, since many JSON readers round large numbers.
    state: Annotated[str, Meta(pattern="^[0-7][0-9a-fA-F]{15}$")]
    key: Annotated[str, Meta(pattern=f"^[0-9a-fA-F]{{{2 * KEY_BYTES}}}$")] | None = None


class Snapshot(Struct):
    """Piles are listed top first, and the stack of frames bottom first."""

    seats: list[SeatData]
    deck: list[str]
    discard: list[str]
    aside: list[str]
    turn: int
    bangs: Count
    stack: Annotated[list[FrameData], Meta(min_length=1, max_length=MAX_FRAMES)]
    wounds: list[WoundData]
    winner: str | None
    rng: RngData


def take_snapshot(game: State) -> Snapshot:
    stack = []
    frame: Frame | None = game.top
    while frame is not None:
        used = tuple(effect.name for effect in frame.used)
        stack.append(
            FrameData(
                frame.step.name, frame.seat, frame.count, frame.cause.name, frame.source, used
            )
        )
        frame = frame.below
    return Snapshot(
        seats=[
            SeatData(
                p.role, p.character.name, p.alive, p.life, p.max_life, texts(p.hand), texts(p.table)
            )
            for p in game.players
        ],
        deck=texts(reversed(game.deck)),
        discard=texts(reversed(game.discard)),
        aside=texts(game.aside),
        turn=game.turn,
        bangs=game.bangs,
        stack=stack[::-1],
        wounds=[WoundData(wound.seat, wound.amount, wound.source) for wound in game.wounds],
        winner=game.winner,
        rng=RngData(
            f"{game.rng.state:016x}", game.rng.key.hex() if isinstance(game.rng, KeyedRng) else None
        ),
    )


def restore_snapshot(catalog: Catalog, data: Snapshot) -> State:
    roles = [choose_name("role", seat.role, ROLES) for seat in data.seats]
    check_roles(roles)
    counter = int(data.rng.state, 16)
    rng = Rng(counter) if data.rng.key is None else KeyedRng(bytes.fromhex(data.rng.key), counter)
    game = seated(catalog, roles, [catalog.character(seat.character) for seat in data.seats], rng)
    for player, seat in zip(game.players, data.seats, strict=True):
        with located(f"seat {player.seat}"):
            player.alive = seat.alive
            player.max_life = seat.max_life
            player.life = read_number("life", seat.life, -99, seat.max_life if seat.alive else 0)
            player.hand = stored_cards(catalog, seat.hand)
            player.table = tuple(stored_cards(catalog, seat.table))
            check_seat(player)
        game.refresh(player)
    game.close_ranks()
    game.deck = stored_cards(catalog, data.deck)[::-1]
    game.discard = stored_cards(catalog, data.discard)[::-1]
    game.aside = tuple(stored_cards(catalog, data.aside))
    check_cards(game)
    game.turn = stored_seat(game, data.turn)
    game.bangs = data.bangs
    game.winner = None if data.winner is None else choose_name("winner", data.winner, SIDES)
    game.wounds = tuple(
        Wound(stored_seat(game, wound.seat), wound.amount, stored_seat_or_none(game, wound.source))
        for wound in data.wounds
    )
    _restore_stack(game, data.stack)
    if game.winner is None:
        _check_can_go_on(game)
    return game


def stored_cards(catalog: Catalog, names: list[str]) -> list[Card]:
    return [catalog.cards.get(name) or catalog.copies(name)[0] for name in names]


def stored_seat(game: State, seat: int) -> int:
    return read_number("a seat", seat, 0, len(game.players) - 1)


def stored_seat_or_none(game: State, seat: int | None) -> int | None:
    return None if seat is None else stored_seat(game, seat)


def stored_effect(catalog: Catalog, name: str) -> Effect:
    return catalog.effects[choose_name("card or character", name, catalog.effects)]


def _restore_stack(game: State, stack: list[FrameData]) -> None:
    below: Frame | None = None
    for data in stack:
        step = STEPS[choose_name("step", data.step, STEPS)]
        if isinstance(step, TurnStep) != (below is None) or (not below and data.seat != game.turn):
            raise BadInput(f"the pending step {step.name!r} is out of place")
        game.top = below = Frame(
            step,
            stored_seat(game, data.seat),
            stored_effect(game.catalog, data.cause),
            data.count,
            stored_seat_or_none(game, data.source),
            tuple(stored_effect(game.catalog, name) for name in data.used),
            below,
        )


def _check_can_go_on(game: State) -> None:
    wounded = [wound.seat for wound in game.wounds]
    if any(p.alive and p.life <= 0 and p.seat not in wounded for p in game.players):
        raise BadInput("a player has no life left, and no wound")
    if not game.living or (not wounded and winning_side(game) is not None):
        raise BadInput("the game is decided, but names no winner")
    if bool(game.aside) != isinstance(game.top.step, Pick) or not game.moves():
        raise BadInput("the game is not at a decision")
    if game.top.below is not None:
        try:
            for move in game.moves():
                _finish_effect(game.copy(), move)
        except (AssertionError, IndexError, NotImplementedError):
            raise BadInput("its pending steps do not fit together") from None


def _finish_effect(game: State, move: Move) -> None:
    """Only a step knows what it needs of its frame, so stored frames are tried out."""
    game.play(move)
    for _ in range(MAX_FRAMES):
        if game.winner is not None or game.top.below is None:
            return
        game.play(game.moves()[0])
