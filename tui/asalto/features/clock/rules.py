"""Saying what day and time it is, and finding a moment that is named (T1, J1, J2)."""

from datetime import date
from typing import NamedTuple

from asalto.engine import Duration, Refusal, Scene, World, calendar
from asalto.engine.durations import DAY
from asalto.features.clock import reminders, sky


class When(NamedTuple):
    """A time of day, a date, or both."""

    day: date | None = None
    time: int | sky.Twilight | None = None


def _next_moment(world: World, when: When) -> int:
    """A date alone keeps the time of day. It must be ahead."""
    now = world.now
    if when.day is None:
        if isinstance(when.time, str):
            return _some(sky.next_twilight(world, when.time), when.time)
        return now + (((when.time or 0) - now) % DAY or DAY)
    if not calendar.is_dated(now):
        raise Refusal("date.none")
    midnight = calendar.midnight_before(when.day)
    if isinstance(when.time, str):
        moment = midnight + _some(sky.time_of(world, midnight, when.time), when.time)
    else:
        moment = midnight + (now % DAY if when.time is None else when.time)
    if moment <= now:
        raise Refusal("moment.past", then=moment, now=now)
    return moment


def time_until(world: World, when: When) -> Duration:
    return Duration(_next_moment(world, when) - world.now)


def _some(time: int | None, which: sky.Twilight) -> int:
    if time is None:
        raise Refusal("sun.none", which=which)
    return time


def set_clock(scene: Scene, when: When) -> None:
    """Says what day or time it is. None passes."""
    before = scene.world.now
    midnight = before - before % DAY if when.day is None else calendar.midnight_before(when.day)
    if isinstance(when.time, str):
        now = midnight + _some(sky.time_of(scene.campaign, midnight, when.time), when.time)
    else:
        now = midnight + (before % DAY if when.time is None else when.time)
    scene.change(clock_offset=now - scene.clock)
    reminders.follow_clock(scene, before, now)
    if when.day is None:
        scene.log("time.set", rule="T1", now=now)
    else:
        scene.log("date.set", rule="J1", now=now)
    if calendar.date_of(before) and now // DAY > before // DAY:
        for sheet in list(scene.cast.values()):
            for effect in sheet.effects:
                effect.on_later_day(scene, scene.actor(sheet.id))
    if when.day is None and now < before:
        scene.log("time.set.earlier", rule="T1", now=now)
