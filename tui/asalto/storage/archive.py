"""A whole campaign, history included, as one JSON file."""

import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from asalto.atomic import make_folder, replace_file, sync_folder
from asalto.engine import Checkpoint, Message, Refusal, limits, say
from asalto.engine.checkpoint import unwatched
from asalto.engine.codec import UnknownRuleset, Validator
from asalto.files import exists, located, reason
from asalto.storage.campaign import writing
from asalto.storage.database import FORMAT
from asalto.storage.history import History
from asalto.storage.records import FileName, Head, Page
from asalto.storage.saved import HEAD, Saved


class _Stamp(Struct):
    asalto: int  # the format


class _Archive(_Stamp):
    head: dict[str, Raw]
    history: dict[FileName, Raw] = {}  # each file as it is on disk
    segments: list[dict[str, Raw]] = []  # what format 1 had instead


class Backup:
    def __init__(self, saved: Saved, checkpoint: Checkpoint = unwatched) -> None:
        self._saved, self._checkpoint = saved, checkpoint
        self._damage: list[Message] = []

    def pack(self, file: Path | None = None) -> bytes:
        """Refuses to make what `unpack` would refuse. History that cannot be read is left out of a new `file`."""
        saved = self._saved
        files = dict(_files(saved.history, saved.head, self._damage, self._checkpoint))
        data = msgspec.json.encode({"asalto": FORMAT, "head": saved.head, "history": files})
        if len(data) > limits.ARCHIVE_BYTES:
            raise Refusal("archive.too-big", limit=limits.ARCHIVE_BYTES // 1_000_000, folder=str(saved.folder))
        if file and exists(file) and (lacking := _lacking(self._damage)):
            raise Refusal("archive.not-replaced", file=str(file), lacking=lacking)
        return data

    def check_whole(self) -> None:
        """For once it has been written, since most of a backup is better than none."""
        if lacking := _lacking(self._damage):
            raise Refusal("archive.written-lacking", lacking=lacking)


def _lacking(damage: list[Message]) -> Message | None:
    files = [say("archive.lacked", **each.args) for each in damage]
    return say("archive.lacking", number=len(files), files=files[:5]) if files else None


def _files(history: History, head: Head, damage: list[Message], checkpoint: Checkpoint) -> Iterator[tuple[str, Raw]]:
    heads = [head]
    for file in head.branches:
        try:
            heads.append(history.branch(file).head)
            yield file, Raw(history.data(file))
        except Refusal as refusal:
            damage.append(refusal.message)
    segments = [page.file for each in heads for page in each.pages] + [each.origin for each in heads if each.origin]
    for file in dict.fromkeys(segments):
        checkpoint()
        try:
            history.steps(Page(file))
            yield file, Raw(history.data(file))
        except Refusal as refusal:
            damage.append(refusal.message)


def is_archive(path: Path) -> bool:
    """By how it begins, in any encoding, so that a damaged one is known too."""
    try:
        with located(path).open("rb") as file:
            return bool(re.match(rb'[^{]{0,8}\{\s*"asalto"\s*:', file.read(200).replace(b"\0", b"")))
    except OSError:
        return False


def unpack(data: bytes, file: str, folder: Path, check: Validator) -> Message | None:
    """Makes the campaign in a folder that holds none, in one step or not at all. Returns what history it lacks."""
    try:
        if (format := msgspec.json.decode(data, type=_Stamp).asalto) > FORMAT:
            raise Refusal("save.newer", file=file, format=format, known=FORMAT)
        archive = msgspec.json.decode(data, type=_Archive)
        files = {**archive.history, **dict(map(_format_1_segment, archive.segments))}
    except (ValueError, KeyError, RecursionError) as error:
        raise Refusal("archive.unreadable", file=file, why=reason(error)) from error
    with writing(folder):
        make_folder(folder.parent)
        staging = Path(tempfile.mkdtemp(prefix=".new-", dir=folder.parent))
        try:
            history = History(staging)
            history.unwritten = {name: bytes(each) for name, each in files.items()}
            history.write_unwritten()
            replace_file(staging / HEAD, _database("campaign", format, archive.head))
            head = _opened(staging, check, file).head
            with suppress(OSError):
                (folder / ".lock").unlink()
            with suppress(FileNotFoundError):
                folder.rmdir()
            staging.rename(folder)
            sync_folder(folder.parent)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
    absent = [f"{page.file}.json" for page in head.pages if page.file not in files and page.file != head.origin]
    return _lacking([say("archive.lacked", file=name, why=say("os.ENOENT")) for name in absent])


def _format_1_segment(fields: dict[str, Raw]) -> tuple[str, Raw]:
    return f"{msgspec.json.decode(fields['number'], type=int):06}", Raw(_database("segment", 1, fields))


def _database(table: str, format: int, fields: dict[str, Raw]) -> bytes:
    return msgspec.json.encode({table: {"1": {"format": format, **fields}}})


def _opened(folder: Path, check: Validator, file: str) -> Saved:
    try:
        return Saved(folder, check)
    except Refusal as refusal:
        key = "save.foreign.no-copy" if isinstance(refusal.__cause__, UnknownRuleset) else "archive.unreadable"
        raise Refusal(key, file=file, why=refusal.message.args.get("why", "")) from refusal
