"""Reading the files that users give us."""

import errno
import os
import re
import tomllib
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

from asalto import atomic
from asalto.engine import Message, Refusal, limits, say
from asalto.engine.codec import UnknownRuleset
from asalto.engine.words import clean

# What editors and spreadsheets write for English and Spanish. The library tries a byte-order mark, then UTF-8, then
# the rest. Its statistics misjudge short texts such as NÚÑEZ, so it gets a sample only to tell UTF-16's byte order.
_NARROW: dict[str, Any] = {"cp_isolation": ["utf_8", "utf_16", "cp1252"], "chunk_size": 1, "steps": 1}
_WIDE: dict[str, Any] = {"cp_isolation": ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]}
_USUAL_FAILURES = ("ENOENT", "EACCES", "EPERM", "ENOSPC", "EDQUOT", "EROFS", "EISDIR", "ENOTDIR", "EIO", "EFBIG")
_TOML_PIECE = r'"""[\s\S]*?"{3,5}|\'{3}[\s\S]*?\'{3,5}|"(?:\\.|[^"\\\n])*"|\'[^\'\n]*\'|#.*|(?P<bare>[\w-]+|\xa0)'
_TOML_FAULTS = {
    "Invalid value|Expected newline or end": say("toml.value"),
    "Expected '='|Invalid statement|Invalid initial character": say("toml.key"),
    "Cannot (overwrite|declare|redefine|mutate)|Duplicate": say("toml.twice"),
    r"Unclosed|Expected '\]": say("toml.bracket"),
    "Unterminated|Illegal character|Found invalid character|Expected": say("toml.quote"),
    "Unescaped|Invalid hex|Escaped": say("toml.backslash"),
}
_FORBIDDEN = re.compile(r'[/\\:*?"<>|]|^[. ]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        with located(path).open("rb") as stream:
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
        return _damage(error)
    code = errno.errorcode.get(error.errno or 0, "")
    return say(f"os.{code}") if code in _USUAL_FAILURES else say("plain", text=error.strerror or str(error))


def _damage(error: Exception) -> Message:
    """Of a file that Asalto wrote. The library speaks only English, so only its places, in backquotes, are quoted."""
    text = str(error)
    if isinstance(error, UnknownRuleset):
        return say("damage.ruleset", word=clean(text)[: limits.NAME])
    if text.startswith("Input data was truncated"):
        return say("damage.cut")
    if byte := re.match(r"(?:JSON is malformed.*\(byte|'utf-8' codec .* position) (\d+)", text):
        return say("damage.not-json", byte=byte[1])
    where = " ".join(re.findall(r"`[^`]+`(?: = .*)?", re.sub(r"Expected .*?(?= - at `|$)", "", text)))
    return say("damage.field" if "unknown field" in text else "damage.value" if where else "damage.other", where=where)


def exists(path: Path) -> bool:
    """Never raises, and counts a broken link."""
    return os.path.lexists(located(path))


def located(path: Path) -> Path:
    """The path as the disk spells it: macOS writes `ñ` as two characters, and a keyboard as one."""
    if str(path).isascii() or os.path.lexists(path) or path.parent == path:
        return path
    folder, name = located(path.parent), unicodedata.normalize("NFC", path.name)
    with suppress(OSError, ValueError):
        for each in folder.iterdir():
            if unicodedata.normalize("NFC", each.name) == name:
                return each
    return folder / path.name


def decode(data: bytes, file: str) -> str:
    from charset_normalizer import from_bytes

    candidates = _WIDE if data.count(0) > len(data) / 5 else _NARROW
    best = from_bytes(data, threshold=9, preemptive_behaviour=False, **candidates).best()
    if best is None or "\0" in str(best):
        raise Refusal("file.not-text", file=file)
    return with_newlines(str(best))


def with_newlines(text: str) -> str:
    return re.sub("\r\n?", "\n", text)


def read_text(path: Path, limit: int = limits.FILE_BYTES) -> str:
    return decode(read_bytes(path, limit), str(path))


def read_toml(path: Path, *, ours: bool = False) -> dict[str, Any]:
    """TOML is UTF-8 by definition, so start-up waits for the decoder only if a file breaks that rule."""
    data = read_bytes(path)
    text = data.decode("utf-8-sig", errors="replace")
    if not ours:
        text = as_toml(decode(data, str(path)) if "\ufffd" in text or "\0" in text else with_newlines(text))
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refusal("file.not-toml", file=str(path), why=toml_fault(error)) from error


def toml_fault(error: Exception) -> Message:
    """The library speaks only English, and only as text."""
    cause = next((cause for start, cause in _TOML_FAULTS.items() if re.match(start, str(error))), say("toml.other"))
    if place := re.search(r"\(at line (\d+), column (\d+)\)$", str(error)):
        return say("toml.at", line=int(place[1]), column=int(place[2]), cause=cause)
    return say("toml.at-end", cause=cause) if str(error).endswith("of document)") else cause


def as_toml(text: str) -> str:
    """TOML wants quotes around a word with an accent, which nobody writing `daño = "1D6"` expects."""

    def mended(match: re.Match[str]) -> str:
        word = match["bare"]
        return match[0] if not word or word.isascii() else " " if word.isspace() else f'"{word}"'

    return text if text.isascii() else re.sub(_TOML_PIECE, mended, text)


def documents(
    ours: Sequence[Path], own: Sequence[Path], problems: list[Message]
) -> Iterator[tuple[Path, dict[str, Any]]]:
    """Our TOML files and then the user's. One that cannot be read is added to `problems`, and passed by."""
    for path in (*ours, *own):
        try:
            yield path, read_toml(path, ours=path in ours)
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
    """Through a symbolic link, and keeping the file's permissions."""
    try:
        if make_folders:
            atomic.make_folder(path.parent)
        target = Path(os.path.realpath(located(path)))
        if os.path.lexists(target) and not (target.is_file() or target.is_dir()):
            raise Refusal("file.unwritable", file=str(path), why=say("file.special"))
        atomic.replace_file(target, data)
    except (OSError, ValueError) as error:
        raise Refusal("file.unwritable", file=str(path), why=reason(error)) from error


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if path.suffix.lower() in suffixes and path.name[0] != ".")
    except OSError:
        return []
