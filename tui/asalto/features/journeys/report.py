"""How the expedition stands: the stores and the forecast."""

from typing import Any

from asalto.engine import Character, Message, World, calendar, say
from asalto.engine.world import Stores
from asalto.features.clock import reminders
from asalto.features.clock.report import brief_date, soon
from asalto.features.journeys.forecast import Forecast, Prospect
from asalto.features.journeys.rations import Ration, described
from asalto.features.journeys.supplies import lasts
from asalto.text.translator import time_of_day


def state(world: World) -> dict[str, Any]:
    """Its part of the JSON."""
    today = calendar.date_of(world.now)
    return {
        "date": today.isoformat() if today else None,
        "time": time_of_day(world.now),
        "stores": figures_of(world.stores),
        "lasts": lasts(world),
        "reminders": [
            {"due": each.due, "every": each.every, "text": each.text} for each in reminders.soonest_first(world)
        ],
    }


def figures_of(stores: Stores) -> dict[str, float]:
    return {store: int(amount) if amount % 1 == 0 else amount for store, amount in stores.items()}


def stores_in_full(world: World) -> list[Message]:
    left = lasts(world)
    return [
        say("stores.lasts", store=store, amount=amount, until=until(world, left[store]))
        if store in left
        else say("stores.amount", store=store, amount=amount)
        for store, amount in world.stores.items()
    ]


def until(world: World, seconds: int) -> Message:
    """How long a store lasts."""
    if not seconds:
        return say("lasts.short")
    return say("lasts.until", when=soon(world, seconds), time=seconds)


def rations(sheet: Character) -> Message | None:
    return described(own) if (own := sheet.every(Ration)) else None


def trouble(world: World, prospect: Prospect, time: int, name: str) -> Message:
    return say(
        "forecast.trouble", trouble=name, mark="" if prospect.is_sure(time) else "≈ ", when=brief_date(world, time)
    )


def forecast_lines(world: World, ahead: Forecast) -> list[Message]:
    lines = []
    for id, prospect in ahead.by_id.items():
        who = world.characters[id].name
        if coming := [trouble(world, prospect, *each) for each in prospect.coming()]:
            lines.append(say("forecast.line", who=who, troubles=coming))
        else:
            lines.append(say("forecast.nothing", who=who, time=ahead.horizon))
    if any(not each.is_sure(time) for each in ahead.by_id.values() for time, _ in each.coming()):
        lines.append(say("forecast.by-chance"))
    return lines


def forecast_figures(world: World, ahead: Forecast) -> dict[str, Any]:
    """For the JSON: seconds from now, or null."""
    return {
        world.characters[id].name: prospect.firsts()
        | {"exact": all(prospect.is_sure(time) for time, _ in prospect.coming())}
        for id, prospect in ahead.by_id.items()
    }
