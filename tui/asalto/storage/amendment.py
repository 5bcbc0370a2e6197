"""A line made safe ahead of the head's file, which is rewritten once the screen has painted.

A few bytes written in place and synced take less than half the time of replacing a file. Half-written, they fail
their checksum and are ignored, and no line has yet been shown as done.
"""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from asalto.atomic import NotSynced, overwrite, replace_file
from asalto.storage.differences import Change, apply
from asalto.storage.records import Head, Position

AMENDMENT = "last-step.txt"
_ROOM = 16_384  # bytes, taken once, so that a write does not have to grow the file
_BLANK = b"\n".ljust(_ROOM)


class _Amendment(Struct, frozen=True):
    base: int  # the checksum of the one head file that it amends
    changes: Sequence[Change]
    pending: dict[str, Any] | None
    at: Position
    kept: int  # of the head's own steps
    steps: list[Raw]


def base_of(head_file: bytes) -> int:
    return zlib.crc32(head_file)


def between(base: int, old: Head, new: Head, changes: Sequence[Change]) -> bytes | None:
    """None if more has changed than an amendment can hold."""
    kept = len(old.steps) if new.steps is old.steps else min(len(old.steps), old.at.offset)
    if (old.pages, old.branches, old.steps[:kept]) != (new.pages, new.branches, new.steps[:kept]):
        return None
    data = _signed(msgspec.json.encode(_Amendment(base, changes, new.pending, new.at, kept, new.steps[kept:])))
    return data if len(data) <= _ROOM else None


def write(path: Path, amendment: bytes) -> bool:
    """Whether it stands. One that could not be synced is taken back, and stands only if that fails too."""
    try:
        overwrite(path, amendment)
    except NotSynced:
        try:
            with suppress(NotSynced):
                clear(path)
        except OSError:
            return True
        return False
    except OSError:
        return False
    return True


def clear(path: Path, *, durable: bool = True) -> None:
    """It need not be durable once the head has its step: it then amends a file that is no longer there."""
    try:
        overwrite(path, _BLANK, durable=durable)
    except FileNotFoundError:
        replace_file(path, _BLANK)


def read(path: Path) -> bytes:
    """Empty if it is blank."""
    try:
        data = path.read_bytes()
    except FileNotFoundError:
        return b""
    return data if data.strip() else b""


def amended(head: Head, head_file: bytes, amendment: bytes) -> Head:
    """The head itself, unless it has not been rewritten since the last step."""
    line = amendment.partition(b"\n")[0]
    record = line.partition(b" ")[2]
    if not record or _signed(record) != line + b"\n":
        return head
    found = msgspec.json.decode(record, type=_Amendment)
    if found.base != base_of(head_file):
        return head
    return replace(
        head,
        world=apply(head.world, found.changes, backwards=False),
        pending=found.pending,
        at=found.at,
        steps=head.steps[: found.kept] + found.steps,
        revision=head.revision + 1,
    )


def _signed(record: bytes) -> bytes:
    return b"%08x %s\n" % (zlib.crc32(record), record)
