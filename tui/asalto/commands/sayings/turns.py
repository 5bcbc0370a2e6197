"""Fights and turns."""

from asalto.commands.grammar.reader import Reader
from asalto.commands.grammar.sentences import Sentences
from asalto.commands.sayings.common import COMMON


def _everyone_named(reader: Reader) -> str:
    return ",".join(reader.said["who"])


SAYINGS = {
    "next": Sentences(
        """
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
        """,
        COMMON,
    ),
    "fight": Sentences(
        """
        <verb> = (combat|initiative|iniciativa|pelea)
        <start> = (start|begin|new|kick off|nuev(o|a)|empie(za|zan)|empez(ar|amos)|comienza|comenz(ar|amos)|inici(a|ar))
        (<verb>|[a] (roll [for]|tira[r|d|n|mos]|tirada de|a) (initiative|init|iniciativa[s]))
        <start> [<the>] [new|nuev(o|a)] <fight> | [<its>] <fight> (starts|begins|empieza|comienza)
        => {fighters}
        [<start>] [<the>] <fight> [with|between|con|entre] {who} [vs|versus|against|contra] [{who}] [{who}] [{who}]
        => surprised {who}
        [<start>] [<the>] <fight> [with|con] {who} [<be>] (surprised|sorprendid(o|a)[s])
        """,
        COMMON,
        fighters=_everyone_named,
    ),
    "end": Sentences(
        """
        (end|finish|stop|close|exit|wrap up|termin(a|ar|amos)|acab(a|ar)|finaliz(a|ar)|cerrar|cierra) [<its>] <fight>
        (end of [the]|fin [de|del] [la]|se (acab(a|ó)|termin(a|ó)) [el|la]) <fight>
        [the|el|la] <fight> ([is|'s] over|ends|terminad(o|a)|termina|ha terminado)
        """,
        COMMON,
    ),
    "join": Sentences(
        """
        <into> = [back] (to|into|in|en|a|al) [<its>] <fight>
        => {who}
        {who} <just> (join[s|ed] [in]|(join[s|ed]|enter[s|ed]|rejoins) [the] <fight>|(jumps|comes|steps|is) <into>)
        {who} (se (une[n]|incorpora[n]) [<into>]|(entra[n]|vuelve[n]) <into>)
        (entra[n]|se une[n]|bring in) {who} [<into>]
        (add|bring|put|mete[r]|añad(e|ir)|incorpora[r]) [<a>] {who} <into> | bring {who} [back] in
        """,
        COMMON,
    ),
    "leave": Sentences(
        """
        <verb> = (flees|fled|retreat[s|ed]|withdraws|surrender[s|ed]|escape[s|d]|huye[n]|escapa[n])
        <out> = (from|out of|de|del) [<its>] <fight>
        => {who}
        {who} <just> (<verb>|flee|(run[s]|ran) (away|off)|leg[s] it|sits [this one] out) [<out>|<where>]
        {who} ([ha] huido|se (retira[n]|rinde[n]|escapa[n]|larga[n])|sale[n] (huyendo|corriendo)) [<out>|<where>]
        {who} ((leave[s]|left|exits|abandona[n]) [<its>] <fight>|(sale[n]|se va[n]|drops|is|[queda] fuera) <out>)
        (huye[n]|se rinde[n]) {who} | (remove|take|drop|pull|saca[r]|quita[r]|retira) [<a>] {who} <out>
        """,
        COMMON,
    ),
    "hold": Sentences(
        """
        <verb> = (delay|demora[r]|retrasa)
        <action> = [<its>] (turn|action|turno|acción) [for later|para (luego|después)]
        (<verb>|hold|retrasar|reserva[r]) (<action>|[<a>] {active} ['s <action>]) | delay
        {active} (delays|holds|retrasa|demora|se reserva|espera) [<action>]
        {active} (readies|reserva|se guarda) <action>
        """,
        COMMON,
    ),
    "play": Sentences(
        """
        (autoplay|(play|autoplay|juega|jugar) ([<its>|this] (turn|turno)|[<a>] {active} ['s turn]))
        {active} (plays|juega)
        """,
        COMMON,
    ),
    "go": Sentences(
        """
        => {who}
        {who} (acts|actúa|interviene|(takes|uses) <its> held (turn|action))
        """,
        COMMON,
    ),
    "move": Sentences(
        """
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
        """,
        COMMON,
    ),
    "place": Sentences(
        """
        <order> = (in|en|of|de|del) [<its>] (order|initiative [order]|list|orden [de <fight>]|iniciativa|lista)
        <puts> = (put|place|move|bump|pon[er]|mueve|mover|coloca[r]) [<a>] {who} | {who} [goes|acts|va|actúa|actuará]
        => {who} first
        <puts> ([el|la] (first|primer(o|a))|to [the] (top|front)|al principio|en primer (lugar|puesto)) [<order>]
        => {who} last
        <puts> ([el|la] (last|últim(o|a))|en último (lugar|puesto)) [<order>]
        <puts> (to [the] (bottom|end)|al final) <order>
        """,
        COMMON,
    ),
}
