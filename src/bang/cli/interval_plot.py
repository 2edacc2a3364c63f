"""An arena run's gains and intervals as an SVG picture."""

import math
from collections.abc import Iterator
from html import escape
from pathlib import Path

from bang.cli.ratings import Row, margin_text, scope, sections, title
from bang.cli.style import words
from bang.engine.errors import BadInput
from bang.sim.arena.gain import Gain
from bang.sim.arena.run import Run

WIDTH, MARGIN = 760, 36
LEFT, RIGHT, TOP = 150, 590, 100  # of the plotting area
ROW, GAP = 30, 16
TITLE_LETTERS = 50  # that fit at full size
PAPER, BAND, GRID, INK, MUTED = "#fbf6ea", "#f1e7d0", "#e0d4b8", "#2e2218", "#75654f"
VERDICT_COLOURS = {1: "#2f7549", 0: "#857660", -1: "#b03a2e"}


def check_plot_file(path: Path, progress_file: Path | None) -> None:
    """Refuse before a long run what would fail after it."""
    if path.suffix.lower() != ".svg":
        raise BadInput(f"{path}: the plot is SVG, so its name must end in .svg")
    if path.is_dir() or not path.parent.is_dir():
        raise BadInput(f"{path}: the plot needs a file in a folder that exists")
    if progress_file is not None and path.resolve() == progress_file.resolve():
        raise BadInput(f"{path}: the plot and the progress need a file each")


def write_plot(path: Path, run: Run) -> None:
    try:
        path.write_text("\n".join(_picture(run)) + "\n", encoding="utf-8")
    except OSError as error:
        raise BadInput(f"{path}: cannot write it: {error.strerror}") from None


class Axis:
    """Round ticks that span zero and every interval."""

    def __init__(self, gains: list[Gain]) -> None:
        ends = [0.0, *(end for gain in gains for end in _ends(gain))]
        low, high = (min(ends), max(ends)) if any(ends) else (-1.0, 1.0)
        step = next(step for step in (0.5, 1, 2, 5, 10, 20, 25) if high - low <= 8 * step)
        self.ticks = [n * step for n in range(math.floor(low / step), math.ceil(high / step) + 1)]

    def x(self, points: float) -> float:
        share = (points - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return round(LEFT + share * (RIGHT - LEFT), 1)


def _ends(gain: Gain) -> tuple[float, float]:
    margin = gain.margin or 0.0
    return max(-100.0, gain.mean - margin), min(100.0, gain.mean + margin)


def _picture(run: Run) -> Iterator[str]:
    groups = sections(run.tally)
    rows: list[tuple[int, Row]] = []
    for index, group in enumerate(groups):
        for row in group:
            rows.append((TOP + len(rows) * ROW + index * GAP + ROW // 2, row))
    axis = Axis([gain for _, (_, _, gain) in rows])
    bottom = rows[-1][0] + ROW // 2 + 6
    height = bottom + 72
    heading = title(run)

    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}"'
        f' viewBox="0 0 {WIDTH} {height}" role="img" font-family="Georgia, Cambria, serif">'
    )
    yield f"<title>{escape(heading)}</title>"
    yield f'<rect width="{WIDTH}" height="{height}" rx="12" fill="{PAPER}"/>'
    size = round(23 * min(1.0, TITLE_LETTERS / len(heading)))
    yield _text(MARGIN, 48, heading, size, INK, bold=True)
    yield _text(MARGIN, 72, scope(run), 14, MUTED)
    yield (
        f'<rect x="{MARGIN - 12}" y="{TOP - 3}" width="{WIDTH - 2 * MARGIN + 24}"'
        f' height="{ROW + 6}" rx="6" fill="{BAND}"/>'
    )
    for tick in axis.ticks:
        x, colour = axis.x(tick), GRID if tick else INK
        yield f'<path d="M{x} {TOP - 8}V{bottom}" stroke="{colour}"/>'
        yield _text(x, bottom + 19, f"{tick:+g}" if tick else "0", 13, MUTED, "middle")
    yield _text((LEFT + RIGHT) / 2, bottom + 46, words("arena-axis"), 14, MUTED, "middle")
    for index, (y, (label, _, gain)) in enumerate(rows):
        yield from _row(axis, y, label, gain, main=index == 0)
    yield "</svg>"


def _row(axis: Axis, y: int, label: str, gain: Gain, main: bool) -> Iterator[str]:
    colour = VERDICT_COLOURS[gain.verdict]
    low, high = map(axis.x, _ends(gain))
    yield _text(MARGIN, y + 5, label, 15, INK, bold=main)
    yield (
        f'<path d="M{low} {y}H{high}" stroke="{colour}" stroke-opacity="0.5"'
        f' stroke-width="{8 if main else 6}"/>'
    )
    yield (
        f'<circle cx="{axis.x(gain.mean)}" cy="{y}" r="{7.5 if main else 6}" fill="{colour}"'
        f' stroke="{PAPER}" stroke-width="1.5"/>'
    )
    yield _text(RIGHT + 74, y + 5, f"{gain.mean:+.1f}", 15, colour, "end", bold=True)
    yield _text(RIGHT + 84, y + 5, margin_text(gain), 14, MUTED)


def _text(
    x: float, y: int, text: str, size: int, colour: str, anchor: str = "start", bold: bool = False
) -> str:
    weight = ' font-weight="bold"' if bold else ""
    return (
        f'<text x="{x}" y="{y}" font-size="{size}" fill="{colour}" text-anchor="{anchor}"{weight}>'
        f"{escape(text)}</text>"
    )
