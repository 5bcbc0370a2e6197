"""Fights and turns."""

from collections.abc import Callable

from asalto.core import fights
from asalto.core.commands.sentences import sentences
from asalto.engine import Actor, Refusal, Scene, turns
from asalto.language.context import Context
from asalto.language.handlers import once, whoever_can
from asalto.language.offers import Offer, on_their_turn
from asalto.language.reader import Reader
from asalto.language.slots.names import ANY_ONE, ANYONE, SOMEONE, WHO, Target, Targets
from asalto.language.syntax import Verb, flag, keyword, may, needs


def _everyone_named(reader: Reader) -> str:
    return ",".join(reader.said["who"])


def _next(context: Context, to: Actor | Callable[[Scene], None] = fights.next_turn) -> None:
    if isinstance(to, Actor):
        fights.next_for(context.scene, to)
    else:
        to(context.scene)


def _fight(context: Context, who: list[Actor] | None = None, surprised: list[Actor] | None = None) -> None:
    marked = [each for each in context.default_targets() if not each.dead] if context.request.marked else []
    fights.fight(context.scene, who or marked, surprised or ())


def _join(context: Context, who: list[Actor]) -> None:
    whoever_can(fights.join)(context, sorted(who, key=lambda each: each.id))  # as `fight` rolls for them


def _go(context: Context, who: Actor | None = None) -> None:
    held = turns.running(context.scene).held
    if who is None:
        chosen = [each.id for each in context.default_targets() if each.id in held] or held
        if len(chosen) != 1:
            raise Refusal(
                "turn.which" if held else "turn.none-held", names=[context.scene.cast[id].name for id in chosen]
            )
        who = context.scene.actor(chosen[0])
    turns.resume(context.scene, who)


def _move(context: Context, who: Actor, before: bool, other: Actor) -> None:
    fights.move(context.scene, who, other, before=before)


def _move_to_an_end(context: Context, who: Actor, first: bool) -> None:
    fights.move_to_an_end(context.scene, who, first=first)


_HOW_FAR = (
    flag("side bando", "to", fights.next_side),
    flag("round ronda asalto", "to", fights.next_round),
    may("to", SOMEONE),
)
_SIDE = (
    flag("before antes antes-de antes-que antes-del", "before", required=True),
    flag("after después después-de tras después-del después-que", "before", False),
)
_END = (flag("first primero primera", required=True), flag("last último última", "first", False))
_SURPRISED = may("surprised", Targets(), "surprised sorprendidos sorprendido sorprendida sorprendidas sorpresa")


VERBS = (
    Verb(
        keyword("next siguiente next-turn siguiente-turno"), "turns", _next, _HOW_FAR, "T5",
        about=("Next turn, or on to the other side, a new round or someone; outside a fight, one round",
               "Turno siguiente, o hasta el otro bando, otra ronda o alguien; sin combate, una ronda"),
        example=("next", "siguiente"),
        offer=Offer("End my turn", "Terminar mi turno", actor="", when=on_their_turn),
        says=sentences("""
        <next> = (next|nxt|siguiente|sig|sgte|próximo)
        <turn> = (turn|go|turno)
        <round> = (round|ronda|asalto)
        [done|over to|on to|pasa[mos]|seguimos con|le toca|turno] [the|el|al|del] <next> [<one>]
        <one> = (turn|up|one|guy|person|player|combatant|turno|jugador|combatiente|personaje)
        (done|move on|sigue|el que sigue|turno siguiente|skip (him|her|them))
        (end|finish|pass|skip|advance|fin|cambio|pasa[r]|salta[r]|avanza[r]|termina[r]) [<of>] [<its>] <turn>
        (end|skip|salta[r]|termina[r]|fin) ([<a>] {active} ['s <turn>]|[el|del] turno <of> {active})
        {active} (passes|pasa|<is> (done|finished)|has (acted|finished)|[ya] (ha (actuado|terminado)|termina)) [<next>]
        {active} [ya] (ends|passes|skips|pasa|termina|ha terminado) [<its>] <turn>
        => round
        (new|another|nuev(o|a)|otr(o|a)|próxim(o|a)|siguiente|(end|top) of [the]|fin <of> [la]) <round>
        => {who}
        ([it 's|it is] {who} ['s] turn|[le] toca <a> {who}|[es el] turno <of> {who})
        """),
    ),
    Verb(
        keyword("fight combate"), "turns", _fight, (_SURPRISED, may("who", Targets())), "T2",
        about=("Start a fight, with everyone at hand or those named",
               "Empieza un combate, con todos los presentes o con quienes nombres"),
        example=("fight surprised pcs", "combate sorprendidos pjs"),
        sought=("initiative start combat", "iniciativa empezar pelea"),
        says=sentences("""
        <verb> = (combat|initiative|iniciativa|pelea)
        <start> = (start|begin|new|kick off|nuev(o|a)|empie(za|zan)|empez(ar|amos)|comienza|comenz(ar|amos)|inici(a|ar))
        (<verb>|[a] (roll [for]|tira[r|d|n|mos]|tirada de|a) (initiative|init|iniciativa[s]))
        <start> [<the>] [new|nuev(o|a)] <fight> | [<its>] <fight> (starts|begins|empieza|comienza)
        => {fighters}
        [<start>] [<the>] <fight> [with|between|con|entre] {who} [vs|versus|against|contra] [{who}] [{who}] [{who}]
        => surprised {who}
        [<start>] [<the>] <fight> [with|con] {who} [<be>] (surprised|sorprendid(o|a)[s])
        """, fighters=_everyone_named),
    ),
    Verb(
        keyword("end fin end-fight fin-del-combate"), "turns", once(turns.end_fight), (), "T2", grave=True,
        about=("End the fight; wounds and effects carry on", "Termina el combate; las heridas y los efectos siguen"),
        example=("end", "fin"),
        says=sentences("""
        (end|finish|stop|close|exit|wrap up|termin(a|ar|amos)|acab(a|ar)|finaliz(a|ar)|cerrar|cierra) [<its>] <fight>
        (end of [the]|fin [de|del] [la]|se (acab(a|ó)|termin(a|ó)) [el|la]) <fight>
        [the|el|la] <fight> ([is|'s] over|ends|terminad(o|a)|termina|ha terminado)
        """),
    ),
    Verb(
        keyword("join entrar"), "turns", _join, (WHO,), "T4",
        about=("Bring someone into the fight", "Mete a alguien en el combate"),
        example=("join Gil", "entrar Gil"),
        says=sentences("""
        <into> = [back] (to|into|in|en|a|al) [<its>] <fight>
        => {who}
        {who} <just> (join[s|ed] [in]|(join[s|ed]|enter[s|ed]|rejoins) [the] <fight>|(jumps|comes|steps|is) <into>)
        {who} (se (une[n]|incorpora[n]) [<into>]|(entra[n]|vuelve[n]) <into>)
        (entra[n]|se une[n]|bring in) {who} [<into>]
        (add|bring|put|mete[r]|añad(e|ir)|incorpora[r]) [<a>] {who} <into> | bring {who} [back] in
        """),
    ),
    Verb(
        keyword("leave retirar huir flee"), "turns", once(fights.leave), (ANYONE,), "T4",
        about=("Take someone out of the fight", "Saca a alguien del combate"),
        example=("leave Bruno", "retirar Bruno"),
        says=sentences("""
        <verb> = (retreat[s|ed]|withdraws|surrender[s|ed])
        <out> = (from|out of|de|del) [<its>] <fight>
        => {who}
        {who} <just> (<verb>|sits [this one] out) [<out>|<where>]
        {who} se (retira[n]|rinde[n]) [<out>|<where>]
        {who} ((leave[s]|left|exits|abandona[n]) [<its>] <fight>|(sale[n]|se va[n]|drops|is|[queda] fuera) <out>)
        se rinde[n] {who} | (remove|take|drop|pull|saca[r]|quita[r]|retira) [<a>] {who} <out>
        """),
    ),
    Verb(
        keyword("hold retrasar"), "turns", once(turns.hold), (), "T10",
        about=("Keep the active turn for later in the round",
               "Retrasa el turno en curso para jugarlo más tarde en la ronda"),
        example=("hold", "retrasar"),
        begins="holding",
        sought=("delay ready", "demorar aguardar"),
        says=sentences("""
        <verb> = (delay|demora[r]|retrasa)
        <action> = [<its>] (turn|action|turno|acción) [for later|para (luego|después)]
        (<verb>|hold|retrasar|reserva[r]) (<action>|[<a>] {active} ['s <action>]) | delay
        {active} (delays|holds|retrasa|demora|se reserva|espera) [<action>]
        {active} (readies|reserva|se guarda) <action>
        """),
    ),
    Verb(
        keyword("go intervenir"), "turns", _go, (may("who", SOMEONE),), "T10",
        about=("End the active turn, and take one that was held", "Termina el turno en curso y juega uno retrasado"),
        example=("go Ana", "intervenir Ana"),
        says=sentences("""
        => {who}
        {who} (acts|actúa|interviene|(takes|uses) <its> held (turn|action))
        """),
    ),
    Verb(
        keyword("move mover"), "turns", _move, (ANY_ONE, *_SIDE, needs("other", Target(dead=True))), "T3",
        about=("Change someone's place in the order", "Cambia el puesto de alguien en el orden"),
        example=("move Bruno before Ana", "mover Bruno antes Ana"),
        sought=("initiative init order", "iniciativa orden"),
        says=sentences("""
        <order> = (in|en) [<its>] (order|initiative [order]|turn order|orden [de <fight>|de iniciativa]|iniciativa)
        <put> = (put|place|move|pon[er]|mueve|mover|coloca[r]) [<a>]
        <acts> = (acts|actúa|actuará|va a actuar)
        => {who} before {other}
        (<put> {who}|{who} [goes|va|<acts>]) [just|right|justo] (before|antes (<of>|que)) {other} [<order>]
        <put> {who} (ahead of|delante <of>) {other} [<order>]
        => {who} after {other}
        (<put> {who}|{who} <acts>) [just|right|justo] (after|behind|tras|detrás <of>) {other} [<order>]
        (<put> {who}|{who} [va|<acts>]) [justo] después (<of>|que) {other} [<order>]
        {who} ((after|detrás <of>) {other}|(goes after|va detrás <of>) {other} <order>)
        """),
    ),
    Verb(
        keyword("place colocar"), "turns", _move_to_an_end, (ANY_ONE, *_END), "T3",
        about=("Put someone first or last in the order", "Pone a alguien al principio o al final del orden"),
        example=("place Bruno first", "colocar Bruno primero"),
        says=sentences("""
        <order> = (in|en|of|de|del) [<its>] (order|initiative [order]|list|orden [de <fight>]|iniciativa|lista)
        <puts> = (put|place|move|bump|pon[er]|mueve|mover|coloca[r]) [<a>] {who} | {who} [goes|acts|va|actúa|actuará]
        => {who} first
        <puts> ([el|la] (first|primer(o|a))|to [the] (top|front)|al principio|en primer (lugar|puesto)) [<order>]
        => {who} last
        <puts> ([el|la] (last|últim(o|a))|en último (lugar|puesto)) [<order>]
        <puts> (to [the] (bottom|end)|al final) <order>
        """),
    ),
)  # fmt: skip
