"""A campaign as it is on disk, for reading. Reading takes no lock and writes nothing."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path

from asalto.engine import Message, Refusal, say
from asalto.engine.codec import NOTHING, UnknownRuleset, Validator
from asalto.files import reason
from asalto.invocation import spelled
from asalto.storage import amendment, records
from asalto.storage.amendment import AMENDMENT
from asalto.storage.database import FORMAT, Database, NewerFormat, OlderFormat
from asalto.storage.history import History
from asalto.storage.records import Head, Step

HEAD = "campaign.json"
LAST_GOOD = "last-good.json"


class Damaged(Refusal):
    """The head cannot be read, or is not the newest. If `recover` can mend that, `question` offers to."""

    question: Message | None = None


class Saved:
    def __init__(self, folder: Path, check: Validator, file: str = HEAD, last_step: str = AMENDMENT) -> None:
        self.folder = folder
        self.check = check
        self.history = History(folder)
        self.told_by = file if last_step == AMENDMENT else last_step  # the file that sets it apart from the others
        path = folder / file
        try:
            # This first: it is blanked only once the head has its step, so a reader never sees that step taken back.
            self._last_step = amendment.read(folder / last_step)
            self.database = Database(path, "campaign", path.read_bytes())
            try:
                head = self.database.get(Head, since=2)  # format 3 only adds what has a default
            except OlderFormat:
                head = self.history.upgraded(self.database.storage.data)
            self.head = amendment.amended(head, self.database.storage.data, self._last_step)
            self.is_amended = self.head is not head  # the file lacks the last step
            self.world = NOTHING.read(self.head.world, check)
            self.recent = records.decode(self.head.steps)
            records.check_position(self.head.at, self.head.end)
        except NewerFormat as newer:
            raise Refusal("save.newer", file=str(path), format=newer.args[0], known=FORMAT) from newer
        except (FileNotFoundError, ValueError) as error:
            raise self._damaged(path, error) from error
        except OSError as error:
            raise Refusal("file.unreadable", file=str(path), why=reason(error)) from error

    def _damaged(self, path: Path, error: Exception) -> Damaged:
        recoverable = self.told_by == HEAD and any(copies(self.folder, self.check))
        if isinstance(error, UnknownRuleset):
            key = "save.foreign" if recoverable else "save.foreign.no-copy"
        else:
            key = "save.damaged" if recoverable else "save.damaged.no-copy"
        damaged = Damaged(key, file=str(path), why=reason(error), command=spelled("recover", self.folder))
        damaged.question = say("ask.recover") if recoverable else None
        return damaged

    def has_changed(self) -> bool:
        """On disk, since it was read."""
        now = amendment.read(self.folder / AMENDMENT), self.database.path.read_bytes()
        return now != (self._last_step, self.database.storage.data)

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def is_blank(self) -> bool:
        return not (self.head.steps or self.head.pages or self.head.pending)

    def log_pages(self, *, backwards: bool) -> Iterator[Sequence[Step]]:
        """The steps up to the present, a page at a time."""
        head = self.head
        indexes = range(head.at.page + 1)
        return (self.log_page(head, index) for index in (reversed(indexes) if backwards else indexes))

    def log_page(self, head: Head, index: int) -> Sequence[Step]:
        """By the head given, since another thread may move this one on while the log is being read."""
        if index < len(head.pages):
            steps = self.history.readable_steps(head.pages[index])
        else:
            steps = self.recent if head is self.head else records.decode(head.steps)
        return steps[: head.at.offset] if index == head.at.page else steps


def conflict_copies(folder: Path) -> list[Path]:
    """What sync programs leave, such as `campaign (conflicted copy).json` or `campaign-LAPTOP.json`."""
    names = (HEAD, LAST_GOOD, AMENDMENT)
    found = (path for name in names for path in folder.glob(name.replace(".", "*.") + "*"))
    return sorted(path for path in found if path.name not in names)


def copies(folder: Path, check: Validator, unlike: bytes | None = None) -> Iterator[Saved]:
    """The other states in the folder that can be read, the last good copy first."""
    names = [path.name for path in conflict_copies(folder)]
    last_steps = [name for name in names if name.startswith(Path(AMENDMENT).stem)]
    heads = [LAST_GOOD, *(name for name in names if name not in last_steps)]
    for head in heads:
        with suppress(OSError, Refusal):
            if (folder / head).read_bytes() != unlike:
                yield Saved(folder, check, head)
    for head, last_step in product((HEAD, *heads), last_steps):
        with suppress(Refusal):
            if (saved := Saved(folder, check, head, last_step)).is_amended:
                yield saved
