"""An append-only list whose copies share their past."""

from __future__ import annotations

from typing import Final, Generic, TypeVar, final

T = TypeVar("T")


@final
class Log(Generic[T]):
    """The first `start` items are the parent's; the rest are in `recent`."""

    def __init__(self, parent: Log[T] | None = None, start: int = 0) -> None:
        self.parent: Final = parent
        self.start: Final = start
        self.recent: Final[list[T]] = []

    def size(self) -> int:
        return self.start + len(self.recent)

    def fork(self) -> Log[T]:
        """An independent log with the same items, made in constant time."""
        return Log(self if self.recent else self.parent, self.size())

    def since(self, first: int) -> list[T]:
        """The items from index `first` on."""
        if first >= self.start:
            return self.recent[first - self.start :]
        pieces: list[list[T]] = []
        log: Log[T] | None = self
        end = self.size()
        while log is not None and end > first:
            pieces.append(log.recent[max(first - log.start, 0) : end - log.start])
            end = log.start
            log = log.parent
        return [item for piece in reversed(pieces) for item in piece]
