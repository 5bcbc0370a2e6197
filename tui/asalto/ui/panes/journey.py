"""The journey: where it goes, the sky, and each traveller's ration and next trouble."""

from collections.abc import Container
from functools import partial

from asalto.core.sides import party_in_view, side_of
from asalto.core.stores import told
from asalto.engine import Character, Message, World
from asalto.engine.calendar import is_dated
from asalto.engine.durations import DAY
from asalto.features.clock import report as clock_report
from asalto.features.journeys import forecast_report, report as journeys_report
from asalto.features.journeys.forecast import Forecast, forecast
from asalto.features.journeys.rations import NEEDS
from asalto.ui.panes import memory
from asalto.ui.screen_state import ScreenState
from asalto.ui.toolkit.layout import Panel
from asalto.ui.toolkit.lines import Line, Span, pack, with_role


def is_under_way(state: ScreenState) -> bool:
    return _is_provisioned(state.world) and not state.world.fight


def is_the_question(state: ScreenState) -> bool:
    """Whether a GM who looks ahead means the journey, and not a fight."""
    here = (state.world.characters[id] for id in state.listing.here)
    return is_under_way(state) and not any(side_of(sheet) == "foe" and not sheet.dead for sheet in here)


def _is_provisioned(world: World) -> bool:
    """Three sticks of dynamite make no journey."""
    return not NEEDS.keys().isdisjoint(world.stores) or any(each.place == world.view for each in world.processes)


def heading(state: ScreenState) -> str:
    world = state.world
    if going := journeys_report.going(world):
        known = ahead(state)
        return state.looks.translate.message((known and forecast_report.arrival(world, known)) or going)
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
    return state.look_up("forecast", state.world, partial(forecast, state.world))


remembered = partial(memory.remembered, of=lambda state: (ahead(state), state.world))


@memory.remembered
def common_ration(state: ScreenState) -> Message | None:
    """What every PC here is on, if they are alike. It is said once, and not on each row."""
    first, *others = [journeys_report.rations(sheet) for sheet in party_in_view(state.world) if sheet.pc] or [None]
    return first if all(each == first for each in others) else None


def badges(state: ScreenState, sheet: Character) -> list[Span]:
    """For a row of the list."""
    translate, shown = state.looks.translate, []
    if (ration := journeys_report.rations(sheet)) and ration != common_ration(state):
        shown.append((translate.message(ration), "accent"))
    prospect = known.by_id.get(sheet.id) if (known := ahead(state)) else None
    if prospect and (coming := prospect.coming()):
        time, trouble = coming[0]
        text = translate.message(forecast_report.trouble(state.world, prospect, time, trouble))
        shown.append((f"→ {text}", "danger" if time <= DAY or trouble in ("unconscious", "dead") else ""))
    return shown


def not_drawn_on(state: ScreenState, left: Container[str], width: int) -> list[Line]:
    """The other stores, and any cache."""
    world, translate = state.world, state.looks.translate
    idle = told({store: amount for store, amount in world.stores.items() if store not in left})
    spans = [(translate.message(each), "") for each in idle]
    if cache := world.caches.get(world.view):
        spans.append((translate("places.cache", amounts=told(cache)), "muted"))
    return [with_role(((" ", ""), *line), "@do:stores") for line in pack(spans, width - 1, " · ")]


@memory.remembered
def stores(state: ScreenState, width: int, height: int) -> Panel | None:
    """Off a journey."""
    lines = not_drawn_on(state, (), width)
    note = f"↓{len(lines) - height}" if len(lines) > height else ""
    return Panel(state.looks.translate("ui.stores"), lines[:height], note) if lines else None
