"""The steps of a campaign, in pages: sealed segments, then the head's own."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct

from asalto.atomic import make_folder
from asalto.engine.messages import Event, Refusal
from asalto.files import reason
from asalto.storage.database import Database, NewerFormat
from asalto.storage.differences import Change

PAGE_BYTES = 48_000
EVENTS_PER_STEP = 200
PAGES_CACHED = 8
LOST = 0  # stands in for a segment that could not be read when history branched from it


class Step(Struct, frozen=True, omit_defaults=True):
    """One command. One with many events is kept in `parts`, and the last part has the changes."""

    line: str = ""
    events: tuple[Event, ...] = ()
    changes: tuple[Change, ...] = ()
    part: int = 1
    parts: int = 1


class Segment(Struct, frozen=True):
    number: int
    steps: list[Raw]


class Position(NamedTuple):
    """Between two steps."""

    page: int
    offset: int


_STEP = msgspec.json.Decoder(Step)


def split(line: str, events: Sequence[Event], changes: Sequence[Change]) -> list[Step]:
    chunks = [tuple(events[start : start + EVENTS_PER_STEP]) for start in range(0, len(events) or 1, EVENTS_PER_STEP)]
    last = len(chunks)
    return [Step(line, chunk, tuple(changes) * (part == last), part, last) for part, chunk in enumerate(chunks, 1)]


def encode(step: Step) -> Raw:
    return Raw(msgspec.json.encode(step))


class Pages:
    """Reads and writes segments. Once sealed, a segment never changes and its number is never used again."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder / "history"
        self.steps = lru_cache(PAGES_CACHED)(self._read_steps)

    def path(self, number: int) -> Path:
        return self.folder / f"{number:06}.json"

    def segment(self, number: int) -> Segment:
        try:
            segment = Database(self.path(number), "segment", existing=True).get(Segment)
        except (OSError, ValueError, NewerFormat) as error:
            raise self.damaged(number, error) from error
        if segment.number != number:
            raise self.damaged(number, ValueError(f"`number` = {segment.number}"))
        return segment

    def _read_steps(self, number: int) -> list[Step]:
        try:
            return decode(self.segment(number).steps)
        except ValueError as error:
            raise self.damaged(number, error) from error

    def readable_steps(self, number: int) -> list[Step]:
        """For the log, where a damaged segment is one step that says so."""
        try:
            return self.steps(number)
        except Refusal as damage:
            return [Step(events=(Event(damage.message.key, damage.message.args, secret=True),))]

    def damaged(self, number: int, error: Exception) -> Refusal:
        return Refusal("history.damaged", file=str(self.path(number)), why=reason(error))

    def seal(self, encoded: Sequence[Raw], first_number: int) -> list[int]:
        """Writes the steps as segments, and returns their numbers."""
        make_folder(self.folder)
        numbers: list[int] = []
        start = size = 0
        for end, raw in enumerate(encoded, 1):
            size += len(raw)
            if size > PAGE_BYTES or end == len(encoded):
                number = first_number + len(numbers)
                segment = Segment(number, list(encoded[start:end]))
                Database(self.path(number), "segment", existing=False).put(segment)
                numbers.append(number)
                start, size = end, 0
        return numbers


def decode(encoded: Sequence[Raw]) -> list[Step]:
    try:
        return [_STEP.decode(raw) for raw in encoded]
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from error
