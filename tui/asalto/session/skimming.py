"""Whether a page has a line with some words, told without putting all its events into words."""

import re
from functools import cache

import msgspec

from asalto.core import library, skills
from asalto.engine import Checkpoint, Event
from asalto.engine.words import fold_text
from asalto.text.catalogue import CATALOGUE
from asalto.text.translator import LANGUAGES, Translator, words_by_number

_ASCII = bytes(range(128))
_ONES = bytes.maketrans(b"0123456789", b"1" * 10)
_SHAPES_REMEMBERED = 5_000


class Skimmer:
    """A word of a line is in its event as saved, or in a text that the event names by its key.

    That holds for all but worked-out figures such as dates, so a guess decides only which pages are read first.
    """

    def __init__(self, words: list[str], language: str) -> None:
        pieces = {piece for word in words for piece in re.findall(r"[^\W_]+", word)}
        self._signs = [_signs(piece, language) for piece in sorted(pieces, key=len, reverse=True) if _tells(piece)]

    def finds(self, events: bytes) -> bool:
        """Given one saved event to a line."""
        text = _folded(events)
        for piece, keys in self._signs:
            present = {*keys.findall(text)} if keys else set()
            if piece in text:
                present.add(piece)
            if not present:
                return False
            lines = text.split(b"\n")
            text = b"\n".join({line for sign in present for line in lines if sign in line})
        return True


class Sieve:
    """Events that differ only in their digits have the same words, so one of each shape is put into words.

    It is slower than a guess, but sure: it goes by no word that a number could choose, such as a plural or a month.
    """

    def __init__(self, words: list[str], translate: Translator, checkpoint: Checkpoint) -> None:
        listed = library.current(skills.Skills).by_word.values()
        numbered = [name for skill in listed if re.search(r"\d", skill.id) for name in skill.name.values()]
        unsure = fold_text(" ".join([*words_by_number(translate.language), *numbered]))
        self._pieces = [piece for piece in re.findall(r"[^\W\d_]{3,}", " ".join(words)) if piece not in unsure]
        self._translate, self._checkpoint = translate, checkpoint
        self._lacking: set[bytes] = set()

    def rules_out(self, events: bytes) -> bool:
        """Given one saved event to a line. Raises ValueError if one is damaged."""
        if not self._pieces:
            return False
        if len(self._lacking) > _SHAPES_REMEMBERED:
            self._lacking.clear()
        shapes = dict(zip(events.translate(_ONES).splitlines(), events.splitlines(), strict=True))
        for shape in shapes.keys() - self._lacking:
            self._checkpoint()
            line = fold_text(self._translate.event(msgspec.json.decode(shapes[shape], type=Event)))
            if all(piece in line for piece in self._pieces):
                return False
            self._lacking.add(shape)
        return True


def _tells(piece: str) -> bool:
    """One or two letters are in too many texts to say anything."""
    return len(piece) > 2 or piece.isdigit()


def _signs(piece: str, language: str) -> tuple[bytes, re.Pattern[bytes] | None]:
    names = "|".join({re.escape(name) for name, text in _texts(language) if piece in text})
    return piece.encode(), re.compile(f':"(?:{names})"'.encode()) if names else None


@cache
def _texts(language: str) -> list[tuple[str, str]]:
    """Each text, with how a saved event names it: by its key, or by the end of it after a field like `{stat:term}`."""
    texts = {key: pair[LANGUAGES.index(language)] for key, pair in CATALOGUE.items()}
    families = set(re.findall(r"\{\w+:([\w.-]+)\}", " ".join(texts.values())))
    words = {key: fold_text(re.sub(r"\{\w*", "", text)) for key, text in texts.items()}
    ends = [(key.rpartition(".")[2], text) for key, text in words.items() if key.rpartition(".")[0] in families]
    return [*words.items(), *ends]


def _folded(data: bytes) -> bytes:
    """As `fold_text`, but a pass for each accented letter is many times quicker."""
    if not data.isascii():
        for letter in set(data.translate(None, _ASCII).decode(errors="ignore")):
            data = data.replace(letter.encode(), fold_text(letter).encode())
    return data.lower()
