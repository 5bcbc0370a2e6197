"""History, and what only answers."""

from pathlib import Path

from asalto.commands.grammar.reader import Missing, Reader, Slot
from asalto.commands.grammar.syntax import Saying, keyword, needs
from asalto.commands.sayings.pieces import FIGHT, HEALTH, POINTS, After, AnyonesStat, Phrase, word
from asalto.commands.slots.files import File
from asalto.commands.slots.names import Targets
from asalto.commands.verbs.queries import Sought
from asalto.engine.actor import Actor


class NotFound(Sought):
    """`find 3 ropes` is no search."""

    is_silent = True

    def fits(self, reader: Reader) -> bool:
        return not reader.word.is_numeric


class Alone(Targets):
    """A name that is the whole line."""

    links = ()

    def fits(self, reader: Reader) -> bool:
        return reader.position == 0 and self.claims(reader)

    def read(self, reader: Reader) -> list[Actor] | Actor:
        who = super().read(reader)
        if reader.peek():
            raise Missing(self)
        return who


class AnyVerb(Phrase):
    """Any way to say a command, as a topic for help."""

    label = "topic"

    def _length(self, reader: Reader) -> int:
        return reader.phrase(reader.said_by)

    def read(self, reader: Reader) -> str:
        words = reader.rest[: self._length(reader)]
        verb = reader.said_by(" ".join(word.text for word in words))[0]
        return reader.take(len(words), spelt=verb.suggestion(reader.language).text)


class NamedFile(File):
    """One word with an extension, so that nothing else is taken for it."""

    def __init__(self) -> None:
        super().__init__(exists=False)

    def fits(self, reader: Reader) -> bool:
        return Path(reader.word.text).suffix[1:].isalpha()


_LAST = (
    "last that it action actions command commands steps "
    "lo último última últimos últimas eso acción acciones orden órdenes pasos"
)
_LOG = "log history journal registro historial diario"
_HOW = ("how-do-i how-to how-can-i how-does help-with help-on", "como-se como-hago ayuda-con ayuda-de ayuda-sobre")
_EXPORTED = f"{_LOG} session game campaign sesión partida campaña"
_FILE = ("players", needs("file", After("to as a como en", NamedFile())))
_SURVIVING = "of de que making-it survive surviving survival survives dying sobrevivir sobreviva supervivencia morir"
_CHANCES = "chances odds probabilidad probabilidades posibilidades"
_ODDS = ("chances odds", "probabilidad posibilidades")
_STATE = f"{HEALTH} {POINTS} status stats sheet notes state conditions estado ficha notas resumen actual estados"
_HOW_THEY_ARE = (
    "ok okay alive dead hurt conscious standing awake thirsty hungry wounded "
    "vivo viva vivos muerto muerta herido herida heridos consciente pie magic magia"
)
_ANY_STAT = Slot("stat", AnyonesStat(), unspoken=True)

SAYINGS = {
    "odds": (
        Saying("chances likelihood", "posibilidades opciones", idle=_SURVIVING),
        Saying(
            "survive live make-it die",
            "sobrevivir morir salvar sale-vivo sale-viva =muere =sobrevivira =morira =vivira",
            idle=_SURVIVING,
            slots=("who",),
            needs="who",
            asked=True,
        ),
    ),
    "simulate": (
        Saying("=sim simulation", "simulacion", idle=f"{FIGHT} encounter encuentro this este"),
        Saying("win", "ganar =ganaria =ganarian =ganara =ganando", idle=f"{FIGHT} {_CHANCES}", slots=(), asked=True),
        Saying(*_ODDS, idle=FIGHT, slots=(word("win winning victory ganar victoria"),)),
        Saying(*_ODDS, slots=(word(FIGHT),)),
    ),
    "share": (
        Saying(idle="screen view link pantalla vista enlace players jugadores"),
        Saying("unshare stop-sharing", "dejar-de-compartir", implies=keyword("off"), idle="screen pantalla", slots=()),
    ),
    "undo": (
        Saying(
            "oops whoops =back go-back my-bad scratch-that scrap-that cancel-that revert "
            "my-mistake take-that-back take-it-back",
            "=deshaz =deshazlo anular =atras volver-atras vuelve-atras =ups me-he-equivocado "
            "=me-equivoque marcha-atras =uy anula-eso",
            idle=_LAST,
        ),
    ),
    "search": (
        Saying(name_first=False),
        Saying("find look-up", "", slots=(needs("words", NotFound()),), name_first=False),
        Saying("show view open see", "ver mostrar muestra abrir", idle="dice dados", slots=(word(_LOG),)),
        Saying(idle="dice dados", slots=(word(_LOG),)),
    ),
    "help": (
        Saying("=commands", "=comandos =ordenes", idle="list lista", slots=()),
        Saying(
            *_HOW, idle="do use work hace usa funciona damage daño someone alguien", slots=(needs("topic", AnyVerb()),)
        ),
    ),
    "export": (
        Saying(idle=_EXPORTED, slots=_FILE, name_first=False),
        Saying("save write", "guardar", idle=_EXPORTED, slots=_FILE, name_first=False),
    ),
    "save": (Saying(idle="game campaign session partida campaña sesión", name_first=False),),
    "redo": (Saying("", "=rehaz =rehazlo", idle=_LAST),),
    "show": (
        Saying(
            "look view inspect list pull-up display",
            "mirar enseñar muestra =listar =lista =dime",
            idle=f"{_STATE} me of de del",
            also=(_ANY_STAT,),
            name_first=False,
        ),
        Saying("=status =stats =info =notes =conditions =hp =health", "=estado =notas =pv =vida =salud", idle=_STATE),
        Saying("=sheet", "=ficha", needs="who"),
        Saying(slots=(needs("who", Alone(dead=True)),)),
        Saying(idle=f"{_STATE} {_HOW_THEY_ARE}", slots=("who", _ANY_STAT), needs="who", asked=True),
        Saying(slots=(word(_HOW_THEY_ARE),), asked=True),
        Saying("=round", "=ronda =asalto", slots=(), asked=True),
        Saying(
            "whose-turn who's-next who-is-next whos-next who's-up who-is-up who-goes "
            "turn-order initiative-order =order",
            "a-quien-le-toca a-quien-toca quien-va quien-sigue de-quien-es orden-de-iniciativa "
            "orden-de-turnos orden-de-los-turnos =orden",
            idle="is it next show turno ver",
            slots=(),
        ),
        Saying(slots=(word("torch lamp lantern candle light antorcha lámpara farol vela luz"),), asked=True),
    ),
}
