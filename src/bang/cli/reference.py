"""Explaining cards, characters, roles and rules, for `?` and `bang rules`."""

from collections.abc import Iterable

from rich.text import Text

from bang.cli.screen import Screen
from bang.cli.style import BORDERS, BRASS, FAINT, ROLE_COLOURS, hanging, painted, words
from bang.cli.typed import matching, without_face
from bang.engine.catalog import full_catalog
from bang.engine.names import choose_name
from bang.engine.roles import ROLES
from bang.engine.view import View
from bang.text import help_of, name_of, render
from bang.text.names import face_of

TOPICS = ("turn", "distance", "range", "life", "table")
ALIASES = {"colt": "range", "colt-45": "range", "weapon": "range", "table-cards": "table"}
TERM_WIDTH = 17


def explain(screen: Screen, text: str) -> list[Text]:
    """All about whatever the text names or begins. Raises `BadInput` if that is nothing."""
    catalog = full_catalog()
    known = [*catalog.kinds, *catalog.dealt, *ROLES, *TOPICS, *ALIASES]
    found = matching(without_face(text), known) or [choose_name("name", text, known)]
    lines: list[Text] = []
    for name in dict.fromkeys(ALIASES.get(each, each) for each in found):
        lines += _entry(screen, name)
        if name in catalog.kinds:
            faces = [face_of(card) for card in catalog.copies(name)]
            lines += _row(screen, Text(), words("rules-copies", count=len(faces), faces=faces))
        elif name in catalog.characters:
            life = catalog.characters[name].life
            lines += _row(screen, Text(), words("rules-life", count=life, sheriff=life + 1))
    return lines


def rulebook(screen: Screen) -> list[Text]:
    catalog = full_catalog()
    lines = _section(screen, "rules-basics", TOPICS) + _section(screen, "rules-roles", ROLES)
    for border in BORDERS:
        names = [name for name, kind in catalog.kinds.items() if kind.border == border]
        lines += _section(screen, f"rules-{border}", names)
    return (lines + _section(screen, "help-characters", catalog.dealt))[1:]


def table_help(screen: Screen, view: View) -> list[Text]:
    """The cards and characters in sight, and what can be typed."""
    cards = [card for seat in view.seats for card in (*seat.table, *(seat.hand or ()))]
    living = [seat for seat in view.seats if seat.alive]
    other = next(seat for seat in living if seat.seat != view.seat)
    example = words("help-move-example", name=other.character.split("-")[0])
    lines = _section(screen, "help-cards", dict.fromkeys(c.name for c in [*cards, *view.aside]))
    lines += _section(screen, "help-characters", [seat.character for seat in living])
    lines += _section(screen, "help-typing", [])
    commands = {"1": "number", example: "move", "? beer": "explain", "log": "log", "quit": "quit"}
    for typed, message in commands.items():
        lines += _row(screen, Text(typed, "bold"), words(f"help-{message}"))
    return lines


def _section(screen: Screen, heading: str, names: Iterable[str]) -> list[Text]:
    entries = [line for name in names for line in _entry(screen, name)]
    return [Text(), Text(words(heading), f"bold {BRASS}"), *entries]


def _entry(screen: Screen, name: str) -> list[Text]:
    term = painted(name_of(name), f"bold {ROLE_COLOURS.get(name, '')}")
    return _row(screen, term, render(help_of(name)))


def _row(screen: Screen, term: Text, meaning: str) -> list[Text]:
    lead = Text.assemble("  ", term, " " * max(TERM_WIDTH - term.cell_len, 1))
    return hanging(screen.console, lead, Text(meaning, "" if term else FAINT), screen.width)
