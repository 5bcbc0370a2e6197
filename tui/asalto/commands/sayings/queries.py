"""History, and what only answers."""

from asalto.commands.grammar.reader import Slot
from asalto.commands.grammar.syntax import Saying, keyword
from asalto.commands.sayings.pieces import FIGHT, HEALTH, POINTS, AnyonesStat, word

_LAST = "last that it action command lo último última eso acción orden"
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
            "sobrevivir morir salvar =muere =sobrevivira =morira =vivira",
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
