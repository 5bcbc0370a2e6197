"""Waiting, reminders and the time of day."""

from asalto.commands.grammar.reader import Reader
from asalto.commands.grammar.sentences import Sentences
from asalto.commands.sayings.common import COMMON, Shape
from asalto.commands.slots.moments import MOMENT, Date, Moment, date_length


class _Until(Moment):
    """With no `until` before it, a figure alone is a duration."""

    def fits(self, reader: Reader) -> bool:
        is_a_figure = len(reader.rest) == 1 and reader.word.is_numeric and ":" not in reader.word.raw
        return super().fits(reader) and not is_a_figure


class _WholeDate(Date):
    def fits(self, reader: Reader) -> bool:
        return date_length(reader) > 2


SAYINGS = {
    "wait": Sentences(
        """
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
        """,
        COMMON,
        moment=MOMENT,
        until=_Until(ahead=True),
        later=Shape("duration", r"\+(\d+[a-z]+|\d+(?=$))"),
    ),
    "remind": Sentences(
        """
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
        """,
        COMMON,
        moment=MOMENT,
    ),
    "forget": Sentences(
        """
        <cancel> = (cancel|delete|remove|clear|forget|cancela[r]|borra[r]|quita[r]|elimina[r]|olvida[r]) [<its>]
        <reminder> = (reminder|timer|alarm|recordatorio|aviso|alarma)
        => {args}
        <cancel> (<reminder> [of|about|de|del] [<its>] {args}|{args} <reminder>)
        """,
        COMMON,
    ),
    "time": Sentences(
        """
        (clock|reloj|current time)
        => {args}
        (it 's|it is|its|[the] time is|son|es) [now] [las|la] {args}
        [set|change|pon[er]|cambia[r]] [<its>] (time|clock|hora|reloj) [to|at|a|en] [las|la] {args}
        """,
        COMMON,
    ),
    "date": Sentences(
        """
        (what (time|day|date) is it|what ('s|is) the (time|date)) [today]
        [dime|en|a] ((qué|q) (hora|día|fecha) (es|estamos|tenemos)|la hora [que es]) [hoy] [en (la partida|el juego)]
        => {args}
        (today is|[the] date is|hoy es|estamos a|la fecha es) {args}
        (set|change|pon[er]|cambia[r]) [<its>] (date|fecha) [to|a|al|en] {args}
        => {date}
        (it 's|it is|es) {date}
        """,
        COMMON,
        date=_WholeDate(ahead=False),
    ),
}
