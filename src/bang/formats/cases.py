"""Case files: positions with moves to make and the outcome to expect."""

import re
import tomllib
from dataclasses import dataclass

from bang.engine.errors import BadInput
from bang.engine.names import quoted
from bang.formats.fields import located, read_list, read_mapping, read_texts
from bang.formats.position import CASE_KEYS, POSITION_KEYS

EXPECT_KEYS = ("life", "hand", "table", "turn", "asked", "discard_top", "deck_top", "winner")
ENTRY = re.compile(r"\s*(!?)\s*([0-9]{1,3})\s+(\S.*?)\s*")


@dataclass(frozen=True)
class Entry:
    """`SEAT MOVE`, or `!SEAT MOVE` for one that must be refused."""

    seat: int
    move: str
    refused: bool

    def __str__(self) -> str:
        return f"{'!' if self.refused else ''}{self.seat} {self.move}"


@dataclass(frozen=True)
class Case:
    name: str
    position: dict[str, object]
    entries: list[Entry]
    expect: dict[str, object]


def read_cases(text: str) -> list[Case]:
    try:
        document = tomllib.loads(re.sub(r"\r\n?", "\n", text.lstrip("\ufeff")))
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"not valid TOML: {error}") from None
    except (RecursionError, ValueError):
        raise BadInput("not a case file: it is nested too deeply or has a huge number") from None
    tables: list[object] = []
    for key, value in document.items():  # [[case]] and [[Case]] may be mixed
        tables += read_list("[[case]]", read_mapping("a case file", {key: value}, ["case"])["case"])
    if not tables:
        raise BadInput("it has no [[case]] tables")
    return [_read_case(number, table) for number, table in enumerate(tables, 1)]


def _read_case(number: int, table: object) -> Case:
    with located(f"case {number}"):
        fields = read_mapping("a case", table, POSITION_KEYS + CASE_KEYS)
        name = " ".join(str(fields.pop("name", f"case {number}")).split())
        entries = [_read_entry(text) for text in read_texts("moves", fields.pop("moves", []))]
        expect = read_mapping("expect", fields.pop("expect", {}), EXPECT_KEYS)
        return Case(name, fields, entries, expect)


def _read_entry(text: str) -> Entry:
    match = ENTRY.fullmatch(" ".join(text.split()))
    if match is None:
        raise BadInput(f"{quoted(text)} is not SEAT MOVE, as in '0 play bang 1'")
    return Entry(int(match[2]), match[3], bool(match[1]))
