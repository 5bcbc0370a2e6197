"""What is nearly `secret` is never published: where the word may have been meant as the option, the line is refused."""

import re

from asalto.engine import Refusal, fold
from asalto.engine.words import nearest

_SECRET = re.compile(r"secret(?:ly|amente|[oa]?s?)|secrecy")
_HIDDEN = re.compile(r"hidden|hiddenly|(?:ocult|escondid)[oa]s?|ocultamente")
_LEADS_UP = ("in", "en", "a", "as", "como", "es", "is", "top")  # `en secreto`, `a escondidas`
_A_SLIP = 0.8
_SLIP_LENGTHS = range(5, 9)  # `sect` and `secretary` are none


def _is_secret(word: str) -> bool:
    is_a_slip = word[:1] == "s" and len(word) in _SLIP_LENGTHS and nearest(word, ("secret", "secreto"), _A_SLIP)
    return bool(_SECRET.fullmatch(word) or is_a_slip)


def nearly_secret(text: str, *, hidden_last: bool = False) -> str | None:
    """The word for secret or hidden that it starts with, or the one for secret that it ends with."""
    words: list[str] = re.findall(r"[^\W\d_]+", text)
    for first in words[: 2 if words and fold(words[0]) in _LEADS_UP else 1]:
        if _is_secret(fold(first)) or _HIDDEN.fullmatch(fold(first)):
            return first
    last = fold(words[-1]) if words else ""
    return words[-1] if _is_secret(last) or (hidden_last and _HIDDEN.fullmatch(last)) else None


def doubt(text: str, kind: str) -> Refusal | None:
    word = nearly_secret(text, hidden_last=kind == "tag")
    return Refusal(f"nearly-secret.{kind}", word=word) if word else None
