"""Settings, history, and what concerns the program. The screen carries out `share` and `quit` itself."""

import re
from itertools import islice

from asalto.core import cast
from asalto.core.commands import supposing
from asalto.core.commands.sentences import sentences
from asalto.core.commands.settings import ChosenSettingValue, SettingKind, SettingValue
from asalto.core.settings import SETTINGS, Setting, setting
from asalto.engine import Actor, Message, Refusal, say
from asalto.engine.order import order
from asalto.language.context import Context
from asalto.language.reader import Reader
from asalto.language.slots.amounts import POINTS
from asalto.language.slots.names import Targets
from asalto.language.slots.phrases import Who
from asalto.language.slots.texts import Text
from asalto.language.syntax import Verb, flag, keyword, may, needs
from asalto.reports import sheets
from asalto.session.help import AnyVerb, HelpTopic, help_on
from asalto.text.translator import Translator


class _WholeName(Who):
    def fits(self, reader: Reader) -> bool:
        return self.claims(reader)


def _share(context: Context, **how: bool) -> None:
    raise Refusal("share.screen-only")


def _save(context: Context) -> None:
    context.tell([say("save.needless")])


def _quit(context: Context) -> None:
    raise Refusal("quit.screen-only")


_HOW = (flag("off no apagar parar stop"), flag("new nuevo nueva"))


_HITS_TOLD = 20


def _rule(context: Context, setting: Setting | None = None, value: str | None = None) -> None:
    if setting and value is not None:
        cast.change_setting(context.scene, setting.id, value)
    else:
        context.tell(_setting_line(context, each) for each in ([setting] if setting else SETTINGS.values()))


def _setting_line(context: Context, each: Setting) -> Message:
    value = each.shown(setting(context.scene.campaign, each.id))
    return say("setting.line", setting=each.names, value=value, about=say(f"setting.{each.id}"))


def _dice(context: Context, value: str | None = None) -> None:
    _rule(context, SETTINGS["dice"], value)


def _show(context: Context, who: list[Actor] | None = None) -> None:
    world = context.scene.world
    if who:
        context.tell(line for one in who for line in sheets.in_full(one.sheet, world))
        return
    now, fight = world.now, world.fight
    if fight and world.active:
        context.tell([say("show.fight", now=now, round=fight.round, who=world.active.name)])
    else:
        context.tell([say("show.time", now=now)])
    ids = [*(order(world.characters, fight, context.scene.referee) if fight else ()), *world.characters]
    context.tell(sheets.summary(world.characters[id], world) for id in dict.fromkeys(ids))


def _search(context: Context, words: str = "") -> None:
    """Oldest first, as the log reads."""
    translate, found = Translator(context.request.language), list(islice(context.search(words), _HITS_TOLD + 1))
    context.tell(
        say("plain", text=f"{translate.stamp(event.time)} {translate.event(event)}")
        for event in reversed(found[:_HITS_TOLD])
    )
    if not 0 < len(found) <= _HITS_TOLD:
        context.tell([say("search.more", number=_HITS_TOLD) if found else say("search.none")])


class Sought(Text):
    """Words to look for, without those that say where: `search the log for poison`, `buscar veneno en el registro`."""

    _WHERE = re.compile(
        r"^(((in )?(the )?log|en el registro):? )?(for |a(?= ))? *(?=\S)| (in the log|en el registro)$", re.IGNORECASE
    )

    def read(self, reader: Reader) -> str:
        is_quoted, words = reader.word.quoted, super().read(reader)
        return words if is_quoted else self._WHERE.sub("", words)


_NUMBER = may("number", POINTS)
_SETTING = (may("setting", SettingKind()), may("value", ChosenSettingValue()))


VERBS = (
    Verb(
        keyword("undo deshacer"), "table", None, (_NUMBER,), grave=True,
        about=("Take back the last command, or the last N", "Deshace la última orden, o las N últimas"),
        example=("undo", "deshacer"),
        says=sentences("""
        <verb> = (oops|whoops|deshaz|ups)
        <last> = (that|it|[the] last [action|command|step]|eso|lo último|la última (acción|orden))
        (undo|<verb>|deshacer|revert|anula[r]|scratch|scrap|cancel) <last> | take (that|it) back
        <verb> | deshazlo | oops go back | my (bad|mistake) | me (he equivocado|equivoqué) | marcha atrás
        => {number}
        (undo|deshaz|deshacer) ([the] last {number} [actions|commands|steps]|[los|las] ({number}; [últim(os|as)]))
        """),
    ),
    Verb(
        keyword("redo rehacer"), "table", None, (_NUMBER,),
        about=("Restore what was undone, with the same dice", "Rehace lo deshecho, con los mismos dados"),
        example=("redo", "rehacer"),
        says=sentences("rehaz | rehazlo | (redo|rehaz|rehacer) (that|it|[the] last [action]|eso|lo último)"),
    ),
    Verb(
        keyword("restore restaurar"), "table", None, (flag("list lista", "listing"), _NUMBER),
        about=("Return to steps that were undone and then played over",
               "Vuelve a una rama: los pasos que deshiciste antes de seguir jugando"),
        example=("restore list", "restaurar lista"),
    ),
    Verb(
        keyword("batch lote"), "table", supposing.play, (needs("lines", supposing.LINES),),
        about=("Several commands, parted by `;`, as one step", "Varias órdenes, separadas por `;`, en un solo paso"),
        example=("batch hit Ana 1; heal Bruno 1", "lote daño Ana 1; curar Bruno 1"),
    ),
    Verb(
        keyword("dice dados"), "table", _dice, (may("value", SettingValue(SETTINGS["dice"])),), mode="either",
        about=("Say who rolls: Asalto, the players for themselves, or real dice for all",
               "Decide quién tira: Asalto, cada jugador lo suyo, o todo con dados de verdad"),
        example=("dice players", "dados jugadores"),
    ),
    Verb(
        keyword("rule regla"), "table", _rule, _SETTING, mode="either",
        about=("List the settings, or change one", "Lista los ajustes, o cambia uno"),
        example=("rule aid-heals 1d3", "regla auxilio-cura 1d3"),
    ),
    Verb(
        keyword("show ver mostrar"), "table", _show, (may("who", Targets(dead=True)),), mode="query",
        about=("Everyone in brief, or someone in full", "Un resumen de todos, o la ficha completa de alguien"),
        example=("show Ana", "ver Ana"),
        says=sentences("""
        <verb> = (view|inspect|muestra|muéstrame|enséñame)
        <about> = [<its>] (<hp>|status|stats|sheet|info|notes|conditions|estado|ficha|notas|{stat})
        <state> = (ok|okay|doing|alive|dead|hurt|conscious|standing|awake|viv(o|a)|muert(o|a)|herid(o|a)|consciente
            | en pie)
        (status|estado|[show] (turn|initiative) order|order|orden [de (iniciativa|[los] turnos)]
            | (what|qué) (round|ronda))
        whose turn [is it] | (who ('s|is)|whos) (next|up) | who goes [next] | quién (va|sigue) | de quién es el turno
        a quién [le] toca[ba]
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
        """, named=_WholeName(dead=True)),
    ),
    Verb(
        keyword("search buscar"), "table", _search, (may("words", Sought()),), mode="query",
        about=("The log's latest lines that have all these words",
               "Las últimas líneas del registro que tienen todas estas palabras"),
        example=("search Bruno poison", "buscar Bruno veneno"),
        says=sentences("""
        <verb> = (find|look up|busca)
        [show|view|open|see|ver|mostrar|muestra|abrir] <log>
        => {thing} {who} {weapon}
        <verb> [<a>] ({thing}|{who}|{weapon}) [(in|en) <log>]
        """),
    ),
    Verb(
        keyword("help ayuda"), "table", help_on, (may("topic", HelpTopic()),), mode="query",
        about=("The commands, one of them, or a rule by its number or a word",
               "Las órdenes, una de ellas, o una regla por su número o una palabra"),
        example=("help poison", "ayuda veneno"),
        says=sentences("""
        [list|lista de] (commands|comandos|órdenes)
        => {topic}
        (how (do i|can i|to|does) [do|use]|help (with|on)|cómo (se|hago|funciona)|ayuda (con|de|sobre)) [<the>] <topic>
        <topic> = {topic} [damage|someone|work|a alguien]
        """, topic=AnyVerb()),
    ),
    Verb(
        keyword("share compartir"), "table", _share, _HOW, mode="query",
        about=("Show the players' view on their phones", "Lleva la vista de los jugadores a sus móviles"),
        example=("share", "compartir"),
        says=sentences("""
        (share|compart(e|ir)) [<its>] (screen|view|link|pantalla|vista|enlace) [<with> <its> (players|jugadores)]
        => off
        unshare | stop sharing | deja[r] de compartir
        """),
    ),
    Verb(
        keyword("save guardar"), "table", _save, mode="query",
        about=("Never needed: every line is saved as it is played",
               "Nunca hace falta: cada línea se guarda al jugarla"),
        example=("save", "guardar"),
        says=sentences("(save|guarda[r]) [<its>] (game|campaign|session|partida|campaña|sesión)"),
    ),
    Verb(
        keyword("quit salir exit"), "table", _quit, mode="query", grave=True,
        about=("Close the screen; everything is already saved", "Cierra la pantalla; ya está todo guardado"),
        example=("quit", "salir"),
    ),
)  # fmt: skip
