"""Reading format 1. Its history stays on disk as it was: the log reads the same, and undo converts the changes."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from asalto.engine import Refusal
from asalto.engine.codec import Document
from asalto.storage import records
from asalto.storage.differences import Change, apply, differences
from asalto.storage.migrations import format_2
from asalto.storage.records import Page, Position, Upgrade

Changes = tuple[Change, ...]


class Head(Struct, frozen=True):
    world: Document
    pending: dict[str, Any] | None
    segments: list[int]
    next_segment: int
    at: Position
    steps: list[Raw]


class _Step(Struct):
    changes: Changes = ()


def upgrade(old: Head, origin: str, read: Callable[[str], list[Changes]]) -> Upgrade:
    """One pass back to the first state, and one forward. The old head is to be kept as the page called `origin`.

    Raises ValueError if the head is damaged.
    """
    files = [*(f"{number:06}" for number in old.segments), origin]
    records.check_position(old.at, Position(len(old.segments), len(old.steps)))
    records.decode(old.steps)
    pages: dict[int, list[Changes]] = {}
    obstacle = None
    for indexes in (range(old.at.page - (not old.at.offset), -1, -1), range(old.at.page, len(files))):
        try:
            for index in indexes:
                pages[index] = read(files[index])
        except Refusal as refusal:
            obstacle = obstacle or refusal
    places = [Position(index, offset) for index in sorted(pages) for offset in range(len(pages[index]))]
    past = [place for place in places if place < old.at]
    first = old.world
    for index, offset in reversed(past):
        with suppress(ValueError):
            first = apply(first, pages[index][offset], backwards=True)
    states = _States()
    with suppress(ValueError):
        states.go_to(first)
    for index, offset in past:
        pages[index][offset] = states.step(pages[index][offset])
    world = states.go_to(old.world)  # which may have been edited by hand
    for index, offset in places[len(past) :]:
        pages[index][offset] = states.step(pages[index][offset])
    at = Position(len(files), 0) if old.at == (len(old.segments), len(old.steps)) else old.at
    head = records.Head(world, old.pending, [*map(Page, files)], old.next_segment, at, [], origin=origin)
    return Upgrade(head, {files[index]: changes for index, changes in pages.items()}, obstacle)


_STEP = msgspec.json.Decoder(_Step)


def changes(steps: list[Raw]) -> list[Changes]:
    """Format 1 wrote 0 where a whole value was replaced."""
    return [tuple([replace(each, at=each.at or None) for each in _STEP.decode(step).changes]) for step in steps]


class _States:
    """Follows a campaign forward in both formats, converting only the characters that each step touches."""

    def __init__(self) -> None:
        self._old: Document = {}
        self._new: Document = {}
        self._sheets: Document = {}

    def go_to(self, old: Document) -> Document:
        known = self._old.get("characters", {})
        try:
            sheets = {
                id: self._sheets[id] if sheet is known.get(id) else format_2.character(sheet)
                for id, sheet in old.get("characters", {}).items()
            }
            new = format_2.world({**old, "characters": sheets} if sheets else old, self._new)
        except (LookupError, TypeError, AttributeError) as error:
            raise ValueError(f"`$.world`: {error!r}") from error
        self._old, self._new, self._sheets = old, new, sheets
        return new

    def step(self, changes: Changes) -> Changes:
        """Changes that an edit by hand has left with no place are kept, and undo stops at them as it did before."""
        before = self._new
        try:
            return tuple(differences(before, self.go_to(apply(self._old, changes, backwards=False))))
        except ValueError:
            return changes
