"""Reminders (T9, J9). The agenda fires them."""

import re
from operator import attrgetter
from typing import Literal

from msgspec.structs import replace

from asalto.engine import Duration, Message, Refusal, Scene, World, calendar, fold, limits, say, squash, unknown
from asalto.engine.durations import DAY
from asalto.engine.effects import Process
from asalto.engine.world import Reminder


def soonest_first(world: World) -> list[Reminder]:
    return sorted(world.reminders, key=attrgetter("due"))


def remind(
    scene: Scene,
    text: str,
    after: Duration | None,
    every: Duration | None,
    pinned: Literal["time", "date"] | None = None,
) -> None:
    """With no time of its own, it first comes after one interval."""
    world = scene.campaign
    if len(world.reminders) >= limits.REMINDERS:
        raise Refusal("reminders.too-many", limit=limits.REMINDERS)
    if every and not every.rounds and every.seconds < world.round_length:
        raise Refusal("reminder.too-often", round=world.round_length)
    reminder = Reminder(scene.after(after or Duration()), text, scene.seconds(every) if every else None, pinned)
    if every and every.months:
        reminder = replace(reminder, months=every.months, since=reminder.due + world.clock_offset)
    if not after:
        reminder = replace(reminder, due=reminder.repeat_after(scene.clock, world.clock_offset))
    due = reminder.due + world.clock_offset
    scene.change(reminders=(*world.reminders, reminder))
    if reminder.every:
        scene.log("reminder.set.every", rule="J9", every=interval(reminder), due=due, text=text)
    elif pinned:
        scene.log("reminder.set.at", rule="J9", due=due, text=text)
    else:
        scene.log("reminder.set", rule="T9", time=reminder.due - scene.clock, text=text)


def interval(reminder: Reminder) -> Message | int | None:
    """As it is told: in months if it goes by the calendar, and otherwise in seconds."""
    if not (reminder.months and calendar.is_dated(reminder.since)):
        return reminder.every
    years, odd = divmod(reminder.months, 12)
    return say("unit.month", n=reminder.months) if odd else say("unit.year", n=years)


def forget(scene: Scene, text: str) -> None:
    """The one reminder that has these words. Its whole text settles a tie. A store's name comes first (J13)."""
    here = scene.campaign.processes_at(scene.campaign.view, Process)
    if named := [each for each in here if squash(text) in map(squash, each.names())]:
        for process in named:
            process.forget(scene)
        return
    reminders, wanted = scene.campaign.reminders, _words(text)
    found = [each for each in reminders if _words(each.text) == wanted] or [
        each for each in reminders if wanted and set(wanted) <= set(_words(each.text))
    ]
    if not found:
        raise unknown("forget.unknown", text, [word for each in reminders for word in each.text.split()])
    if len({each.text for each in found}) > 1 or (len(found) > 1 and _words(found[0].text) != wanted):
        raise Refusal("forget.ambiguous", word=text, texts=[each.text for each in found[:4]])
    gone = min(found, key=attrgetter("due"))
    scene.change(reminders=tuple(each for each in reminders if each is not gone))
    scene.log("reminder.forgotten", rule="J9", text=gone.text)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text)) or text.split()


def follow_clock(scene: Scene, before: int, now: int) -> None:
    """The GM has said what moment it is. What was set for a time or a date stays set for it."""

    def moved(reminder: Reminder) -> Reminder:
        ahead = reminder.due - scene.clock
        if reminder.pinned == "date":
            ahead = max(ahead - (now - before), scene.campaign.round_length)
        elif reminder.pinned == "time":
            ahead -= now % DAY - before % DAY
            if not reminder.every:
                ahead = ahead % DAY or DAY
        if reminder.months and reminder.pinned != "date":
            shift = now + ahead - (before + reminder.due - scene.clock)
            reminder = replace(reminder, since=reminder.since + shift if now // DAY == before // DAY else now + ahead)
        reminder = replace(reminder, due=scene.clock + ahead)
        return reminder if ahead > 0 else replace(reminder, due=reminder.repeat_after(scene.clock, now - scene.clock))

    scene.change(reminders=tuple(map(moved, scene.campaign.reminders)))
