"""The players' names in the `table` part of a saved game."""

import unicodedata
from collections.abc import Mapping

NAME_LENGTH = 40
# Left in, these would reorder the text that follows a name.
DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff")


def read_names(table: Mapping[str, object], players: int) -> list[str | None]:
    """A name or None for each seat. Names only decorate, so a bad one is mended or dropped."""
    names = table.get("names")
    listed = names[:players] if isinstance(names, list) else []
    return [_plain(name) for name in listed] + [None] * (players - len(listed))


def _plain(name: object) -> str | None:
    if not isinstance(name, str):
        return None
    letters = (
        letter
        for letter in unicodedata.normalize("NFC", " ".join(name.split())[: 4 * NAME_LENGTH])
        if unicodedata.category(letter) not in ("Cc", "Cs") and letter not in DIRECTION_MARKS
    )
    line = "".join(letters).strip()[:NAME_LENGTH].strip()
    return None if {unicodedata.category(letter) for letter in line} <= {"Cf", "Zs"} else line
