"""Reading the files that users give us."""

import errno
import os
import re
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, BinaryIO

from asalto import atomic
from asalto.engine import limits
from asalto.engine.messages import Message, Refusal, say
from asalto.engine.words import clean

# What editors and spreadsheets write for English and Spanish. Bytes are hardly ever valid in an earlier one by
# chance, whereas the library's own ranking goes by statistics, and misjudges short texts such as NÚÑEZ.
_ENCODINGS = {"utf_16": 0, "utf_32": 0, "utf_8": 1, "cp1252": 2, "utf_16_le": 3, "utf_16_be": 3}
_USUAL_FAILURES = ("ENOENT", "EACCES", "EPERM", "ENOSPC", "EDQUOT", "EROFS", "EISDIR", "ENOTDIR", "EIO", "EFBIG")
_TOML_PIECE = re.compile(
    r'"""[\s\S]*?"{3,5}|\'{3}[\s\S]*?\'{3,5}|"(?:\\.|[^"\\\n])*"|\'[^\'\n]*\'|#.*|(?P<bare>[\w-]+|\xa0)'
)
_FORBIDDEN = re.compile(r'[/\\:*?"<>|]|^[. ]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as stream:
            return read_all(stream, str(path), limit)
    except OSError as error:
        raise Refusal("file.unreadable", file=str(path), why=reason(error)) from error


def read_all(stream: BinaryIO, file: str, limit: int = limits.FILE_BYTES) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise Refusal("file.too-big", file=file, limit=limit // 1_000_000)
    return data


def reason(error: Exception) -> Message:
    """The usual failures of the system are told in the user's language, and others in its own words."""
    if not isinstance(error, OSError):
        return say("plain", text=str(error))
    code = errno.errorcode.get(error.errno or 0, "")
    return say(f"os.{code}") if code in _USUAL_FAILURES else say("plain", text=error.strerror or str(error))


def exists(path: Path) -> bool:
    """Never raises, and counts a broken link."""
    return os.path.lexists(path)


def decode(data: bytes, file: str) -> str:
    from charset_normalizer import from_bytes

    readings = [each for each in from_bytes(data, cp_isolation=list(_ENCODINGS), threshold=9) if "\0" not in str(each)]
    if not readings:
        raise Refusal("file.not-text", file=file)
    return with_newlines(str(min(readings, key=lambda each: _ENCODINGS[each.encoding])))


def with_newlines(text: str) -> str:
    return re.sub("\r\n?", "\n", text)


def read_text(path: Path, limit: int = limits.FILE_BYTES) -> str:
    return decode(read_bytes(path, limit), str(path))


def read_toml(path: Path, *, ours: bool = False) -> dict[str, Any]:
    """A file that is `ours` is known to be UTF-8, which saves loading the decoder at start-up."""
    try:
        return tomllib.loads(path.read_text(encoding="utf-8") if ours else _as_toml(read_text(path)))
    except (ValueError, RecursionError) as error:
        raise Refusal("file.not-toml", file=str(path), why=str(error)) from error


def _as_toml(text: str) -> str:
    """TOML wants quotes around a word with an accent, which nobody writing `daño = "1D6"` expects."""

    def mended(match: re.Match[str]) -> str:
        word = match["bare"]
        return match[0] if not word or word.isascii() else " " if word.isspace() else f'"{word}"'

    return _TOML_PIECE.sub(mended, text)


def documents(shipped: Path, own: Sequence[Path], problems: list[Message]) -> Iterator[tuple[Path, dict[str, Any]]]:
    """Our TOML file and then the user's. One that cannot be read is added to `problems`, and passed by."""
    for path in (shipped, *own):
        try:
            yield path, read_toml(path, ours=path == shipped)
        except Refusal as refusal:
            problems.append(refusal.message)


def is_file_name(name: str) -> bool:
    """Whether it stays inside its folder, and every platform allows it."""
    return 0 < len(name) <= limits.NAME and clean(name) == name and not _FORBIDDEN.search(name)


def check_file_name(name: str) -> str:
    if not is_file_name(name):
        raise Refusal("file.bad-name", word=clean(name)[: limits.NAME + 1], limit=limits.NAME)
    return name


def write(path: Path, data: bytes, *, make_folders: bool = False) -> None:
    try:
        if make_folders:
            atomic.make_folder(path.parent)
        atomic.replace_file(path, data)
    except (OSError, ValueError) as error:
        raise Refusal("file.unwritable", file=str(path), why=reason(error)) from error


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if path.suffix.lower() in suffixes and path.name[0] != ".")
    except OSError:
        return []
