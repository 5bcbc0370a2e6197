"""One character's odds, with a plot of them over time."""

from itertools import groupby

from asalto.core.charts import SHADES, Cell, percent, stacked
from asalto.engine import World
from asalto.features.odds import report as odds_report
from asalto.features.odds.rules import Odds
from asalto.ui.overlays.pager import Pager
from asalto.ui.screen_state import ScreenState
from asalto.ui.toolkit.lines import Line, Span, cells, pack, wrap

_COLOURS = {"dead": "grave", "dying": "warning", "unconscious": "accent"}
_AXIS = 6  # columns for the chances at the side
_HEIGHTS = (16, 12, 8, 4)  # each has a row at every quarter


class OddsPage(Pager):
    def __init__(self, state: ScreenState, title: str, forecast: Odds, who: str, world: World) -> None:
        self._forecast, self._who, self._world = forecast, who, world
        super().__init__(state, title, (), gives_way=True)

    def laid_out(self, width: int, height: int) -> list[Line]:
        forecast, world, translate = self._forecast, self._world, self.state.looks.translate
        summary = wrap([(translate.message(odds_report.summary(forecast, self._who, world)), "bold")], width, 2)
        remarks = [
            line
            for each in odds_report.remarks(forecast, world)
            for line in wrap([(translate.message(each), "")], width, 2)
        ]
        if not odds_report.has_a_plot(forecast) or width < 4 * _AXIS:
            return summary + remarks
        under = [*self._axis(width - _AXIS), *self._legend(width), ()]
        rows = next((rows for rows in _HEIGHTS if rows <= height - len(summary + under + remarks)), _HEIGHTS[-1])
        return [*summary, *self._plot(width - _AXIS, rows), *under, *remarks]

    def _plot(self, width: int, height: int) -> list[Line]:
        late, lines = odds_report.too_late(self._forecast, self._world, width), []
        for y, row in enumerate(stacked(odds_report.columns(self._forecast, width), height)):
            side = "     │" if y % (height // 4) else f"{100 - 100 * y // height:>3}% ┤"
            spans = [
                ("┊", "danger") if x == late and not cell.eighths else self._cell(cell) for x, cell in enumerate(row)
            ]
            runs = groupby(spans, key=lambda span: span[1])
            lines.append(((side, "muted"), *(("".join(text for text, _ in run), roles) for roles, run in runs)))
        return lines

    def _cell(self, cell: Cell) -> Span:
        if not (cell.eighths and self.state.looks.is_coloured):
            return cell.shade, ""
        below = _COLOURS[cell.below]
        return cell.block, f"{below} on-{_COLOURS[cell.above]}" if cell.above else below

    def _axis(self, width: int) -> list[Line]:
        translate, ticks = self.state.looks.translate, odds_report.ticks(self._forecast, self._world, width)
        labels = ""
        for column, tick in ticks.items():
            text = translate.message(tick)
            if cells(labels) <= column <= width - cells(text):
                labels += " " * (column - cells(labels)) + text + " "
        edge = "".join("┬" if column in ticks else "─" for column in range(width))
        lines: list[Line] = [(("  0% └" + edge, "muted"),), ((" " * _AXIS + labels.rstrip(), "muted"),)]
        if (late := odds_report.too_late(self._forecast, self._world, width)) is not None:
            text = translate("odds.late")
            fits_after = late + 2 + cells(text) <= width
            marker = " " * (_AXIS + late) + f"▲ {text}" if fits_after else f"{text} ▲".rjust(_AXIS + late + 1)
            lines.append(((marker, "danger"),))
        return lines

    def _legend(self, width: int) -> list[Line]:
        translate, chances = self.state.looks.translate, self._forecast.chances
        swatches = {name: self._cell(Cell(name, 8)) for name in SHADES}
        keys = [
            (f"{text * 2} {translate('odds.key', fate=name, chance=percent(chances[name]))}", roles)
            for name, (text, roles) in swatches.items()
        ]
        return [((" " * _AXIS, ""), *line) for line in pack(keys, width - _AXIS, "   ")]
