"""Users' text: made safe on the way in, and compared without case or accents."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_SPACES = r"[\t\n\r\v\f\x85\xa0\u2028\u2029]"
# Control bytes restyle a terminal, direction marks reorder it, and lone surrogates cannot be saved.
_UNSAFE = "[\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
_ACCENTS = re.compile("[\u0300-\u036f]")


def clean(text: str) -> str:
    """The text on one line, with nothing that a terminal would obey."""
    return unicodedata.normalize("NFC", text if text.isprintable() else re.sub(_UNSAFE, "", re.sub(_SPACES, " ", text)))


def fold_text(text: str) -> str:
    """Without case or accents."""
    return text.lower() if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold()


@lru_cache(maxsize=16_384)
def fold(word: str) -> str:
    """`fold_text` for names and keywords, which come up again and again."""
    return fold_text(word)


def base_and_number(name: str) -> tuple[str, str]:
    """`Goblin 2` in its two parts. A name that is not a numbered copy's has no number."""
    base, _, number = name.rpartition(" ")
    return (base, number) if base and number.isdecimal() else (name, "")


def by_kind(names: Iterable[str]) -> list[str]:
    """With copies counted: `Ana`, `Dog × 8`."""
    kinds: dict[str, list[str]] = {}
    for name in names:
        kinds.setdefault(base_and_number(name)[0], []).append(name)
    return [f"{kind} × {len(own)}" if own[1:] else own[0] for kind, own in kinds.items()]


def nearest(word: str, known: Iterable[str], cutoff: float = 0.66) -> list[str]:
    """The known words that were most likely meant. One with another first letter has to be very close."""
    from difflib import get_close_matches

    wanted, by_folded = fold(word), {fold(each): each for each in known}
    alike = [each for each in by_folded if each[:1] == wanted[:1]]
    close = get_close_matches(wanted, alike, 3, cutoff) or get_close_matches(wanted, by_folded, 3, max(cutoff, 0.8))
    return [by_folded[match] for match in close]


@lru_cache(maxsize=4096)
def squash(label: str) -> str:
    """So that `First Aid`, `first-aid` and `firstaid` are one word."""
    return re.sub(r"[\s_.-]+", "", fold(label))
