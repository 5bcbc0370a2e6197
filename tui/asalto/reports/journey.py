"""How the expedition stands: the sky, the stores, the forecast and the reminders."""

from typing import TYPE_CHECKING, Any

from asalto.engine import calendar
from asalto.engine.durations import DAY
from asalto.engine.messages import Message, say
from asalto.engine.world import Character, World
from asalto.rules.core.settings import setting
from asalto.rules.journeys import reminders, sky
from asalto.rules.journeys.rations import Ration, described
from asalto.rules.journeys.supplies import lasts
from asalto.text.translator import time_of_day

if TYPE_CHECKING:
    from asalto.rules.journeys.prospects import Prospect, Prospects

_SAME_YEAR = 300 * DAY  # so near that a date needs none


def state(world: World) -> dict[str, Any]:
    """Its part of the JSON."""
    today = calendar.date_of(world.now)
    return {
        "date": today.isoformat() if today else None,
        "time": time_of_day(world.now),
        "stores": {store: int(amount) if amount % 1 == 0 else amount for store, amount in world.stores.items()},
        "lasts": lasts(world),
        "reminders": [
            {"due": each.due, "every": each.every, "text": each.text} for each in reminders.soonest_first(world)
        ],
    }


def sky_now(world: World) -> list[Message]:
    """The next dawn or dusk, the moon, and the climate if it is not mild."""
    daylight = sky.is_daylight(world)
    twilight: sky.Twilight = "dusk" if daylight else "dawn"
    if (moment := sky.next_twilight(world, twilight)) is not None:
        told = [say("sky.next", which=twilight, at=moment)]
    else:
        told = [say("sky.polar-day" if daylight else "sky.polar-night")]
    if phase := sky.moon(world):
        told.append(say(f"moon.{phase}"))
    if (climate := setting(world, "climate")) != "mild":
        told.append(say(f"climate.{climate}"))
    return told


def stores_line(world: World) -> Message:
    """The players may read it."""
    amounts = [say("stores.amount", store=store, amount=amount) for store, amount in world.stores.items()]
    return say("stores.line", amounts=amounts)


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


def brief_date(world: World, seconds: int) -> Message:
    """A moment ahead, in as few words as tell it apart: its hour, its day or, far off, its whole date."""
    moment = world.now + seconds
    if moment // DAY == world.now // DAY:
        return say("brief.hour", at=moment)
    return say("brief.far" if seconds > _SAME_YEAR else "brief.day", at=moment)


def soon(world: World, seconds: int) -> Message:
    """The same, within a sentence."""
    is_today = (world.now + seconds) // DAY == world.now // DAY
    return say("soon.hour" if is_today else "soon.day", when=brief_date(world, seconds))


def rations(sheet: Character) -> Message | None:
    return described(own) if (own := sheet.every(Ration)) else None


def trouble(world: World, prospect: "Prospect", time: int, name: str) -> Message:
    return say(
        "forecast.trouble", trouble=name, mark="" if prospect.is_sure(time) else "≈ ", when=brief_date(world, time)
    )


def forecast_lines(world: World, ahead: "Prospects") -> list[Message]:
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


def forecast_figures(world: World, ahead: "Prospects") -> dict[str, Any]:
    """For the JSON: seconds from now, or null."""
    return {
        world.characters[id].name: prospect.firsts()
        | {"exact": all(prospect.is_sure(time) for time, _ in prospect.coming())}
        for id, prospect in ahead.by_id.items()
    }


def reminder_lines(world: World) -> list[Message]:
    return [
        say("reminders.line.every", due=each.due + world.clock_offset, every=reminders.interval(each), text=each.text)
        if each.every
        else say("reminders.line", due=each.due + world.clock_offset, text=each.text)
        for each in reminders.soonest_first(world)
    ] or [say("reminders.none")]
