"""The journey: the sky, the stores, and each PC's ration and next trouble."""

from functools import partial

from asalto.core.stores import told
from asalto.engine import Character, World
from asalto.engine.calendar import is_dated
from asalto.engine.durations import DAY
from asalto.features.clock import report as clock_report
from asalto.features.journeys import report as journeys_report
from asalto.features.journeys.forecast import Forecast, forecast
from asalto.features.journeys.rations import NEEDS
from asalto.features.journeys.supplies import lasts
from asalto.ui.panes import memory
from asalto.ui.screen_state import ScreenState
from asalto.ui.toolkit.layout import Panel
from asalto.ui.toolkit.lines import Line, Span, cells, column, pack, width_of, with_role

_DAYS_IN_A_BAR = 10
_WIDEST_NAME = 16


def is_under_way(state: ScreenState) -> bool:
    return _is_provisioned(state.world) and not state.world.fight


def _is_provisioned(world: World) -> bool:
    """Three sticks of dynamite make no journey."""
    return not NEEDS.keys().isdisjoint(world.stores)


def heading(state: ScreenState) -> str:
    world = state.world
    if world.chapter is None:
        return state.looks.translate("ui.journey") if _is_provisioned(world) else ""
    day = world.now // DAY - (world.chapter.began + world.clock_offset) // DAY + 1
    return state.looks.translate("ui.chapter", name=world.chapter.name, day=day)


def sky(state: ScreenState) -> list[str]:
    world = state.world
    shown = clock_report.sky_now(world) if _is_provisioned(world) or is_dated(world.now) else []
    return [state.looks.translate.message(each) for each in shown]


def ahead(state: ScreenState) -> Forecast | None:
    """None until the worker has it."""
    return state.look_up("prospects", state.world, partial(forecast, state.world))


remembered = partial(memory.remembered, of=lambda state: (ahead(state), state.world))


def badges(state: ScreenState, sheet: Character) -> list[Span]:
    """For a row of the list."""
    translate, shown = state.looks.translate, []
    if ration := journeys_report.rations(sheet):
        shown.append((translate.message(ration), "accent"))
    prospect = known.by_id.get(sheet.id) if (known := ahead(state)) else None
    if prospect and (coming := prospect.coming()):
        time, trouble = coming[0]
        text = translate.message(journeys_report.trouble(state.world, prospect, time, trouble))
        shown.append((f"→ {text}", "danger" if time <= DAY or trouble in ("unconscious", "dead") else ""))
    return shown


@remembered
def stores(state: ScreenState, width: int, height: int) -> Panel | None:
    """What runs out first comes first. Those that nobody draws on share lines."""
    world, translate = state.world, state.looks.translate
    cache = world.caches.get(world.view)
    if not (world.stores or cache):
        return None
    left = lasts(world)
    drawn_on = sorted(left, key=left.__getitem__)
    names = {store: translate("store", store=store) for store in drawn_on}
    amounts = {store: translate("plain", text=world.stores[store]) for store in drawn_on}
    name_width = min(max(map(cells, names.values()), default=0), _WIDEST_NAME)
    digits = max(map(len, amounts.values()), default=0)
    rows = [
        (
            (f" {column(names[store], name_width)} ", "bold"),
            (f"{amounts[store].rjust(digits)} ", ""),
            (f" {translate.message(journeys_report.until(world, left[store]))}", _tone(store, left[store])),
        )
        for store in drawn_on
    ]
    has_room = max(map(width_of, rows), default=0) + _DAYS_IN_A_BAR <= width
    lines: list[Line] = [
        (*row[:2], *(_bar(store, left[store]) if has_room else ()), row[2])
        for store, row in zip(drawn_on, rows, strict=True)
    ]
    idle = [
        (translate("stores.amount", store=store, amount=amount), "")
        for store, amount in world.stores.items()
        if store not in left
    ]
    idle += [(translate("places.cache", amounts=told(cache)), "muted")] if cache else []
    lines += [((" ", ""), *line) for line in pack(idle, width - 1, " · ")]
    note = f"↓{len(lines) - height}" if len(lines) > height else ""
    return Panel(translate("ui.stores"), [with_role(line, "@do:stores") for line in lines[:height]], note)


def _tone(store: str, seconds: int) -> str:
    if store not in NEEDS:
        return ""
    return "danger" if seconds <= DAY else "warning" if seconds <= 3 * DAY else "good"


def _bar(store: str, seconds: int) -> list[Span]:
    """A cell for each day of food or water."""
    if store not in NEEDS:
        return [(" " * _DAYS_IN_A_BAR, "")]
    days = min(_DAYS_IN_A_BAR, -(-seconds // DAY))
    return [("▇" * days, _tone(store, seconds)), ("░" * (_DAYS_IN_A_BAR - days), "border")]
