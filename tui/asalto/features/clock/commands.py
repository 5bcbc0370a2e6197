"""Waiting, reminders and the time of day."""

from collections.abc import Iterable

from asalto.core import waits
from asalto.core.commands.sentences import sentences
from asalto.engine import Duration, Message, World, say
from asalto.engine.effects import Process
from asalto.features.clock import hints, reminders, report, rules
from asalto.features.clock.rules import When
from asalto.features.clock.slots import DATE, MOMENT, TIME, Date, Interval, Moment, date_length
from asalto.language.context import Context
from asalto.language.handlers import once
from asalto.language.reader import Reader, Suggestion
from asalto.language.readings import missing
from asalto.language.slots.durations import DurationKind, is_a_date
from asalto.language.slots.phrases import Shape
from asalto.language.slots.texts import Text
from asalto.language.syntax import Command, Deferred, Verb, flag, keyword, may, needs


class _Until(Moment):
    """With no `until` before it, a figure alone is a duration."""

    def fits(self, reader: Reader) -> bool:
        is_a_figure = len(reader.rest) == 1 and reader.word.is_numeric and ":" not in reader.word.raw
        return super().fits(reader) and not is_a_figure


class _WholeDate(Date):
    def fits(self, reader: Reader) -> bool:
        return date_length(reader) > 2


def span(world: World, duration: Duration | When | None) -> Duration | None:
    return rules.time_until(world, duration) if isinstance(duration, When) else duration


def _wait(context: Context, duration: Duration | When | None = None, through: bool = False) -> None:
    if duration is None and (wait_as := context.scene.campaign.wait_as):
        context.carry_out(Command(context.grammar.verbs[wait_as[0]], {"resumed": wait_as[1], "through": through}))
    else:
        waits.wait(context.scene, span(context.scene.world, duration), through=through)


def preview_wait(context: Context, command: Command) -> list[Message]:
    """Of any command that lets time pass."""
    if isinstance(command.args.get("duration"), Deferred):
        return []
    return hints.of_a_wait(context.scene.world, lambda scene: context.on(scene).carry_out(command), context.checkpoint)


def _date_or_time(context: Context, value: When | None = None) -> None:
    if value:
        rules.set_clock(context.scene, value)
    else:
        world = context.scene.world
        context.tell([say("date.today", now=world.now, sky=report.sky_now(world))])


def _remind(
    context: Context, when: Duration | When | None = None, every: Duration | None = None, value: str | None = None
) -> None:
    world = context.scene.world
    if not (when or every):
        context.tell(report.reminder_lines(world))
    elif value is None:
        raise missing(context.grammar.verbs["remind"], _TEXT)
    elif isinstance(when, When):
        reminders.remind(context.scene, value, rules.time_until(world, when), every, "date" if when.day else "time")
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
        world = reader.context.scene.campaign
        named = (name for each in world.processes_at(world.view, Process) for name in [*each.names()][:1])
        return (Suggestion(text, also=text.split()) for text in (*(each.text for each in world.reminders), *named))


UNTIL = may("duration", MOMENT, "until hasta hasta-las hasta-la till til")
SPAN = (may("duration", DurationKind()), UNTIL)
THROUGH = flag("through seguido sin-parar entero")
_WHEN = (
    may("when", _Delay()),
    may("when", _Day(ahead=True)),
    may("when", MOMENT, "at a-las a-la al a el on"),
    may("every", Interval(), "every cada"),
)
_TEXT = may("value", _WhatOf())


VERBS = (
    Verb(
        keyword("wait esperar"), "turns", _wait, (*SPAN, THROUGH), "T9", preview=preview_wait,
        about=("Let time pass, or wait until dawn; it stops when you may want to step in",
               "Deja pasar el tiempo, o espera hasta el amanecer; se detiene si conviene que intervengas"),
        example=("wait 3d", "esperar 3d"),
        sought=("skip pass", "pasar"),
        says=sentences("""
        <verb> = (skip|pass|advance|fast forward|fast-forward|pasa[r]|avanza[r]|adelanta[r]|salta[r])
        <time> = [<its>] (time|clock|tiempo|reloj)
        <until> = (until|till|til|to|hasta [el|la|las]|al|a (la|las))
        => {span} {options}
        (<verb>|jump|(deja[r]|dejamos) pasar|avanzamos) [ahead|forward] [<time>] [ahead|forward] [by] {span} [{options}]
        (pasan|ha[n] pasado|transcurre[n]|esperan|esperamos|time|tiempo) {span} [{options}]
        {span} (later|pass[es|ed]|(go[es]|went) by|ha(ve|s) passed|elapse[s]|después|más tarde)
        ({other}|<they>) (wait[s]|espera[n]) [for|durante] {span}
        (add|añad(e|ir)|suma[r]) {span} [(to|al) <time>]
        => {number} {options}
        espera {number} {options}
        => {later} {options}
        [<time>|hora] {later} [{options}]
        => until {moment}
        (<verb>|jump|[<they>] wait|espera[r|n|mos]) [ahead|forward] [<time>] <until> {moment}
        => until {until}
        (wait|esperar) [for] {until}
        => until (dawn|amanecer)
        [<verb> <until>] ([the] next morning|[a] [la] mañana siguiente) | dawn comes | [the] sun rises | amanece
        => until (dusk|anochecer)
        night falls | [the] sun sets | anochece | cae la noche
        => 1d
        [<verb> [<until>]] ([the] next day|new day|[al] día siguiente|siguiente día|nuevo día)
        """, moment=MOMENT, until=_Until(ahead=True), later=Shape("duration", r"\+(\d+[a-z]+|\d+(?=$))")),
    ),
    Verb(
        keyword("remind recordar"), "turns", _remind, (*_WHEN, _TEXT), "J9", "either",
        about=("Set a reminder: after a time, at one, or every so often. Alone, it lists them",
               "Pone un recordatorio: tras un tiempo, a una hora o cada cierto tiempo. A secas, los muestra"),
        example=("remind 3r the roof falls in", "recordar 3r se hunde el techo"),
        says=sentences("""
        <verb> = (reminder|timer|alarm|recordatorio|recuérdame|recuerda|alarma|avísame|avisa[r]|aviso|temporizador)
        <remind> = ([set|new|add|pon|nuev(o|a)] [<the>] <verb>|remind [me|us]|recordar)
        <that> = [that|about|[de] que]
        <in> = (in|after|for|en|dentro de|para)
        ([list|show|ver] [<its>] (reminders|timers|alarms|recordatorios|avisos|alarmas) [pending|pendientes])
        => {span} {text}
        <remind> [<in>] {span} <that> {text}
        => {span} {args}
        <remind> <that> {args} (in|en|dentro de) {span}
        => {number} rounds {text}
        (in|en|dentro de) {number} (rounds|turns|asaltos|turnos|rondas) {text}
        => at {moment} {text}
        <remind> (at|on|a [la|las]|al|el) {moment} <that> {text}
        => every {span} {text}
        <remind> (every|cada) {span} <that> {text}
        """, moment=MOMENT),
    ),
    Verb(
        keyword("forget olvidar"), "turns", once(reminders.forget), (needs("text", _WordOfAReminder("word")),), "J9",
        about=("End the reminder that has this word, or a store's repeating changes",
               "Quita el recordatorio que contiene esa palabra, o los cambios periódicos de unas provisiones"),
        example=("forget watch", "olvidar guardia"),
        says=sentences("""
        <cancel> = (cancel|delete|remove|clear|forget|cancela[r]|borra[r]|quita[r]|elimina[r]|olvida[r]) [<its>]
        <reminder> = (reminder|timer|alarm|recordatorio|aviso|alarma)
        => {args}
        <cancel> (<reminder> [of|about|de|del] [<its>] {args}|{args} <reminder>)
        """),
    ),
    Verb(
        keyword("time hora"), "turns", _date_or_time, (may("value", TIME),), "T1", "either",
        about=("Say what time of day it is; none passes. Alone, it tells you",
               "Fija la hora, sin que pase el tiempo. A secas, la muestra"),
        example=("time 21:30", "hora 21:30"),
        says=sentences("""
        (clock|reloj|current time)
        => {args}
        (it 's|it is|its|[the] time is|son|es) [now] [las|la] {args}
        [set|change|pon[er]|cambia[r]] [<its>] (time|clock|hora|reloj) [to|at|a|en] [las|la] {args}
        """),
    ),
    Verb(
        keyword("date fecha"), "turns", _date_or_time, (may("value", DATE),), "J1", "either",
        about=("Say what day it is; no time passes. Alone, the date and the sky",
               "Fija la fecha, sin que pase el tiempo. A secas, muestra la fecha y el cielo"),
        example=("date 14 March 1926", "fecha 14 de marzo de 1926"),
        sought=("calendar moon sun weekday", "calendario luna sol"),
        says=sentences("""
        (what (time|day|date) is it|what ('s|is) the (time|date)) [today]
        [dime|en|a] ((qué|q) (hora|día|fecha) (es|estamos|tenemos)|la hora [que es]) [hoy] [en (la partida|el juego)]
        => {args}
        (today is|[the] date is|hoy es|estamos a|la fecha es) {args}
        (set|change|pon[er]|cambia[r]) [<its>] (date|fecha) [to|a|al|en] {args}
        => {date}
        (it 's|it is|es) {date}
        """, date=_WholeDate(ahead=False)),
    ),
)  # fmt: skip
