"""Following a cast without reading every sheet again."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from asalto.engine.actor import Cast
from asalto.engine.identity import replaced
from asalto.engine.world import Character

T = TypeVar("T")
S = TypeVar("S")


class Watch(Generic[T, S]):
    """A summary of something read from every sheet. Only the sheets that change are read again."""

    __slots__ = ("_cast", "_left", "_read", "_readings", "_seen", "_summarise", "_summary")

    def __init__(self, cast: Cast, read: Callable[[Character], T], summarise: Callable[[dict[int, T]], S]) -> None:
        self._cast, self._read, self._summarise = cast, read, summarise
        self._left: tuple[Cast, int] | None = None  # an earlier scene's cast, and how many of its changes were seen
        self._seen = 0
        self._read_all()

    def move_to(self, cast: Cast) -> None:
        """Watches another scene's cast from now on."""
        self._left = self._left or (self._cast, self._seen)
        self._cast, self._seen = cast, -1

    def current(self) -> S:
        if self._seen != self._cast.changes:
            if self._left:
                self._arrive(*self._left)
            else:
                self._catch_up(self._cast.changed[self._seen :])
        return self._summary

    def _arrive(self, earlier: Cast, seen: int) -> None:
        if list(self._cast) == list(self._readings):
            self._catch_up(earlier.changed[seen:] + replaced(earlier, self._cast))
        else:
            self._read_all()
        self._left = None

    def _read_all(self) -> None:
        self._seen = self._cast.changes
        self._readings = {id: self._read(sheet) for id, sheet in self._cast.items()}
        self._summary = self._summarise(self._readings)

    def _catch_up(self, ids: list[int]) -> None:
        cast, readings, differs, last = self._cast, self._readings, False, None
        for id in ids:
            if id == last:
                continue
            last = id
            if id not in cast:
                readings.pop(id, None)
                differs = True
            elif (reading := self._read(cast[id])) != readings.get(id, NotImplemented):
                readings[id] = reading
                differs = True
        self._seen = cast.changes
        if differs:
            self._summary = self._summarise(readings)
