"""Something to say, before it is in any language."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from msgspec import Struct

Arg: TypeAlias = "str | int | Phrase | Sequence[Arg]"


class Phrase(Struct, frozen=True):
    """A message's id and arguments. A list reads "a, b and c"."""

    id: str
    args: Mapping[str, Arg] = {}

    def to_dict(self) -> dict[str, Any]:
        """JSON data, from which a client with the same catalogues renders the same words."""
        return {"id": self.id, "args": {key: _data(arg) for key, arg in self.args.items()}}


def _data(arg: Arg) -> object:
    if isinstance(arg, Phrase):
        return arg.to_dict()
    return arg if isinstance(arg, str | int) else [_data(item) for item in arg]
