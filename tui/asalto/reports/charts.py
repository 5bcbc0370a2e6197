"""Charts made of text. Each shade is a different character, so they read without colour."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import TYPE_CHECKING

from asalto.engine.messages import Message, say

if TYPE_CHECKING:
    from asalto.rules.forecast import Forecast

SHADES = {"dead": "█", "dying": "▒", "unconscious": "░"}
_LEVELS = "▁▂▃▄▅▆▇█"
_WIDTH, _HEIGHT = 60, 10


def fate_plot(forecast: "Forecast") -> list[str]:
    """The three chances stacked, from now on the left to the end of the time on the right."""
    starts = [round for round, _ in forecast.curve]
    columns = []
    for column in range(_WIDTH):
        chances = forecast.curve[bisect_right(starts, (forecast.rounds + 1) * column // _WIDTH) - 1][1]
        chances = forecast.chances if column == _WIDTH - 1 else chances
        stack, below = "", 0.0
        for name, shade in SHADES.items():
            below += chances[name]
            stack += shade * (round(below * _HEIGHT) - len(stack))
        columns.append(stack.ljust(_HEIGHT))
    labels = {_HEIGHT - 1: "100% ┤", _HEIGHT // 2 - 1: " 50% ┤"}
    rows = [labels.get(row, "     │") + "".join(stack[row] for stack in columns) for row in reversed(range(_HEIGHT))]
    return [*rows, "  0% └" + "─" * _WIDTH]


def sparkline(values: Sequence[int], highest: int) -> str:
    top = len(_LEVELS) - 1
    return "".join(_LEVELS[min(top, -(-top * max(0, value) // max(1, highest)))] for value in values)


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{round(100 * chance)}%"


def horizon(rounds: int, round_length: int) -> Message:
    return say("span.rounds", n=rounds) if rounds <= 25 else say("span.time", time=rounds * round_length)
