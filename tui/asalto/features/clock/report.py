"""The sky, dates and reminders, in words."""

from asalto.core.settings import setting
from asalto.engine import Message, World, say
from asalto.engine.durations import DAY
from asalto.features.clock import reminders, sky

_SAME_YEAR = 300 * DAY  # so near that a date needs none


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


def reminder_lines(world: World) -> list[Message]:
    return [
        say("reminders.line.every", due=each.due + world.clock_offset, every=reminders.interval(each), text=each.text)
        if each.every
        else say("reminders.line", due=each.due + world.clock_offset, text=each.text)
        for each in reminders.soonest_first(world)
    ] or [say("reminders.none")]
