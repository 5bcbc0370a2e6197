"""Arguments that are lengths of time, fixed or rolled (T1)."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from asalto.engine import Dice, Duration, Refusal, Scene, fold, say
from asalto.engine.durations import UNITS, of_units, parse_duration, parse_rolled
from asalto.language.reader import Kind, Reader, Suggestion
from asalto.language.slots.expressions import take_expression
from asalto.language.small_words import Role
from asalto.language.syntax import Deferred, keyword
from asalto.text.dates import MOST_WORDS, starts_with_a_date

_AMOUNTS = (
    (keyword("a an one un una"), "1"),
    (keyword("half-a half-an half a-half medio media"), "0.5"),
    (keyword("a-quarter-of-an quarter-of-an un-cuarto-de cuarto-de"), "0.25"),
    (keyword("three-quarters-of-an tres-cuartos-de"), "0.75"),
    (keyword("a-couple-of a-couple un-par-de"), "2"),
    (keyword("another otra otro a-whole a-full"), "1"),
)
_AND_A_HALF = keyword("and-a-half y-media y-medio")
_STOPS = ",:;."  # `remind 10 minutes: police` is not 10 turns
_OWN_TURNS = re.compile(r"[\dd%+x×*()-]*[\d%)]\s*(t|turn\w*)?")


@dataclass(frozen=True)
class Rolled(Deferred):
    """It is rolled once for the whole command, and lasts at least one of its units."""

    dice: Dice
    unit: int
    in_turns: bool

    def settle(self, scene: Scene) -> int | Duration:
        unit = say("unit.turns") if not self.unit else say("unit.times", time=self.unit)
        duration = of_units(max(1, scene.roll(self.dice, say("ask.duration", unit=unit))), self.unit)
        if self.unit:
            scene.log("duration.rolled", rule="T1", time=duration.seconds)
        else:
            scene.log("duration.rolled.turns", rule="T1", turns=duration.rounds)
        return duration.in_rounds(scene.campaign.round_length) if self.in_turns else duration


class DurationKind(Kind):
    label = "duration"
    links: Sequence[Role] = ("of", "the", "in")

    def __init__(self, *, zero: bool = False) -> None:
        self._zero = zero

    def fits(self, reader: Reader) -> bool:
        word = reader.word
        return word.is_numeric or bool(re.match(r"d\d+[a-z+-]", word.plain)) or _in_words(reader) is not None

    def read(self, reader: Reader) -> int | Duration | Rolled:
        if is_a_date(reader):
            raise Refusal("duration.is-date", word=" ".join(word.raw for word in reader.rest[:3]))
        text = _take_duration(reader).rstrip(_STOPS)
        if rolled := parse_rolled(text):
            return Rolled(*rolled, self._in_turns(text))
        duration = parse_duration(text, zero=self._zero)
        return duration.in_rounds(reader.context.scene.campaign.round_length) if self._in_turns(text) else duration

    def _in_turns(self, text: str) -> bool:
        return False

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return map(Suggestion, ("3r", "10m", "1h", "8h", "1d", "1sem" if reader.language == "es" else "1w"))


class WithUnit(DurationKind):
    """A bare number is too little to go on."""

    def fits(self, reader: Reader) -> bool:
        return super().fits(reader) and (not reader.word.raw.isdecimal() or bool(_unit(reader, 1)))


class Turns(DurationKind):
    """A number of the character's own turns, however it is given."""

    label = "turns"
    links = ("of", "the")

    def _in_turns(self, text: str) -> bool:
        return True

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return ()


class TurnsOrDuration(Turns):
    """A number of the character's own turns, or a time by the clock."""

    label = "turns-or-duration"

    def _in_turns(self, text: str) -> bool:
        return bool(_OWN_TURNS.fullmatch(fold(text)))


def is_a_date(reader: Reader) -> bool:
    return starts_with_a_date([word.raw for word in reader.rest[:MOST_WORDS]])


def _unit(reader: Reader, ahead: int) -> str:
    unit = word.plain.rstrip(_STOPS) if (word := reader.peek(ahead)) else ""
    return unit if unit in UNITS and unit not in ("a", "y") else ""  # those are words, too


def _in_words(reader: Reader) -> tuple[int, str] | None:
    """`an hour`, `media hora`, `hora y media`: how many words the amount has, and its figure."""
    for words, figure in _AMOUNTS:
        if (length := reader.at(words)) and len(_unit(reader, length)) > 2:
            return length, figure
    after = reader.fork()
    return (0, "1") if len(_unit(reader, 0)) > 2 and after.take() and after.at(_AND_A_HALF) else None


def _take_duration(reader: Reader) -> str:
    """`3d`, `2d6 días`, `1h 30m`, `1 hour and 30 minutes`: it goes on for as long as the units get smaller."""
    if words := _in_words(reader):
        reader.take(words[0], spelt="")
        texts, unit = [f"{words[1]} {reader.word.raw}"], UNITS[_unit(reader, 0)]
        reader.take(spelt=texts[0])
    elif not (part := _part(reader, 0))[0]:
        text = take_expression(reader)
        return f"{text} {reader.take()}" if text[-1] in "0123456789%)" and _unit(reader, 0) else text
    else:
        texts, unit = [reader.take(part[0])], part[1]
    if unit and (length := reader.at(_AND_A_HALF)):
        half = f"{unit // 120}m" if unit >= 120 else f"{unit // 2}s"
        reader.take(length, spelt=half)
        return f"{texts[0]} {half}"
    while unit:
        joiner = int((word := reader.peek()) is not None and word.plain in ("and", "y"))
        length, smaller = _part(reader, joiner)
        if not length or smaller >= unit:
            break
        reader.take(joiner, spelt="")
        texts.append(reader.take(length))
        unit = smaller
    return " ".join(texts)


def _part(reader: Reader, ahead: int) -> tuple[int, int]:
    """How many words make a number and its unit, and that unit's seconds."""
    number = reader.peek(ahead)
    if not (match := re.fullmatch(r"[\d.,]+([a-z]*)[:;.]?", number.plain) if number else None):
        return 0, 0
    unit = match[1] or _unit(reader, ahead + 1)
    return (1 if match[1] else 2, UNITS[unit]) if unit in UNITS else (0, 0)
