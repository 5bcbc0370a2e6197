"""Sun and moon (J2)."""

import re
from datetime import date
from functools import lru_cache
from typing import Literal

from asalto.core.settings import setting
from asalto.engine import Refusal, World
from asalto.engine.calendar import date_of
from asalto.engine.durations import DAY, HOUR, MINUTE

Twilight = Literal["dawn", "dusk"]
USUAL: dict[Twilight, int] = {"dawn": 6 * HOUR, "dusk": 18 * HOUR}
PHASES = (
    "new",
    "waxing-crescent",
    "first-quarter",
    "waxing-gibbous",
    "full",
    "waning-gibbous",
    "last-quarter",
    "waning-crescent",
)
_LUNATION = 28  # as astral counts it
_SAME_SUN = 400  # years after which the Gregorian calendar repeats


def next_twilight(world: World, which: Twilight) -> int | None:
    """The moment of the next dawn or dusk. None if neither today nor tomorrow has one to come."""
    today = world.now - world.now % DAY
    for midnight in (today, today + DAY):
        time = time_of(world, midnight, which)
        if time is not None and midnight + time > world.now:
            return midnight + time
    return None


def is_daylight(world: World) -> bool:
    """With no sunset the day lasts to midnight, and with no sunrise it begins just after."""
    time = world.now % DAY
    dawn, dusk = (time_of(world, world.now - time, which) for which in USUAL)
    if dawn is None and dusk is None and (today := date_of(world.now)):
        day, north = (today.month, today.day), float(setting(world, "latitude")) > 0
        return (3, 19) <= day <= (9, 25) if north else not (3, 24) <= day <= (9, 20)  # while it is up at that pole
    return (MINUTE if dawn is None else dawn) <= time < (dusk or DAY)


def moon(world: World) -> str | None:
    """One of the `PHASES`, if there is a date."""
    today = date_of(world.now)
    return _phase(today) if today else None


def time_of(world: World, midnight: int, which: Twilight) -> int | None:
    """The time of day of that day's dawn or dusk, if it has one."""
    day, latitude = date_of(midnight), setting(world, "latitude")
    return USUAL[which] if day is None or latitude == "off" else _sun(day, float(latitude), which)


@lru_cache(maxsize=16)
def _sun(day: date, latitude: float, which: Twilight) -> int | None:
    """To the minute. At longitude 0, universal time is the local mean solar time of any place at that latitude."""
    from astral import Observer, sun  # only a campaign with a date needs it

    if day in (date.min, date.max):  # astral looks at the days on either side
        day = day.replace(year=day.year + (_SAME_SUN if day == date.min else -_SAME_SUN))
    try:
        found = (sun.sunrise if which == "dawn" else sun.sunset)(Observer(latitude, 0), day)
    except ValueError:
        return None
    return found.hour * HOUR + (found.minute + (found.second >= 30)) * MINUTE


@lru_cache(maxsize=4)
def _phase(day: date) -> str:
    from astral.moon import phase  # only a campaign with a date needs it

    return PHASES[round(phase(day) * len(PHASES) / _LUNATION) % len(PHASES)]


def parse_latitude(text: str) -> str:
    """Degrees north: `24`, `-33.9`, `33,9S`, `51.5°N`."""
    match = re.fullmatch(r"([-−+]?)(\d{1,2}(?:[.,]\d{1,8})?) ?[°º]? ?([ns]?)", text.lower(), re.ASCII)
    if not match or (match[1] and match[3]) or (degrees := float(match[2].replace(",", "."))) > 90:
        raise Refusal("latitude.unreadable", word=text)
    south = match[1] in ("-", "−") or match[3] == "s"
    return f"{round(-degrees if south else degrees, 2) + 0:g}"
