"""A campaign as it is on disk, for reading. Reading takes no lock and writes nothing."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec import Raw, Struct

from asalto.engine.codec import NOTHING, Check, Document
from asalto.engine.messages import Refusal
from asalto.files import reason
from asalto.storage import history
from asalto.storage.database import FORMAT, Database, NewerFormat
from asalto.storage.history import Pages, Position, Step

HEAD = "campaign.json"
LAST_GOOD = "last-good.json"


class Head(Struct, frozen=True):
    world: Document
    pending: dict[str, Any] | None  # the open question's command and answers
    segments: list[int]
    next_segment: int
    at: Position  # what lies beyond it has been undone
    steps: list[Raw]


class Damaged(Refusal):
    """The head cannot be read. `recoverable` says whether the last good copy can."""

    recoverable = False


class Saved:
    def __init__(self, folder: Path, check: Check, file: str = HEAD) -> None:
        self.folder = folder
        self.check = check
        self.pages = Pages(folder)
        path = folder / file
        try:
            self.database = Database(path, "campaign", existing=True)
            self.head = self.database.get(Head)
            self.world = NOTHING.read(self.head.world, check)
            self.recent = history.decode(self.head.steps)
            _check_position(self.head)
        except NewerFormat as newer:
            raise Refusal("save.newer", file=str(path), format=newer.args[0], known=FORMAT) from newer
        except (FileNotFoundError, ValueError) as error:
            raise self._damaged(path, error) from error
        except OSError as error:
            raise Refusal("file.unreadable", file=str(path), why=reason(error)) from error

    def _damaged(self, path: Path, error: Exception) -> Damaged:
        recoverable = path.name == HEAD and _opens(self.folder, self.check, LAST_GOOD)
        key = "save.damaged" if recoverable else "save.damaged.no-copy"
        damaged = Damaged(key, file=str(path), why=reason(error), name=self.name)
        damaged.recoverable = recoverable
        return damaged

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def is_blank(self) -> bool:
        return not (self.head.steps or self.head.segments or self.head.pending)

    def page(self, index: int) -> list[Step]:
        segments = self.head.segments
        return self.pages.steps(segments[index]) if index < len(segments) else self.recent

    def steps_back(self) -> Iterator[tuple[Position, Step]]:
        """From the present to the beginning, each with the position before it. Damage raises a Refusal."""
        page, offset = self.head.at
        for index in range(page, -1, -1):
            if index < page or offset:
                steps = self.page(index)[: offset if index == page else None]
                for place in range(len(steps) - 1, -1, -1):
                    yield Position(index, place), steps[place]

    def steps_ahead(self) -> Iterator[tuple[Position, Step]]:
        """What has been undone, each with the position after it."""
        page, offset = self.head.at
        for index in range(page, len(self.head.segments) + 1):
            start = offset if index == page else 0
            for place, step in enumerate(self.page(index)[start:], start + 1):
                yield Position(index, place), step

    def log_pages(self, *, backwards: bool) -> Iterator[Sequence[Step]]:
        """The steps up to the present, a page at a time."""
        head = self.head
        indexes = range(head.at.page + 1)
        return (self.log_page(head, index) for index in (reversed(indexes) if backwards else indexes))

    def log_page(self, head: Head, index: int) -> Sequence[Step]:
        """By the head given, since another thread may move this one on while the log is being read."""
        if index < len(head.segments):
            steps = self.pages.readable_steps(head.segments[index])
        else:
            steps = self.recent if head is self.head else history.decode(head.steps)
        return steps[: head.at.offset] if index == head.at.page else steps


def _check_position(head: Head) -> None:
    page, offset = head.at
    if not 0 <= page <= len(head.segments) or offset < 0 or (page == len(head.segments) and offset > len(head.steps)):
        raise ValueError(f"`$.at` = {list(head.at)}")
    if head.next_segment <= max(head.segments, default=0):
        raise ValueError(f"`$.next_segment` = {head.next_segment}")


def _opens(folder: Path, check: Check, file: str) -> bool:
    try:
        Saved(folder, check, file)
    except Refusal:
        return False
    return True
