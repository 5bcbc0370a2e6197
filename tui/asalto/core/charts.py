"""Charts made of text. Each shade is a different character, so they read without colour."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from asalto.engine import Message, say

SHADES = {"dead": "█", "dying": "▒", "unconscious": "░"}
_LEVELS = "▁▂▃▄▅▆▇█"


class Cell(NamedTuple):
    """Part of a stacked bar: what fills it from the bottom, how far, and what fills the rest."""

    below: str = ""
    eighths: int = 0
    above: str = ""

    @property
    def block(self) -> str:
        return _LEVELS[self.eighths - 1] if self.eighths else " "

    @property
    def shade(self) -> str:
        """In one colour."""
        if not self.above and self.eighths < len(_LEVELS) // 2:
            return self.block
        return SHADES[self.below if self.eighths >= len(_LEVELS) // 2 else self.above]


def stacked(columns: Sequence[Mapping[str, float]], height: int) -> list[tuple[Cell, ...]]:
    """The rows from the top down. Any chance at all shows, and only a certainty fills its column."""
    steps = len(_LEVELS)
    bars = []
    for chances in columns:
        bar: list[str] = []
        for name, total in zip(SHADES, accumulate(chances[name] for name in SHADES), strict=True):
            top = height * steps if total > 1 - 1e-9 else min(max(1, round(total * height * steps)), height * steps - 1)
            bar += [name] * (top - len(bar) if chances[name] else 0)
        parts = (bar[row * steps : (row + 1) * steps] for row in reversed(range(height)))
        bars.append([_cell(part) for part in parts])
    return list(zip(*bars, strict=True))


def _cell(part: list[str]) -> Cell:
    if not part:
        return Cell()
    if len(part) < len(_LEVELS) or part[0] == part[-1]:
        return Cell(max(part, key=part.count), len(part))
    return Cell(part[0], part.count(part[0]), part[-1])


def sparkline(values: Sequence[int], highest: int) -> str:
    top = len(_LEVELS) - 1
    return "".join(_LEVELS[min(top, -(-top * max(0, value) // max(1, highest)))] for value in values)


def points(margin: float) -> float:
    """Rounded up to a tenth of a percentage point."""
    return ceil(margin * 1000) / 10


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{round(100 * chance)}%"


def horizon(rounds: int, round_length: int) -> Message:
    return say("span.rounds", n=rounds) if rounds <= 25 else say("span.time", time=rounds * round_length)
