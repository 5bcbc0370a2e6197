"""A whole campaign, history included, as one JSON file."""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from asalto.atomic import make_folder, sync_folder
from asalto.engine.codec import Check
from asalto.engine.messages import Refusal
from asalto.storage.campaign import writing
from asalto.storage.database import FORMAT, Database
from asalto.storage.history import Pages, Segment
from asalto.storage.saved import HEAD, Head, Saved


class _Stamp(Struct):
    asalto: int  # the format


class _Archive(_Stamp):
    head: Head
    segments: list[Segment]


def pack(saved: Saved) -> bytes:
    """A damaged segment is left out, and the copy reports it as the original does."""
    segments = []
    for number in saved.head.segments:
        with suppress(Refusal):
            segments.append(saved.pages.segment(number))
    return msgspec.json.encode(_Archive(FORMAT, saved.head, segments))


def unpack(data: bytes, file: str, folder: Path, check: Check) -> None:
    """Makes the campaign in a folder that holds none: whole, or not at all."""
    try:
        if (format := msgspec.json.decode(data, type=_Stamp).asalto) > FORMAT:
            raise Refusal("save.newer", file=file, format=format, known=FORMAT)
        archive = msgspec.json.decode(data, type=_Archive)
    except (ValueError, RecursionError) as error:
        raise Refusal("archive.unreadable", file=file, why=str(error)) from error
    with writing(folder):
        make_folder(folder.parent)
        staging = Path(tempfile.mkdtemp(prefix=".new-", dir=folder.parent))
        try:
            _write(archive, staging, check, file)
            with suppress(OSError):
                (folder / ".lock").unlink()
            with suppress(FileNotFoundError):
                folder.rmdir()
            staging.rename(folder)
            sync_folder(folder.parent)
        finally:
            shutil.rmtree(staging, ignore_errors=True)


def _write(archive: _Archive, folder: Path, check: Check, file: str) -> None:
    pages = Pages(folder)
    make_folder(pages.folder)
    for segment in archive.segments:
        Database(pages.path(segment.number), "segment", existing=False).put(segment)
    Database(folder / HEAD, "campaign", existing=False).put(archive.head)
    try:
        Saved(folder, check)
    except Refusal as refusal:
        raise Refusal("archive.unreadable", file=file, why=refusal.message.args.get("why", "")) from refusal
