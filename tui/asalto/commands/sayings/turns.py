"""Fights and turns."""

from asalto.commands.grammar.reader import Reader
from asalto.commands.grammar.syntax import Saying, flag, keyword, may, needs
from asalto.commands.sayings.pieces import ACTIVE, FIGHT, SCENERY, word
from asalto.commands.slots.names import SOMEONE, Targets, add_a_comma


class SideBySide(Targets):
    """Names with nothing between them, where no two could have different parts to play."""

    def _read_joiner(self, reader: Reader) -> bool:
        if super()._read_joiner(reader):
            return True
        if not (reader.peek() and self.claims(reader)):
            return False
        add_a_comma(reader)
        return True


_WHOEVER_IS_NEXT = (
    "turn up one guy person done combatant player go move on over "
    "turno jugador combatiente personaje toca que pasa pasar pasamos seguimos"
)
_TURN = word("turn go turno")
_WHOSE = (needs("to", SOMEONE),)
_ROUND = keyword("round ronda")
# Whoever `goes after` someone, or `va tras` them, may be giving chase.
_ORDER = (
    flag("before antes antes-de antes-del antes-que ahead-of delante-de delante-del", required=True),
    flag("después-de después-de después-del después-que", "before"),
)
_AFTER = flag("after después tras behind detrás-de detrás-del", "before")
_IN_ORDER = "order initiative line list turn-order initiative-order orden iniciativa lista combate"
_PLACES = (
    flag("first primero primera top start front principio primer-puesto primer-lugar", required=True),
    flag("last último última bottom end final último-puesto último-lugar", "first"),
)
_PLACES_ALONE = (  # `end Bruno` puts nobody last
    flag("first primero primera to-the-top to-top to-the-front al-principio primer-puesto primer-lugar", required=True),
    flag("last último última to-the-bottom to-the-end al-final último-puesto último-lugar", "first"),
)
_FIGHTERS = ("surprised", may("who", SideBySide()))

SAYINGS = {
    "next": (
        Saying(
            "=done =nxt move-on",
            "proximo =sig =sgte =sigue",
            idle=_WHOEVER_IS_NEXT,
            slots=(ACTIVE,),
        ),
        Saying(
            "end finish pass skip advance",
            "fin terminar acabar pasar saltar avanzar cambio",
            idle="of de del",
            slots=(),
            also=(ACTIVE, _TURN),
        ),
        Saying(
            "=passes =pass =skip =done =finished has-acted",
            "=pasa =saltar termina ha-actuado",
            slots=(ACTIVE,),
            needs="active",
        ),
        Saying("=skip", "", slots=(word("him her them"),)),
        Saying("=turn =next", "=toca =turno", idle="it it's its of de del", slots=_WHOSE),
        Saying(
            "=new =next =another end finish top",
            "=nuevo =nueva =siguiente =otro =otra =proximo =proxima fin terminar acabar",
            implies=_ROUND,
            idle="of de del",
            slots=(word("round ronda asalto"),),
        ),
    ),
    "fight": (
        Saying(
            "=combat =battle =initiative roll-initiative roll-for-initiative roll-init",
            "=pelea =lucha =batalla =iniciativa tirar-iniciativa tirar-iniciativas tirada-de-iniciativa",
            idle="new nuevo nueva with con between entre versus vs against contra",
            slots=_FIGHTERS,
            name_first=False,
        ),
    ),
    "end": (
        Saying(
            "finish stop over close wrap-up =exit =done",
            "terminar acabar finalizar parar cerrar cierra detener",
            also=(word(f"{FIGHT} encounter encuentro"),),
        ),
    ),
    "join": (
        Saying("enter jump-in join-in comes-in steps-in", "unir une unen incorporar", idle=FIGHT),
        Saying("add bring put", "añadir meter", idle="back", needs="who", also=(word(FIGHT),)),
        Saying("bring", "", "passive", idle="back", needs="who", also=(word("in"),)),
    ),
    "leave": (
        Saying(
            "fled run-away ran-away run-off ran-off leg-it legs-it escape retreat withdraw",
            "huye huyen huyendo sale-huyendo sale-corriendo salen-corriendo escapar abandonar larga",
            idle=FIGHT,
            also=(SCENERY,),
        ),
        Saying("=runs", "", needs="who"),  # with no more said, since one may run to the door
        Saying("sits-out sits-this-one-out surrender", "rendir rinde rinden", needs="who"),
        Saying(
            "remove take drop out exit pull",
            "sacar quitar salir sale =fuera",
            "either",
            idle="out",
            needs="who",
            also=(word(FIGHT),),
        ),
    ),
    "hold": (
        Saying(
            "delay wait ready =holds",
            "esperar demorar aguardar reservar se-guarda",
            idle="turn action later turno acción luego después",
            also=(ACTIVE,),
        ),
    ),
    "play": (Saying("autoplay =plays", "=juega", idle="turn turno", also=(ACTIVE,)),),
    "go": (Saying("=acts", "=actua =interviene"),),
    "move": (
        Saying("put place", "poner pon mueve colocar", idle=_IN_ORDER),
        Saying(
            "=goes =acts",
            "=va =actua =actuara va-a-actuar",
            idle=_IN_ORDER,
            slots=("who", *_ORDER, "other"),
            needs="who",
        ),
        Saying("=goes =acts", "=va", slots=("who", _AFTER, "other", word(_IN_ORDER)), needs="who before"),
        Saying("=acts", "=actua", idle=_IN_ORDER, slots=("who", _AFTER, "other"), needs="who before"),
        Saying(slots=("who", *_ORDER, _AFTER, "other"), idle=_IN_ORDER, needs="who"),
    ),
    "place": (
        Saying(
            "put move =goes =acts bump",
            "poner pon mover mueve subir bajar =va =actua =actuara",
            idle=_IN_ORDER,
            slots=("who", *_PLACES),
        ),
        Saying(slots=("who", *_PLACES_ALONE), idle=f"{_IN_ORDER} is es", needs="who"),
    ),
}
