"""Lengths of time, as typed in English or Spanish."""

import re
from fractions import Fraction
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from asalto.engine import limits
from asalto.engine.dice import Dice, is_dice, parse_dice
from asalto.engine.messages import Refusal
from asalto.engine.words import fold

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY
MONTH = 30 * DAY
YEAR = 365 * DAY

_ROUND = 0
_UNIT_WORDS = {
    _ROUND: "r t rd rds round rounds turn turns ronda rondas turno turnos asalto asaltos",
    1: "s sec secs second seconds seg segundo segundos",
    MINUTE: "m min mins minute minutes minuto minutos",
    HOUR: "h hr hrs hour hours hora horas",
    DAY: "d day days dia dias",
    WEEK: "w wk week weeks sem semana semanas",
    MONTH: "mo month months mes meses",
    YEAR: "y yr year years a ano anos",
}
UNITS = {word: seconds for seconds, words in _UNIT_WORDS.items() for word in words.split()}
_MONTHS_IN = {MONTH: 1, YEAR: 12}
_PART = re.compile(r"(\d{1,18}(?:[.,]\d{1,2})?)\s*([a-z]+)\s*", re.ASCII)
_ROLLED = re.compile(r"([\dd%+x×*()-]*[0-9%)]) ?([a-z]*)")
_DAYS_AND_LESS = re.compile(r"(\d+)d(\d{1,9})([a-z]+)", re.ASCII)
_DIE_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)
_LESS_THAN_A_DAY = {HOUR: ("hours", "horas"), MINUTE: ("minutes", "minutos"), 1: ("seconds", "segundos")}


class Duration(NamedTuple):
    """Rounds are kept apart from seconds, because a campaign may change their length."""

    seconds: int = 0
    rounds: int = 0
    months: int = 0  # the same length by a calendar, if it was given as whole months or years

    def in_rounds(self, round_length: int) -> int:
        return self.rounds + ceil(self.seconds / round_length)

    def __str__(self) -> str:
        rounds = f"{self.rounds}r" if self.rounds else ""
        return rounds if rounds and not self.seconds else f"{rounds}{self.seconds}s"


def of_units(number: int, unit: int) -> Duration:
    return (
        Duration(rounds=number) if unit == _ROUND else Duration(number * unit, months=number * _MONTHS_IN.get(unit, 0))
    )


def parse_rolled(text: str) -> tuple[Dice, int] | None:
    """The dice and the unit of `1d6r` or `2d6 minutes`, or None if it has no dice. `1d6h` may or may not (T1)."""
    plain = fold(text).strip()
    if (days := _DAYS_AND_LESS.fullmatch(plain)) and (names := _LESS_THAN_A_DAY.get(UNITS.get(days[3], _ROUND))):
        if int(days[2]) not in _DIE_SIDES:
            return None
        rolled = {language: f"{days[1]}d{days[2]} {name}" for language, name in zip(("en", "es"), names, strict=True)}
        raise Refusal("duration.ambiguous", word=text, fixed=f"{days[1]}d {days[2]}{days[3]}", rolled=rolled)
    match = _ROLLED.fullmatch(plain)
    if not (match and "d" in match[1] and is_dice(match[1])) or (unit := UNITS.get(match[2] or "r")) is None:
        return None
    dice = parse_dice(match[1])
    _check_length(of_units(dice.highest, unit), text)
    return dice, unit


def _check_length(duration: Duration, text: str) -> None:
    if duration.seconds + duration.rounds * MINUTE > limits.DURATION:
        raise Refusal("duration.too-long", word=text, limit=limits.DURATION)


@lru_cache(maxsize=256)
def parse_duration(text: str, *, zero: bool = False) -> Duration:
    """`1h30m`, `3 días`, or a bare number of rounds. No time at all is refused unless `zero` allows it."""
    plain = fold(text).strip()
    if plain.startswith("-"):
        raise Refusal("number.negative", word=text)
    if parse_rolled(text):
        raise Refusal("duration.not-rolled", word=text)
    if plain.isdecimal():
        plain += "r"
    parts = _PART.findall(plain)
    if not parts or _PART.sub("", plain) or any(unit not in UNITS for _, unit in parts):
        raise Refusal("duration.unreadable", word=text)
    amounts = [(Fraction(number.replace(",", ".")), UNITS[unit]) for number, unit in parts]
    months = sum(number * _MONTHS_IN.get(unit, 0) for number, unit in amounts)
    duration = Duration(
        seconds=ceil(sum(number * unit for number, unit in amounts)),
        rounds=ceil(sum(number for number, unit in amounts if unit == _ROUND)),
        months=int(months) if months % 1 == 0 and all(unit in _MONTHS_IN for _, unit in amounts) else 0,
    )
    _check_length(duration, text)
    if not (zero or any(duration)):
        raise Refusal("duration.zero", word=text)
    return duration
