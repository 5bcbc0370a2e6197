"""Lengths of time, as typed in English or Spanish."""

import re
from fractions import Fraction
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from asalto.engine import limits
from asalto.engine.messages import Refusal
from asalto.engine.words import fold

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY
YEAR = 365 * DAY

_ROUND = 0
_UNIT_WORDS = {
    _ROUND: "r t round rounds turn turns ronda rondas turno turnos asalto asaltos",
    1: "s sec secs second seconds seg segundo segundos",
    MINUTE: "m min mins minute minutes minuto minutos",
    HOUR: "h hr hrs hour hours hora horas",
    DAY: "d day days dia dias",
    WEEK: "w wk week weeks sem semana semanas",
    30 * DAY: "mo month months mes meses",
    YEAR: "y yr year years a ano anos",
}
UNITS = {word: seconds for seconds, words in _UNIT_WORDS.items() for word in words.split()}
_PART = re.compile(r"(\d{1,18}(?:[.,]\d{1,2})?)\s*([a-z]+)\s*", re.ASCII)


class Duration(NamedTuple):
    """Rounds are kept apart from seconds, because a campaign may change their length."""

    seconds: int = 0
    rounds: int = 0

    def in_rounds(self, round_length: int) -> int:
        return self.rounds + ceil(self.seconds / round_length)

    def __str__(self) -> str:
        return f"{self.rounds}r" * bool(self.rounds) + f"{self.seconds}s" * bool(self.seconds or not self.rounds)


@lru_cache(maxsize=256)
def parse_duration(text: str, *, zero: bool = False) -> Duration:
    """`1h30m`, `3 días`, or a bare number of rounds. No time at all is refused unless `zero` allows it."""
    plain = fold(text).strip()
    if plain.startswith("-"):
        raise Refusal("number.negative", word=text)
    if plain.isdecimal():
        plain += "r"
    parts = _PART.findall(plain)
    if not parts or _PART.sub("", plain) or any(unit not in UNITS for _, unit in parts):
        raise Refusal("duration.unreadable", word=text)
    amounts = [(Fraction(number.replace(",", ".")), UNITS[unit]) for number, unit in parts]
    duration = Duration(
        seconds=ceil(sum(number * unit for number, unit in amounts)),
        rounds=ceil(sum(number for number, unit in amounts if unit == _ROUND)),
    )
    if duration.seconds + duration.rounds * MINUTE > limits.DURATION:
        raise Refusal("duration.too-long", word=text, limit=limits.DURATION)
    if not (zero or any(duration)):
        raise Refusal("duration.zero", word=text)
    return duration
