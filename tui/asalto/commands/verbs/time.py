"""Waiting, reminders, the time and the date."""

from collections.abc import Iterable

from asalto.commands.context import Context
from asalto.commands.grammar.reader import Reader, Suggestion
from asalto.commands.grammar.readings import missing
from asalto.commands.grammar.syntax import Command, Deferred, Verb, flag, keyword, may, needs
from asalto.commands.handlers import once
from asalto.commands.slots.durations import DurationKind, is_a_date
from asalto.commands.slots.moments import DATE, MOMENT, TIME, Date, Interval
from asalto.commands.slots.texts import Text
from asalto.engine.durations import Duration
from asalto.engine.messages import Message, say
from asalto.engine.world import World
from asalto.reports import journey, plans
from asalto.rules import waits
from asalto.rules.journeys import clock, reminders
from asalto.rules.journeys.clock import When


def span(world: World, duration: Duration | When | None) -> Duration | None:
    return clock.time_until(world, duration) if isinstance(duration, When) else duration


def _wait(context: Context, duration: Duration | When | None = None, through: bool = False) -> None:
    waits.wait(context.scene, span(context.scene.world, duration), through=through)


def preview_wait(context: Context, command: Command) -> list[Message]:
    world, duration = context.scene.world, command.args.get("duration")
    if isinstance(duration, Deferred):
        return []
    return plans.of_a_wait(world, span(world, duration), context.checkpoint, through="through" in command.args)


def _date_or_time(context: Context, value: When | None = None) -> None:
    if value:
        clock.set_clock(context.scene, value)
    else:
        world = context.scene.world
        context.tell([say("date.today", now=world.now, sky=journey.sky_now(world))])


def _remind(
    context: Context, when: Duration | When | None = None, every: Duration | None = None, value: str | None = None
) -> None:
    world = context.scene.world
    if not (when or every):
        context.tell(journey.reminder_lines(world))
    elif value is None:
        raise missing(_REMIND, _REMIND.slots[-1])
    elif isinstance(when, When):
        reminders.remind(context.scene, value, clock.time_until(world, when), every, "date" if when.day else "time")
    else:
        reminders.remind(context.scene, value, when, every)


class _Delay(DurationKind):
    """After `every` and its interval, a number is the start of the text."""

    def fits(self, reader: Reader) -> bool:
        return "every" not in reader.args and super().fits(reader)


class _Day(Date):
    """J9: a date needs no `at`. After `every` and its interval, `march 3 miles` is the text."""

    is_silent = True

    def fits(self, reader: Reader) -> bool:
        return is_a_date(reader) and not ("every" in reader.args and reader.word.raw[0].islower())


class _WhatOf(Text):
    """It comes only after the time."""

    is_silent = True

    def fits(self, reader: Reader) -> bool:
        return bool(reader.args)


class _WordOfAReminder(Text):
    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return (Suggestion(each.text, also=each.text.split()) for each in reader.context.scene.campaign.reminders)


UNTIL = may("duration", MOMENT, "until hasta hasta-las hasta-la till til")
_SPAN = (may("duration", DurationKind()), UNTIL)
_THROUGH = flag("through seguido sin-parar entero")
_WHEN = (
    may("when", _Delay()),
    may("when", _Day(ahead=True)),
    may("when", MOMENT, "at a-las a-la al a el on"),
    may("every", Interval(), "every cada"),
)
_REMIND = Verb(keyword("remind recordar"), "turns", _remind, (*_WHEN, may("value", _WhatOf())), "J9", "either")

VERBS = (
    Verb(keyword("wait esperar"), "turns", _wait, (*_SPAN, _THROUGH), "T9", preview=preview_wait),
    _REMIND,
    Verb(keyword("forget olvidar"), "turns", once(reminders.forget), (needs("text", _WordOfAReminder("word")),), "J9"),
    Verb(keyword("time hora"), "turns", _date_or_time, (may("value", TIME),), "T1", "either"),
    Verb(keyword("date fecha"), "turns", _date_or_time, (may("value", DATE),), "J1", "either"),
)
