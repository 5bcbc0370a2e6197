"""History, and what only answers."""

from pathlib import Path

from asalto.commands.grammar.reader import Reader
from asalto.commands.grammar.sentences import Sentences
from asalto.commands.sayings.common import COMMON, Phrase, Shape, Who
from asalto.engine.words import fold


class _AnyVerb(Phrase):
    """Any word for a command, as a topic for help."""

    label = "topic"

    def _called(self, reader: Reader) -> str | None:
        """Or `ataca`, which is all but the end of one."""
        said = (reader.word.plain, f"{reader.word.plain}r")
        offers = (verb.suggestion(reader.language) for verb in reader.verbs)
        return next((each.text for each in offers if any(fold(word) in said for word in each.also)), None)

    def length(self, reader: Reader) -> int:
        return int(self._called(reader) is not None)

    def read(self, reader: Reader) -> str:
        return reader.take(spelt=self._called(reader))


class _FileName(Phrase):
    """One word with an extension, so that nothing else is taken for it."""

    label = "file"

    def length(self, reader: Reader) -> int:
        return int(Path(reader.word.text).suffix[1:].isalpha())


class _WholeName(Who):
    def fits(self, reader: Reader) -> bool:
        return self.claims(reader)


_LOG = Sentences("<log> = [<its>] [dice] (log|history|journal|registro|historial|diario)", COMMON)

SAYINGS = {
    "odds": Sentences(
        """
        <verb> = (chances|posibilidades|probabilidades)
        <odds> = (<verb>|odds|probabilidad|opciones)
        <of-living> = [(of|de) (surviving|survival|dying|making it|sobrevivir|supervivencia|morir)]
        => {who}
        [what are] {who} 's <odds> <of-living>
            | [what are the|qué] <odds> <of-living> [for|<of>|tiene] {who} <of-living>
        will {who} (survive|live|die|make it) | (sobrevivirá|morirá|se salvará) {who}
        """,
        COMMON,
    ),
    "simulate": Sentences(
        """
        <verb> = (sim|simulation|simula|simulación)
        (who (wins|would win|will win)|quién (gana|ganaría|ganará)) [<its>|this|este] [<fight>]
        [what are] [<its>|our|qué] (odds|chances|probabilidad[es]|posibilidades) [hay] <of> (winning|ganar
            | [<its>] <fight>)
        => {args}
        (<verb>|simulate|simular) [<its>|this|este] [<fight>] [{args}]
        """,
        COMMON,
    ),
    "share": Sentences(
        """
        (share|compart(e|ir)) [<its>] (screen|view|link|pantalla|vista|enlace) [<with> <its> (players|jugadores)]
        => off
        unshare | stop sharing | deja[r] de compartir
        """,
        COMMON,
    ),
    "undo": Sentences(
        """
        <verb> = (oops|whoops|deshaz|ups)
        <last> = (that|it|[the] last [action|command|step]|eso|lo último|la última (acción|orden))
        (undo|<verb>|deshacer|revert|anula[r]|scratch|scrap|cancel) <last> | take (that|it) back
        <verb> | deshazlo | oops go back | my (bad|mistake) | me (he equivocado|equivoqué) | marcha atrás
        => {number}
        (undo|deshaz|deshacer) ([the] last {number} [actions|commands|steps]|[los|las] ({number}; [últim(os|as)]))
        """,
        COMMON,
    ),
    "redo": Sentences("rehaz | rehazlo | (redo|rehaz|rehacer) (that|it|[the] last [action]|eso|lo último)", COMMON),
    "search": Sentences(
        """
        <verb> = (find|look up|busca)
        [show|view|open|see|ver|mostrar|muestra|abrir] <log>
        => {thing} {who} {weapon}
        <verb> [<a>] ({thing}|{who}|{weapon}) [(in|en) <log>]
        """,
        _LOG,
    ),
    "help": Sentences(
        """
        [list|lista de] (commands|comandos|órdenes)
        => {topic}
        (how (do i|can i|to|does) [do|use]|help (with|on)|cómo (se|hago|funciona)|ayuda (con|de|sobre)) [<the>] <topic>
        <topic> = {topic} [damage|someone|work|a alguien]
        """,
        COMMON,
        topic=_AnyVerb(),
    ),
    "export": Sentences(
        """
        <what> = (<log>|[<its>] (session|game|campaign|sesión|partida|campaña))
        => {players} {file}
        (export|save|write|exporta[r]|guarda[r]) [<its>] [{players} ['s]] [<what>] (to|as|a|como|en) {file}
        """,
        _LOG,
        players=Shape("", "players|jugadores"),
        file=_FileName(),
    ),
    "save": Sentences("(save|guarda[r]) [<its>] (game|campaign|session|partida|campaña|sesión)", COMMON),
    "show": Sentences(
        """
        <verb> = (view|inspect|muestra|muéstrame|enséñame)
        <about> = [<its>] (<hp>|status|stats|sheet|info|notes|conditions|estado|ficha|notas|{stat})
        <state> = (ok|okay|doing|alive|dead|hurt|conscious|standing|awake|viv(o|a)|muert(o|a)|herid(o|a)|consciente
            | en pie)
        <light> = <its> (torch|lamp|lantern|candle|antorcha|lámpara|farol|vela)
        (status|estado|[show] (turn|initiative) order|order|orden [de (iniciativa|[los] turnos)]
            | (what|qué) (round|ronda))
        whose turn [is it] | (who ('s|is)|whos) (next|up) | who goes [next] | quién (va|sigue) | de quién es el turno
        a quién [le] toca[ba] | how long ([is] left on|will) <light> [last] | cuánto le queda a <light>
        => {who}
        (<verb>|show [me]|look at|pull up|list|mira[r]|dime|ver) ([<a>] {who} ['s] [<about>]|<about> <of> {who})
        {who} ['s] (<hp>|status|stats|sheet|info|notes|estado|ficha)
            | (<hp>|status|stats|estado|ficha|notas) [<of>] {who}
        [dime] (how ('s|is|are)|hows|cómo (está[n]|va[n]|anda)|qué tal [está]) {who} [doing|looking]
        (how (many|much)|cuánt(a|o|os)) <about> [does|has|le queda[n] <a>|tiene] {who} [have|got] [left]
        what ('s|is|are) {who} 's <about> | (is|está) {who} [still] <state>
            | {who} [<be>] (ok|alive|dead?|hurt?|viv(o|a)|muerto?|muerta?)
        => {named}
        {named}
        """,
        COMMON,
        named=_WholeName(dead=True),
    ),
}
