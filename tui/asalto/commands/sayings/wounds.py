"""Blows, and care for the hurt."""

from asalto.commands.grammar.reader import Reader
from asalto.commands.grammar.syntax import Saying, flag, needs
from asalto.commands.sayings.checks import Rolled
from asalto.commands.sayings.minds import of_magic
from asalto.commands.sayings.pieces import (
    HEALTH,
    ITS_WEAPON,
    MEANS,
    ONE,
    POINTS,
    SCENERY,
    SOURCE,
    TRIES,
    UNTIL_DAWN,
    After,
    Signed,
    names,
    of_the_party,
    word,
)
from asalto.commands.slots.durations import Turns
from asalto.commands.slots.names import Targets
from asalto.engine.durations import UNITS

_DAMAGE = f"{POINTS} damage dmg wound daño daños herida by"
_HURT = f"{HEALTH} {_DAMAGE}"
_HEALED = f"{HEALTH} {POINTS} back damage daño"


class InTurns(Turns):
    """With its unit, since `Ana loses 2` is a blow."""

    def fits(self, reader: Reader) -> bool:
        unit = reader.peek(1)
        return super().fits(reader) and unit is not None and UNITS.get(unit.plain) == 0


def _by_themselves(reader: Reader) -> str:
    return f"{'por' if reader.language == 'es' else 'by'} {names(reader.args['who'])}"


_FULLY = flag(
    "full del-todo to-full to-max fully completely max all-the-way todo toda completo completamente entero máximo "
    "tope a-tope",
    "dice",
)
_WHOLLY = ("who", _FULLY._replace(required=True), "counter")
_SLEEP = ("sleep slept nap camp lie-down", "dormir duerme duermen acostar acuesta acampar")

SAYINGS = {
    "hit": (
        Saying(
            "dmg dam hurt wound injure strike",
            "dañar hiere golpear pegar",
            "does",
            idle=_HURT,
            also=(ITS_WEAPON, SCENERY),
        ),
        Saying(
            "take took taken suffer lose lost cops bleeds-for =eats",
            "sufrir perder pierde pierden perdio encajar se-lleva se-come se-comen",
            idle=_HURT,
            needs="who",
            also=(SOURCE, MEANS),
        ),
        Saying(
            "receive", "recibir", idle=_DAMAGE, needs="who", also=(SOURCE, MEANS)
        ),  # receiving hit points is no blow
        Saying(
            "attack stab slash shoot shot bite claw punch kick",
            "atacar apuñalar acuchillar disparar morder muerde",
            "does",
            idle=_HURT,
            needs="who",
            also=(word("for por"), ITS_WEAPON),
        ),
        Saying("deal dealt inflict", "infligir", "does", idle=_HURT),
        Saying(
            "=does", "=hace =hacen =hecho =hizo =hazle =meten =mete =metele", "does", slots=(ONE, "dice"), needs="who"
        ),
        Saying("take knock", "", "passive", idle=_HURT, needs="who", also=(word("off"),)),
        Saying("", "quitar quitale =restar =resta =restale", "does", slots=(ONE, "dice"), needs="who"),
        Saying(
            "remove subtract deduct take reduce lower",
            "quitar quitale =restar =resta =restale bajar reducir",
            "does",
            idle=f"{POINTS} from off by de",
            needs="who",
            also=(word(HEALTH),),
        ),
        Saying(slots=("who", needs("dice", Signed("-−")), "pierce", "fire"), idle=_HURT, needs="who"),
        Saying(slots=("who", "dice", "pierce", "fire", word("damage dmg daño")), idle=POINTS, needs="who"),
        Saying(slots=(needs("who", After("off", Targets())), "dice"), idle=_HURT),
        Saying(slots=(needs("who", After("to a al", Targets())), needs("dice", Rolled()))),
    ),
    "heal": (
        Saying("cure", "curale curacion", "either", idle=f"{_HEALED} by", also=(_FULLY,)),
        Saying("=back-to-full =back-to-max", "", implies=_FULLY.keyword, idle=HEALTH, slots=("who",), needs="who"),
        Saying("restore recover regain back refill", "restaurar recuperar", "either", idle=_HEALED, slots=_WHOLLY),
        Saying(
            slots=("who", flag("full del-todo tope", "dice", required=True), word(HEALTH)),
            idle="is at to back a",
            needs="who",
        ),
        Saying("regain recover", "recuperar recobrar", idle=_HEALED, needs="who"),
        Saying(
            "gain restore",
            "ganar restaurar devolver devuelve",
            "either",
            idle=f"{POINTS} back",
            needs="who",
            also=(word(HEALTH),),
        ),
        Saying(
            "give add", "=dar =da =dale sumar añadir", "does", idle=f"{POINTS} back", needs="who", also=(word(HEALTH),)
        ),
        Saying(
            "give add raise", "=dar =da =dale sumar subir añadir", "does", idle=f"{POINTS} back", needs="who counter"
        ),
        of_magic("regain recover gain", "recuperar ganar"),
        Saying("get gets got", "", "undergoes", idle=f"{HEALTH} {POINTS}", needs="who", also=(word("back"),)),
        Saying("gain restore", "ganar restaurar devolver devuelve", "either", idle=POINTS, needs="who counter"),
        Saying(slots=("who", needs("dice", Signed("+")), "counter"), idle=_HEALED, needs="who"),
    ),
    "harm": (Saying("damage wound", "herida", "does", idle="harm damage daño"),),
    "stun": (
        Saying("daze", "aturdimiento atontar", "does", idle="leaves deja dejan"),
        Saying("lose lost miss", "perder pierde", slots=("who", needs("turns", InTurns())), needs="who"),
    ),
    "aid": (
        Saying(
            "bandage treat patch-up tend 1st-aid =fa",
            "vendar atender atiende socorrer =pa =auxilios =p-aux",
            "does",
            idle=f"wounds heridas wound herida en roll check tirada {TRIES}",
            also=(MEANS,),
        ),
        Saying("uses-medicine use-medicine", "usa-medicina", "does", idle="con", needs="who"),
        Saying(
            "=medicine-on =medicine-roll-on =medicine-check-on",
            "=medicina-a =medicina-al =medicina-sobre",
            "does",
            idle=f"roll rolls check tira tirada {TRIES}",
            needs="who",
        ),
        Saying("patch", "", "does", needs="who", also=(word("up"),)),
        Saying(
            "bandage treat patch-up first-aid",
            "vendar curar primeros-auxilios",
            implies=_by_themselves,
            idle="on up",
            slots=("who", word("himself herself themselves themself self sí-mismo sí-misma solo sola")),
            needs="who",
        ),
        Saying("", "se-venda se-hace-primeros-auxilios", implies=_by_themselves, slots=("who",), needs="who"),
        Saying("heal", "curar", "does", needs="medic"),
        Saying("=tries-to-stabilise =tries-to-stabilize", "intenta-estabilizar", "does", needs="medic"),
    ),
    "stabilise": (
        Saying(subject="does"),
        Saying("=stable", "=estable =estables"),
    ),
    "rest": of_the_party(
        Saying(*_SLEEP, idle="goes-to go-to guarda guardan guardar bed cama on", also=(SCENERY,), bidden=True),
        Saying(
            f"rest {_SLEEP[0]}",
            f"descansar {_SLEEP[1]}",
            implies=UNTIL_DAWN,
            idle="all toda through",
            slots=("who", word("night overnight noche")),
        ),
    ),
    "hospital": (
        Saying(
            "hospitalise hospitalize",
            "hospitalizar ingresar internar",
            idle="send sent take taken llevar lleva llevan manda mandar en",
            bidden=True,
        ),
    ),
    "surgery": (Saying("operate", "operacion", "does"),),
}
