"""What is about to happen, and the alerts for PCs about to fall."""

from functools import partial
from itertools import zip_longest

from asalto.core import statuses
from asalto.core.statuses import Coming
from asalto.ui.panes.memory import remembered
from asalto.ui.screen_state import ScreenState
from asalto.ui.toolkit.layout import Panel
from asalto.ui.toolkit.lines import Line, cells, column, fit, with_role, wrap

ALERTS_SHOWN = 2
MOST_SHOWN = 12
_COLUMN = 56


@remembered
def pane(state: ScreenState, width: int, height: int) -> Panel | None:
    """In columns, where there is room for them."""
    columns = max(1, width // _COLUMN)
    coming = statuses.upcoming(state.world, state.fighting, min(MOST_SHOWN, height * columns))
    return _panel(state, coming, columns, width, height) if coming else None


def _time(state: ScreenState) -> object:
    world = state.world
    return world.now, world.round_length, world.fight and world.fight.round


@partial(remembered, of=_time)
def _panel(state: ScreenState, coming: list[Coming], columns: int, width: int, height: int) -> Panel:
    rows = -(-len(coming) // columns)
    each_width = width // -(-len(coming) // rows)
    parts = [_column(state, coming[start : start + rows], each_width) for start in range(0, len(coming), rows)]
    if len(parts) > 1:
        parts = [[sum((fit(line, each_width) for line in row), ()) for row in zip_longest(*parts, fillvalue=())]]
    return Panel(state.looks.translate("ui.upcoming"), parts[0][:height])


def _column(state: ScreenState, coming: list[Coming], width: int) -> list[Line]:
    translate = state.looks.translate
    whens = [translate.message(statuses.when(each, state.world, brief=True)) for each in coming]
    when_width = max((cells(when) for when in whens if cells(when) <= width // 5), default=0)
    lines: list[Line] = []
    for each, when in zip(coming, whens, strict=True):
        status, sheet = each.status, each.sheet
        role = "danger" if status.fells else ""
        who = [(f"{sheet.name} ", role or ("bold" if sheet.pc else ""))] if sheet else []
        spans = [
            (f" {column(when, max(when_width, cells(when)))} ", "muted"),
            *who,
            (translate.message(status.next or status.name), role),
        ]
        if status.worst and not status.fells and (cause := translate.message(status.name)):
            spans.append((f" · {cause}", "muted"))
        lines += wrap(with_role(spans, f"@row:{sheet.id}" if sheet else ""), width, min(when_width + 2, 8))
    return lines


@remembered
def alerts(state: ScreenState, width: int) -> list[Line]:
    found = statuses.alerts(state.world)
    lines = [_alert(state, each, width, first=index == 0) for index, each in enumerate(found[:ALERTS_SHOWN])]
    if len(found) > ALERTS_SHOWN:
        names = [each.sheet.name for each in found[ALERTS_SHOWN - 1 :] if each.sheet]
        lines[-1] = with_role(
            fit([(" ▲ " + state.looks.translate("ui.alert.others", names=names), "")], width), "alert"
        )
    return lines


def _alert(state: ScreenState, each: Coming, width: int, *, first: bool) -> Line:
    translate, status = state.looks.translate, each.status
    assert each.sheet
    key = "ui.alert" if status.fells else "ui.alert.may-fall"
    when = statuses.when(each, state.world, relative=True)
    text = translate(key, who=each.sheet.name, what=status.next, when=when, cause=status.name)
    remedy = translate("ui.remedy", remedy=status.remedy.verb if status.remedy else "none")
    help = [(f" {state.key_for('rescue')}  {remedy} ", "")] if first else []
    line = (*fit([(f" ▲ {text}", "")], width - sum(cells(text) for text, _ in help)), *help)
    return with_role(line, f"alert @rescue:{each.sheet.id}")
