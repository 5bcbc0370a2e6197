"""A file's path, as it is typed or as a terminal writes one that is dropped on it."""

import os
import shlex
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from unicodedata import normalize

from asalto import files
from asalto.engine import Refusal
from asalto.engine.words import clean
from asalto.language.reader import Kind, Rank, Reader, Suggestion
from asalto.language.tokens import quote

_FILES_OFFERED = 500


class File(Kind):
    """It runs up to a word with an extension. A word before it is never taken for part of its name by chance."""

    label = "file"
    rank = Rank.FREE
    links = ("to", "of")

    def __init__(self, *, exists: bool) -> None:
        self._exists = exists

    def fits(self, reader: Reader) -> bool:
        return True

    def read(self, reader: Reader) -> Path:
        first, *_ = rest = reader.rest
        length = 1 if first.quoted else next((n for n, word in enumerate(rest, 1) if Path(word.raw).suffix), 1)
        text = first.text if first.quoted else reader.line[first.start : rest[length - 1].end]
        path = path_from(text)
        is_plainly_one = first.raw[0] == "'" or any(slash in first.raw for slash in "/\\")
        is_doubtful = length > 1 and not is_plainly_one and not (self._exists and files.exists(path))
        reader.take(length, Rank.UNKNOWN if is_doubtful else None)
        if is_doubtful:
            reader.doubt = Refusal("file.words-before", word=first.raw, file=quote(text))
        return path

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        folder = reader.partial[: reader.partial.rfind("/") + 1]
        try:
            with os.scandir(path_from(folder)) as entries:
                names = [each.name + ("/" if each.is_dir() else "") for each in islice(entries, _FILES_OFFERED)]
        except (OSError, ValueError):
            return []
        shown = (clean(name) for name in names if name[0] != "." and clean(name) == normalize("NFC", name))
        return [Suggestion(quote(folder + name)) for name in sorted(shown)]


def path_from(text: str) -> Path:
    if text.startswith("file://"):
        from urllib.request import url2pathname  # which is slow to load

        text = url2pathname(text.removeprefix("file://"))
    elif (text[:1] == "'" or ("\\" in text and os.sep == "/")) and not files.exists(Path(text)):
        with suppress(ValueError):
            text = " ".join(shlex.split(text))
    return files.located(Path(os.path.expanduser(text)))  # noqa: PTH111  (Path's raises)
