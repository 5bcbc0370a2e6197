"""Arguments that are times of day and dates (J1, J2)."""

import re
from collections.abc import Iterable, Sequence
from datetime import date

from asalto.engine import Duration, Refusal
from asalto.engine.calendar import date_of
from asalto.engine.durations import HOUR, MINUTE, UNITS, parse_duration
from asalto.features.clock.rules import When
from asalto.features.clock.sky import Twilight
from asalto.language.reader import Keyword, Kind, Reader, Suggestion
from asalto.language.slots.durations import DurationKind, Rolled
from asalto.language.small_words import Role
from asalto.language.syntax import keyword
from asalto.text.dates import MOST_WORDS, read_date, words_in_date
from asalto.text.translator import time_of_day

_NAMED: dict[Keyword, int | Twilight] = {
    keyword("dawn amanecer sunrise daybreak morning alba que-amanezca mañana-siguiente"): "dawn",
    keyword("dusk anochecer sunset sundown nightfall night evening dark noche ocaso atardecer que-anochezca"): "dusk",
    keyword("noon mediodía midday"): 12 * HOUR,
    keyword("midnight medianoche"): 0,
}
_AT = keyword("at a-las a-la al a")
_PAST = {keyword("y-media"): 30, keyword("y-cuarto"): 15, keyword("o'clock oclock en-punto"): 0}
_PARTS_OF_THE_DAY = {
    keyword("in-the-morning de-la-mañana"): range(1, 13),
    keyword("de-la-madrugada"): range(8),
    keyword("in-the-afternoon in-the-evening de-la-tarde del-mediodía"): range(12, 24),
    keyword("at-night de-la-noche"): range(18, 30),
}
_AFTER_NOON = 12  # a later hour needs no part of the day
_CLOCK = re.compile(r"([01]?\d|2[0-3]|24(?=\D00))[:.h]([0-5]\d)", re.ASCII)
_TWELVE_HOURS = re.compile(r"(0?[1-9]|1[0-2])(?:[:.]([0-5]\d))? ?([ap])\.?m\.?", re.ASCII)
_LIKE_A_TIME = re.compile(r"\d+(:\d+|[.h]\d\d|[ap]\.?m\.?)", re.ASCII)


class TimeOfDay(Kind):
    """`21:30`, `9pm`, `dawn`."""

    label = "time"
    links = ("to", "the", "as")

    def fits(self, reader: Reader) -> bool:
        return reader.word.is_numeric or any(map(reader.at, _NAMED))

    def read(self, reader: Reader) -> When:
        return When(time=_take_time(reader))

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        yield from (Suggestion(words.shown(reader.language), also=words.spellings) for words in _NAMED)
        yield from map(Suggestion, ("06:00", "12:00", "18:00", "00:00"))


class Date(Kind):
    """With a time, if one follows. A date with no year is the next such, if it must be `ahead`."""

    label = "date"
    links: Sequence[Role] = ("to", "as")

    def __init__(self, *, ahead: bool) -> None:
        self._ahead = ahead

    def fits(self, reader: Reader) -> bool:
        return True  # so that whatever is no date is refused with the forms that work

    def read(self, reader: Reader) -> When:
        day = self._take_date(reader)
        after = reader.fork()
        joiner = after.take(after.at(_AT))
        if after.peek() and _is_a_time(after, joined=bool(joiner)):
            reader.take(reader.at(_AT))
            return When(day, _take_time(reader))
        return When(day)

    def _take_date(self, reader: Reader) -> date:
        length = date_length(reader)
        text = reader.take(length or len(reader.rest))
        today = date_of(reader.context.scene.world.now)
        try:
            return read_date(text, reader.language, today, ahead=self._ahead)
        except Refusal as refusal:
            if not length:
                raise
            reader.doubt = reader.doubt or refusal  # so that a bad date is never passed off as free text
            return date.min

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        today = date_of(reader.context.scene.world.now)
        return (Suggestion(today.isoformat() if today else "1926-03-14"),)


class Moment(Date):
    """A time of day, a date, or both."""

    label = "moment"
    links = ("to", "the")

    def fits(self, reader: Reader) -> bool:
        return bool(date_length(reader)) or TIME.fits(reader)

    def read(self, reader: Reader) -> When:
        if date_length(reader) or not (_is_a_time(reader, joined=True) or reader.word.raw.isdecimal()):
            return super().read(reader)
        time = _take_time(reader)
        length = date_length(reader)
        has_figures = any(word.is_numeric for word in reader.rest[:length])  # `Monday` could be the text's first word
        return When(self._take_date(reader) if has_figures or 0 < length == len(reader.rest) else None, time)

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return TIME.suggest(reader)


class Interval(DurationKind):
    """After `every`, where a unit is enough: `every day`."""

    def fits(self, reader: Reader) -> bool:
        return super().fits(reader) or self._is_a_unit(reader)

    def read(self, reader: Reader) -> int | Duration | Rolled:
        if not super().fits(reader) and self._is_a_unit(reader):
            return parse_duration(f"1 {reader.take()}")
        return super().read(reader)

    def _is_a_unit(self, reader: Reader) -> bool:
        return len(reader.word.plain) > 2 and reader.word.plain in UNITS


def date_length(reader: Reader) -> int:
    return words_in_date([word.raw for word in reader.rest[:MOST_WORDS]])


def _is_a_time(reader: Reader, *, joined: bool) -> bool:
    """A word such as `dawn` may be the first of a text, unless it is `joined` on with `at` or ends the line."""
    named = max(map(reader.at, _NAMED))
    in_figures = _LIKE_A_TIME.match(reader.word.plain) or reader.phrase(lambda text: _TWELVE_HOURS.fullmatch(text))
    return bool(in_figures or _spoken(reader) or (named and (joined or named == len(reader.rest))))


def _spoken(reader: Reader) -> tuple[int, int] | None:
    """`6 de la mañana`, `9 y media de la noche`, `10:30 at night`, `22 horas`: how many words, and the time."""
    after = reader.fork()
    if not (match := re.fullmatch(r"(\d\d?)(?::([0-5]\d))?", after.take().rstrip(",:"), re.ASCII)):
        return None
    hour, minutes = int(match[1]), int(match[2] or 0)
    minutes += next((more for words, more in _PAST.items() if not match[2] and after.take(after.at(words))), 0)
    hours = next((each for words, each in _PARTS_OF_THE_DAY.items() if after.take(after.at(words))), None)
    if hours is None and (match[2] or not _AFTER_NOON < hour < 24 or reader.words[reader.position - 1].plain != "las"):
        return None
    fitting = [each for each in hours or (hour,) if each == hour or (hour <= _AFTER_NOON and each % 12 == hour % 12)]
    return (after.position - reader.position, fitting[0] % 24 * HOUR + minutes * MINUTE) if fitting else None


def _take_time(reader: Reader) -> int | Twilight:
    for words, time in _NAMED.items():
        if length := reader.at(words):
            reader.take(length)
            return time
    if spoken := _spoken(reader):
        length, seconds = spoken
        reader.take(length, spelt=time_of_day(seconds))
        return seconds
    text = reader.take(reader.phrase(lambda text: _TWELVE_HOURS.fullmatch(text.lower())) or 1).rstrip(",:")
    if match := _TWELVE_HOURS.fullmatch(text.lower()):
        return (int(match[1]) % 12 + (12 if match[3] == "p" else 0)) * HOUR + int(match[2] or 0) * MINUTE
    if match := _CLOCK.fullmatch(text):
        return int(match[1]) % 24 * HOUR + int(match[2]) * MINUTE
    reader.doubt = reader.doubt or Refusal("time.unreadable", word=text)
    return 0


TIME = TimeOfDay()
DATE = Date(ahead=False)
MOMENT = Moment(ahead=True)
