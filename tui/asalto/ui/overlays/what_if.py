"""The forecast, beside a supposed one."""

from functools import partial

from asalto.core.commands.supposing import suppose
from asalto.engine import World
from asalto.engine.words import base_and_number, by_kind
from asalto.features.clock.report import brief_date
from asalto.features.journeys import forecast_report
from asalto.features.journeys.forecast import Forecast, forecast
from asalto.features.journeys.rules import route_at
from asalto.features.journeys.supplies import lasts
from asalto.ui.overlays import alternatives
from asalto.ui.overlays.supposing import Supposing
from asalto.ui.screen_state import ScreenState
from asalto.ui.toolkit.lines import Line, Span, cells, column, fit

_STEPS = {"+": 1, "=": 1, "-": -1}
_TONES = {"none": "good", "dead": "danger", "unconscious": "danger"}
_WIDEST_LABEL = 24
Column = dict[tuple[str, str], Span]  # by the kind of row, and its name


class WhatIf(Supposing):
    def __init__(self, state: ScreenState, lines: str = "") -> None:
        super().__init__(state)
        self._tried: dict[str, list[str]] = {}  # the lines that each single key has put in
        self._steps = 0
        self.suppose([lines] if lines else [])

    def work_out(self, lines: str) -> None:
        self._supposed = suppose(self.context, lines) if lines else None

    def own_keys(self) -> list[tuple[str, str]]:
        pace = [("+", "faster"), ("-", "slower")] if route_at(self.state.world, self.state.world.view) else []
        return [("h", "other-rations"), *pace]

    def press(self, key: str) -> None:
        world, translate = self.state.world, self.state.looks.translate
        if key == "h":
            self._swap("rations", [] if self._has("rations") else alternatives.other_rations(world, translate))
        elif key in _STEPS:
            steps = _STEPS[key] + self._steps * self._has("pace")
            self._swap("pace", [alternatives.other_pace(world, steps, translate)] if steps else [])
            self._steps = steps
        else:
            super().press(key)

    def _has(self, what: str) -> bool:
        return any(line in self.lines for line in self._tried.get(what, ()))

    def _swap(self, what: str, lines: list[str]) -> None:
        self.suppose([*(line for line in self.lines if line not in self._tried.get(what, ())), *lines])
        self._tried[what] = lines

    def heading(self) -> tuple[str, list[str]]:
        by_chance = self._supposed and not self._supposed.is_sure
        return self.state.looks.translate("if.title"), [self.state.looks.translate("if.one-way")] if by_chance else []

    def body(self, width: int) -> list[Line]:
        translate = self.state.looks.translate
        worlds = {"forecast": self.state.world} | ({"supposed": self._supposed.world} if self._supposed else {})
        found = {name: self.state.look_up(name, world, partial(forecast, world)) for name, world in worlds.items()}
        columns = [self._column(worlds[name], ahead) if ahead else {} for name, ahead in found.items()]
        rows = _copies_together(columns)
        margin = min(_WIDEST_LABEL, max((cells(label) for label, _ in rows), default=0)) + 2
        each = (width - margin) // len(columns)
        titles = [(translate(key), "title") for key in ("simulate.as-it-is", "if.supposed")][: len(columns)]
        return [
            ((column(label, margin - 2) + "  ", "bold"), *(span for cell in row for span in fit([cell], each)))
            for label, row in [("", titles), *rows]
        ]

    def _column(self, world: World, ahead: Forecast) -> Column:
        translate, left = self.state.looks.translate, lasts(world)
        shown: Column = {}
        if route_at(world, world.view):
            when = translate.message(brief_date(world, ahead.arrives)) if ahead.arrives else ""
            text = f"{when} ({translate.brief(ahead.horizon)})" if when else translate("if.never")
            shown["arrival", translate("if.arrival")] = text, "title" if when else "danger"
        for store in world.stores:
            if store in left:
                holds = ahead.arrives is not None and left[store] > ahead.arrives
                when = translate.message(brief_date(world, left[store]))
                text = translate("if.holds" if holds else "if.runs-out" if left[store] else "lasts.short", when=when)
                shown["store", translate("store", store=store)] = text, "good" if holds else "warning"
        for prospect in sorted(ahead.by_id.values(), key=lambda each: not each.last.pc):
            tone = _TONES.get(forecast_report.worst_state(prospect.last), "warning")
            shown["traveller", prospect.last.name] = translate.message(forecast_report.ending(world, prospect)), tone
        return shown


def _copies_together(columns: list[Column]) -> list[tuple[str, list[Span]]]:
    alike: dict[tuple[str, str, tuple[Span, ...]], list[str]] = {}
    for kind, name in sorted(dict.fromkeys(key for each in columns for key in each), key=lambda key: key[0]):
        row = tuple(each.get((kind, name), ("—" if each else "…", "muted")) for each in columns)
        alike.setdefault((kind, base_and_number(name)[0], row), []).append(name)
    return [(by_kind(names)[0], list(row)) for (_, _, row), names in alike.items()]
