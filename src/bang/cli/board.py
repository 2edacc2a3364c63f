"""The table as one seat sees it. Everything here is drawn from a `View`."""

from collections import Counter
from enum import IntEnum

from rich import box
from rich.console import Console, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from bang.cli.style import (
    BORDERS,
    BRASS,
    FAINT,
    GREEN,
    RED,
    ROLE_COLOURS,
    WOOD,
    hanging,
    painted,
    rows_of,
    words,
)
from bang.engine.cards import Card
from bang.engine.kinds import Weapon
from bang.engine.view import SeatView, View
from bang.text import Names, card_of, goal_of, help_of, name_of, render, seat_names
from bang.text.phrase import Phrase

ABILITIES_WIDTH = 130  # from here on there is room for every character's ability


class Fit(IntEnum):
    """How hard the table is squeezed. Each step saves rows on the one before."""

    FRAMED = 0  # the hand is drawn as cards
    LISTED = 1
    TIGHT = 2  # narrow gaps, no reminder of the ability, and the hand by name alone
    CUT = 3  # one row a seat, whatever that cuts off, and no reminder of the goal


def names_in(view: View) -> Names:
    return seat_names([seat.character for seat in view.seats])


def name_at(view: View, seat: int) -> str:
    name = names_in(view)[seat]
    return render(name) if isinstance(name, Phrase) else name


def board(view: View, width: int, fit: Fit = Fit.LISTED) -> RenderableType:
    """The seats in order of play, from the viewer's."""
    abilities = width >= ABILITIES_WIDTH and fit < Fit.TIGHT
    measured = any(seat.distance is not None for seat in view.seats)
    padding = (0, 2 if fit < Fit.TIGHT else 1, 0, 0)
    table = Table(box=None, pad_edge=False, padding=padding, expand=True, header_style=FAINT)
    table.add_column(Text(f"  {words('player')}"), no_wrap=True)
    table.add_column(Text(words("role")), no_wrap=True)
    table.add_column(Text(words("life")), no_wrap=True)
    table.add_column(Text(words("cards")), no_wrap=True, justify="center")
    if measured:
        table.add_column(Text(words("distance")), no_wrap=True, justify="center")
    cut = fit is Fit.CUT
    table.add_column(
        Text(words("in-play")), ratio=1, no_wrap=cut, overflow="ellipsis" if cut else "fold"
    )
    if abilities:
        table.add_column(Text(words("ability")), ratio=2, style=FAINT)
    first = view.seat or 0
    for seat in view.seats[first:] + view.seats[:first]:
        cells = [_name(view, seat), _role(seat), _life(seat)]
        cells.append(Text(str(seat.hand_size) if seat.alive else ""))
        if measured:
            cells.append(_distance(view, seat))
        cells.append(_in_play(seat))
        if abilities:
            cells.append(Text(render(help_of(seat.character)) if seat.alive else ""))
        table.add_row(*cells)
    return Panel(
        table,
        box.ROUNDED,
        title=Text(words("title"), f"bold {BRASS}"),
        title_align="left",
        subtitle=_piles(view),
        subtitle_align="right",
        border_style=WOOD,
        width=width,
    )


def _name(view: View, seat: SeatView) -> Text:
    marker = "★ " if seat.seat in view.winners else "  "
    if view.winner is None and seat.seat == view.turn:
        marker = "▶ "
    style = FAINT if not seat.alive else "bold" if seat.seat == view.seat else ""
    return Text.assemble((marker, BRASS), (name_at(view, seat.seat), style))


def _role(seat: SeatView) -> Text:
    if seat.role is None:
        return Text("?", FAINT)
    return Text(render(name_of(seat.role)), ROLE_COLOURS[seat.role])


def _life(seat: SeatView) -> Text:
    if not seat.alive:
        return Text(words("out"), FAINT)
    life = max(seat.life, 0)
    bullets = ("●" * life, RED if life == 1 else BRASS)
    return Text.assemble(bullets, ("○" * (seat.max_life - life), FAINT))


def _distance(view: View, seat: SeatView) -> Text:
    if seat.seat == view.seat:
        return Text(words("you"), "bold")
    if seat.distance is None or view.seat is None:
        return Text()
    in_range = seat.distance <= view.seats[view.seat].reach
    return Text(str(seat.distance), f"bold {GREEN}" if in_range else FAINT)


def _in_play(seat: SeatView) -> Text:
    return Text(", ").join(_laid(card) for card in seat.table)


def _laid(card: Card) -> Text:
    name = render(name_of(card.name))
    if isinstance(card.kind, Weapon):
        name = words("weapon", name=name, range=card.kind.weapon_range)
    return Text(name, RED if card.kind.start_order else BORDERS[card.kind.border])


def _piles(view: View) -> Text:
    if not view.discard:
        return Text(words("piles-no-discard", deck=view.deck_size))
    return painted(words("piles", deck=view.deck_size, top=card_of(view.discard[0])))


def identity(console: Console, view: View, width: int, fit: Fit) -> list[Text]:
    """The viewer's goal and ability."""
    me = view.seats[view.seat] if view.seat is not None else None
    if me is None or me.role is None or fit is Fit.CUT:
        return []
    role = (words("heading", name=name_of(me.role)), f"bold {ROLE_COLOURS[me.role]}")
    name = (words("heading", name=name_at(view, me.seat)), "bold")
    goal = Text.assemble(role, " ", render(goal_of(me.role)))
    ability = Text.assemble(name, " ", render(help_of(me.character)))
    shown = [goal] if width >= ABILITIES_WIDTH or fit is Fit.TIGHT else [goal, ability]
    return [line for text in shown for line in hanging(console, Text("  "), text, width)]


def hand(view: View, width: int, fit: Fit) -> list[Text]:
    """The viewer's cards: each in a frame, or where rows are scarce in a plain list."""
    cards = view.seats[view.seat].hand if view.seat is not None else None
    lead = Text.assemble("  ", (words("heading", name=words("hand")), "bold"), " ")
    if not cards:
        return [lead + Text(words("hand-empty"), FAINT)]
    faces = [painted(card_of(card)) for card in cards] if fit < Fit.TIGHT else _counted(cards)
    if fit is Fit.FRAMED:
        return _frames(cards, faces, width)
    rows = rows_of(faces, width - lead.cell_len, gap=3)
    leads = [lead] + [Text(" " * lead.cell_len)] * len(rows)
    dot = Text(" · ", FAINT)
    return [start + dot.join(row) for start, row in zip(leads, rows, strict=False)]


def _counted(cards: tuple[Card, ...]) -> list[Text]:
    counts = Counter(render(name_of(card.name)) for card in cards)
    return [painted(name if count == 1 else f"{name} x{count}") for name, count in counts.items()]


def _frames(cards: tuple[Card, ...], faces: list[Text], width: int) -> list[Text]:
    colours = iter([BORDERS[card.kind.border] for card in cards])
    lines: list[Text] = []
    for row in rows_of(faces, width - 6, gap=4):
        top, middle, bottom = Text("  "), Text("  "), Text("  ")
        for face, colour in zip(row, colours, strict=False):
            edge = "─" * (face.cell_len + 2)
            top.append(f"╭{edge}╮", colour)
            middle.append_text(Text.assemble(("│ ", colour), face, (" │", colour)))
            bottom.append(f"╰{edge}╯", colour)
        lines += [top, middle, bottom]
    return lines
