"""A simulation's progress and results."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.table import Table
from rich.text import Text

from bang.cli.streams import printable
from bang.cli.style import BRASS, FAINT, GREEN, RED, ROLE_COLOURS, new_console, words
from bang.engine.roles import SIDES
from bang.sim.simulate import Summary
from bang.text import render, side_of

BAR_WIDTH = 36
REDRAW_SECONDS = 0.1
SIDE_COLOURS = {"law": BRASS, "outlaws": RED, "renegade": ROLE_COLOURS["renegade"]}


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[int], None] | None]:
    """A callback that draws a bar on stderr, or None where that is not a terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    # No refreshing thread: the workers may be forked from this process.
    with Progress(
        words("simulate-progress"),
        BarColumn(complete_style=BRASS, finished_style=GREEN),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
    ) as progress:
        task = progress.add_task("", total=games)
        due = 0.0

        def advance(done: int) -> None:
            nonlocal due
            if time.monotonic() >= due:
                due = time.monotonic() + REDRAW_SECONDS
                progress.update(task, completed=done, refresh=True)

        yield advance


def show_summary(summary: Summary, players: int, bot: str) -> None:
    console = new_console()
    title = words("simulate-title", count=summary.games, players=players, bot=printable(bot))
    console.print(Text(title, "bold"))
    table = Table.grid(padding=(0, 2))
    for justify in ("left", "right", "right", "left"):
        table.add_column(justify=justify)
    for side in SIDES:
        wins = summary.wins.get(side, 0)
        share = wins / max(summary.games, 1)
        bar = Text("█" * round(share * BAR_WIDTH), SIDE_COLOURS[side])
        table.add_row(f"  {render(side_of(side))}", f"{wins:,}", f"{share:.1%}", bar)
    console.print(table)
    totals = words("simulate-totals", decisions=summary.decisions, seconds=f"{summary.seconds:.2f}")
    console.print(Text(totals, FAINT))
    if summary.unfinished:
        console.print(words("simulate-unfinished", count=summary.unfinished))
    if summary.interrupted:
        console.print(words("simulate-interrupted"))
