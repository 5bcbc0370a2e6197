"""Dice expressions that are spread over several words."""

import re

from asalto.language.reader import Reader

_GOES_ON = re.compile(r"[+-](\(|\d|d\d|½|[dmb][bd]\b|$)")
_TIMES = re.compile(r"[x×*](\d+|\(?\d*d[\d%].*|\(.*)?")


def take_expression(reader: Reader) -> str:
    """One word, or several if there are spaces around a sign or inside brackets: `2d6 + 3`, `(2d6 + 6) x 5`."""
    text = reader.take()
    while reader.peek() and _goes_on(text.lower(), reader):
        text += reader.take()
    return text


def _goes_on(text: str, reader: Reader) -> bool:
    word, after = reader.word.raw.lower(), reader.peek(1)
    if text.endswith(("+", "-", "×", "*")) or text.count("(") > text.count(")") or _GOES_ON.match(word):
        return True
    if re.search(r"[\d%)]x$", text):
        return reader.word.is_numeric
    if len(word) == 1 and after and after.is_numeric:  # an `x` alone may be the start of a name
        word += after.raw.lower()
    return len(word) > 1 and "d" in text + word and bool(_TIMES.fullmatch(word))
