"""Dates as people write them, in English or Spanish (J1)."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING

from asalto.engine import Refusal, fold
from asalto.text.catalogue import CATALOGUE

if TYPE_CHECKING:
    from dateutil.parser import parser


def _spellings(kind: str, number: int, *others: str) -> tuple[str, ...]:
    return (*map(fold, (*CATALOGUE[f"{kind}.{number}"], *CATALOGUE[f"{kind}-short.{number}"])), *others)


_MONTHS = [_spellings("month", number, *(("sept", "setiembre") if number == 9 else ())) for number in range(1, 13)]
_WEEKDAYS = {word: number for number in range(7) for word in _spellings("weekday", number)} | {"mar": 1}
_TOMORROW = ("tomorrow", "manana")

_MONTH = rf"(?:{'|'.join(word for words in _MONTHS for word in words)})\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th|\.?[oº°])?"
_YEAR = r"(?:,? (?:of |del? )?|[-/.])(?P<year>\d{1,18})"
_SHAPE = re.compile(
    rf"(?:the |el )?(?:(?P<weekday>{'|'.join(_WEEKDAYS)})\.?,? )?(?:the |dia )?"
    rf"(?:(?P<figures>\d{{1,18}}(?:[-/]\d{{1,18}}|(?P<mark>[-/.])\d{{1,18}}(?P=mark)\d{{1,18}}))"
    rf"|(?P<words>{_DAY}(?: of | de |[-/. ]){_MONTH}|{_MONTH} (?:the )?{_DAY})(?:{_YEAR})?)[,:;.]?",
    re.ASCII,
)
_NEAR = re.compile(rf"(?:el |next )?(?P<word>{'|'.join((*_WEEKDAYS, *_TOMORROW))}),?")
_IN_FULL = re.compile(rf"(?:^| )(?:{'|'.join(word for words in _MONTHS for word in words[:2])}),? ")
MOST_WORDS = 7


def words_in_date(words: Sequence[str]) -> int:
    """How many of the first words have the shape of a date, possible or not."""
    plain = [fold(word) for word in words[:MOST_WORDS]]
    lengths = range(len(plain), 0, -1)
    return next((n for n in lengths if any(shape.fullmatch(" ".join(plain[:n])) for shape in (_SHAPE, _NEAR))), 0)


def starts_with_a_date(words: Sequence[str]) -> bool:
    """One that can be nothing else, as `17 October` and `17/10/1925` are, and `1/2` and `sun` are not."""
    match = _SHAPE.fullmatch(fold(" ".join(words[: words_in_date(words)])))
    return bool(match and (match["words"] or match["mark"]))


def read_date(text: str, language: str, today: date | None, *, ahead: bool) -> date:
    """With no year it is in this one or, if it has gone by and must be `ahead`, in the next."""
    plain = fold(text)
    match = _SHAPE.fullmatch(plain) or _NEAR.fullmatch(plain)
    if not match:
        raise Refusal("date.unreadable", word=text)
    if match.re is _SHAPE and len(match["year"] or "long") <= 2 and not (match["weekday"] or _IN_FULL.search(plain)):
        raise Refusal("date.short-year", word=text)  # whoever shortens the month has shortened the year
    try:
        if match.re is _NEAR:
            return _soon(match["word"], _known(today, text))
        year, month, day = _from_figures(match["figures"], text, language) if match["figures"] else _from_words(match)
        if year is None:
            today = _known(today, text)
            year = today.year + (ahead and (month, day) < (today.month, today.day))
        found = date(year, month, day)
    except (ValueError, OverflowError) as error:
        raise Refusal("date.impossible", word=text) from error
    if match["weekday"] and _WEEKDAYS[match["weekday"]] != found.weekday():
        raise Refusal("date.wrong-weekday", word=text, weekday=str(found.weekday()))
    return found


def _known(today: date | None, text: str) -> date:
    if today is None:
        raise Refusal("date.needs-year", word=text)
    return today


def _soon(word: str, today: date) -> date:
    return today + timedelta(1 if word in _TOMORROW else (_WEEKDAYS[word] - today.weekday()) % 7 or 7)


def _from_figures(figures: str, text: str, language: str) -> tuple[int | None, int, int]:
    """A year of three figures or more shows which end is which. Spanish puts the day first; English may not."""
    parts = re.split(r"[-/.]", figures)
    first, second, *rest = map(int, parts)
    if len(parts[0]) > 2:
        if not rest:
            raise Refusal("date.unreadable", word=text)
        return first, second, rest[0]
    if rest and len(parts[2]) <= 2:
        raise Refusal("date.short-year", word=text)
    year = rest[0] if rest else None
    if language == "en" and first != second and 1 <= min(first, second) <= max(first, second) <= 12:
        told = {"first": first, "second": second, "year": "" if year is None else f" {year}"}
        raise Refusal("date.ambiguous", word=text, one=str(second), other=str(first), **told)
    return (year, first, second) if language == "en" and second > 12 else (year, second, first)


def _from_words(match: re.Match[str]) -> tuple[int | None, int, int]:
    """The year is kept from dateutil, which would take 44 for 2044. It is given a leap year, so 29 February reads."""
    words = re.sub(r"(?<=\d)\.?[oº°]|\.", " ", match["words"])
    found: datetime = _parser().parse(f"{words} 2000")
    return int(match["year"]) if match["year"] else None, found.month, found.day


@cache
def _parser() -> "parser":
    from dateutil.parser import parser, parserinfo  # only a date in words needs it

    class Bilingual(parserinfo):
        JUMP = [*parserinfo.JUMP, "de", "the"]
        MONTHS = _MONTHS  # type: ignore[assignment]

    return parser(Bilingual(dayfirst=True))
