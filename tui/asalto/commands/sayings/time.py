"""Waiting, reminders and the time of day."""

from asalto.commands.grammar.reader import Reader
from asalto.commands.grammar.small_words import plays
from asalto.commands.grammar.syntax import Saying, keyword, may, needs
from asalto.commands.sayings.pieces import UNTIL_DAWN, WHOEVER, Signed, What, spell_before, word, worded
from asalto.commands.slots.amounts import DURATION
from asalto.commands.slots.durations import WithUnit
from asalto.commands.slots.moments import MOMENT, Date, Moment, date_length
from asalto.commands.slots.texts import NAME, Text
from asalto.engine.durations import UNITS
from asalto.rules.journeys.clock import When


class Until(Moment):
    """A moment with no `until` before it, unless it starts with a figure that could be a duration."""

    def __init__(self) -> None:
        super().__init__(ahead=True)

    def fits(self, reader: Reader) -> bool:
        return super().fits(reader) and not (
            len(reader.rest) == 1 and reader.word.is_numeric and ":" not in reader.word.raw
        )

    def read(self, reader: Reader) -> When:
        start, when = reader.position, super().read(reader)
        spell_before(reader, start, keyword("until hasta").shown(reader.language))
        return when


class Dated(Date):
    def __init__(self) -> None:
        super().__init__(ahead=False)

    def fits(self, reader: Reader) -> bool:
        return date_length(reader) > 2


class Later(Signed):
    """`+2h`."""

    def fits(self, reader: Reader) -> bool:
        unit = reader.word.plain.lstrip("+0123456789") or (after.plain if (after := reader.peek(1)) else "")
        return super().fits(reader) and unit in UNITS

    def read(self, reader: Reader) -> str:
        figure = super().read(reader)
        return figure + reader.take(int(figure[1:].isdecimal()))


class TextFirst(Text):
    """The `police arrive` of `remind police arrive in 3 rounds`."""

    is_text = False  # words follow it

    def fits(self, reader: Reader) -> bool:
        return self._length(reader) > 0

    def _length(self, reader: Reader) -> int:
        for length in range(len(reader.rest) - 2, 0, -1):
            after = reader.fork()
            after.take(length)
            if (
                plays(after.word.plain, "in")
                and after.pass_over(after.links(("in", "of"))[-1]).peek()
                and DURATION.fits(after)
            ):
                return length
        return 0

    def read(self, reader: Reader) -> str:
        words = reader.rest[: self._length(reader) or 1]
        return reader.take(len(words), spelt=reader.line[words[0].start : words[-1].end])


class WhatOf(What):
    """It comes only after the time."""

    def fits(self, reader: Reader) -> bool:
        return bool(reader.args.keys() & {"when", "every"})


_WHAT = may("value", WhatOf())
_AT = needs("when", MOMENT, "at a-las a-la al a")
_SPAN = needs("duration", WithUnit())
_LATER = needs("duration", Later("+", "duration"))
_WHEN = needs("when", WithUnit())
_REMINDERS = ("reminder timer alarm", "recordatorio recuerda recuerdame alarma avisar aviso avisame temporizador")

SAYINGS = {
    "wait": (
        Saying(idle="time tiempo", needs="duration", also=(WHOEVER,)),
        Saying("wait", "esperar", idle="for", slots=(needs("duration", Until()), "through")),
        Saying(
            "pass skip advance later after elapse go-by goes-by went-by forward fast-forward jump time",
            "pasar avanzar adelantar saltar transcurrir despues mas-tarde tiempo dejar-pasar",
            idle="time clock ahead by tiempo reloj",
            slots=(
                _SPAN,
                needs("duration", MOMENT, "until hasta hasta-las hasta-la till til to a al a-las"),
                "through",
            ),
        ),
        Saying("add", "añadir sumar", idle="time clock tiempo reloj", slots=(_SPAN,), name_first=False),
        Saying("=time", "=tiempo =hora", slots=(_LATER,)),
        Saying(
            "next-morning =dawn-comes =sun-rises",
            "mañana-siguiente =amanece",
            implies=UNTIL_DAWN,
            idle="skip go advance jump pasar pasa saltar avanzar",
            slots=(),
        ),
        Saying(
            "=night-falls =sun-sets",
            "=anochece cae-la-noche",
            implies=worded("until dusk", "hasta anochecer"),
            slots=(),
        ),
        Saying(
            "next-day new-day",
            "dia-siguiente siguiente-dia nuevo-dia",
            implies=keyword("1d"),
            idle="skip pasar pasa",
            slots=(),
        ),
        Saying(slots=(_LATER,)),
    ),
    "remind": (
        Saying(*_REMINDERS, idle="me set", slots=("when", "every", _WHAT), needs="value"),
        Saying(
            "=reminders =timers =alarms", "=recordatorios =avisos =alarmas", idle="list pending pendientes", slots=()
        ),
        Saying(
            f"remind {_REMINDERS[0]}",
            f"recordar {_REMINDERS[1]}",
            idle="me set",
            slots=(_WHEN, needs("value", TextFirst())),
        ),
        Saying("=in", "=en =dentro-de", slots=(_WHEN, _WHAT), needs="value"),
        Saying(slots=(_AT, _WHAT), needs="value"),
    ),
    "forget": (
        Saying(),
        Saying(
            "cancel-reminder delete-reminder remove-reminder",
            "cancelar-recordatorio borrar-recordatorio quitar-recordatorio",
        ),
        Saying(
            "cancel delete remove clear",
            "cancelar borrar quitar eliminar",
            idle="of about de del",
            slots=(needs("text", NAME), word("reminder timer alarm recordatorio aviso alarma")),
        ),
    ),
    "time": (
        Saying("it's it-is clock", "son-las es-la reloj", idle="set change is cambiar las", needs="value"),
        Saying("=clock current-time", "=reloj", slots=()),
    ),
    "date": (
        Saying("today-is", "hoy-es estamos-a", idle="set change is cambiar", needs="value"),
        Saying("it's it-is", "=es", slots=(needs("value", Dated()),)),
        Saying(
            "what-time what-day what's-the-time what's-the-date",
            "que-hora que-dia q-hora q-dia dime-la-hora",
            idle="is it today es hoy",
            slots=(),
        ),
    ),
}
