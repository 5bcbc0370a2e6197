"""Attacks and weapons."""

from collections.abc import Callable

from asalto.commands.grammar.reader import Kind, Reader
from asalto.commands.grammar.syntax import Saying, flag, keyword, may, needs
from asalto.commands.grammar.tokens import quote
from asalto.commands.sayings.checks import Rolled
from asalto.commands.sayings.pieces import (
    GUN,
    ITS_WEAPON,
    SCENERY,
    TRIES,
    After,
    Figure,
    OwnedWeapon,
    Phrase,
    names,
    said,
    word,
)
from asalto.commands.slots.choices import aimed_at
from asalto.commands.slots.texts import Name
from asalto.commands.slots.weapons import ROUNDS_WORDS, presets, weapons_called
from asalto.commands.verbs.combat import sides
from asalto.engine.messages import Refusal
from asalto.engine.world import Weapon
from asalto.reports import arms
from asalto.rules.core.stats import squash


def _with_a_weapon_that(suits: Callable[[Weapon], bool]) -> Callable[[Reader], str]:
    """Nobody shoots with a knife because it is first on their sheet."""

    def choose(reader: Reader) -> str:
        attacker, _ = sides(reader.context, reader.args.get("first"), reader.args.get("second"))
        if "weapon" in reader.args or not (owned := attacker.sheet.weapons):
            return ""
        held = arms.in_hand(reader.context.scene.campaign, attacker.sheet) or owned[0]
        if (weapon := next(filter(suits, (held, *owned)), None)) is None:
            raise Refusal("attack.with-what", who=attacker.name, weapons=[each.name for each in owned])
        return quote(weapon.name, always=True)

    return choose


def _armoury_words(reader: Reader) -> set[str]:
    called = (name for each in presets(reader.context) for name in each.words())
    return {squash(each) for name in called for each in (name, name.rstrip("-0123456789"))}


class Stock(Phrase):
    """A weapon from the armoury, by its whole name, with or without its calibre."""

    label = "weapon"

    def _length(self, reader: Reader) -> int:
        known = reader.once("armoury", lambda: _armoury_words(reader))
        return reader.phrase(lambda text: squash(text) in known)

    def read(self, reader: Reader) -> str:
        return reader.take(self._length(reader))


class PointBlank(Phrase):
    """A metre, which is that for anyone."""

    label = "metres"
    links = ("to",)
    _WORDS = keyword("point-blank point-blank-range quemarropa bocajarro")

    def _length(self, reader: Reader) -> int:
        return reader.at(self._WORDS)

    def read(self, reader: Reader) -> str:
        return reader.take(self._length(reader), spelt="a 1m" if reader.language == "es" else "at 1m")


class Count(Kind):
    """`12 bullets`, with the sign that its verb gives it."""

    label = "rounds"

    def __init__(self, sign: str) -> None:
        self._sign = sign

    def fits(self, reader: Reader) -> bool:
        after = reader.fork()
        return reader.word.raw.isdecimal() or (after.take() in ("a", "una", "un") and after.at(keyword(_ROUNDS)) > 0)

    def read(self, reader: Reader) -> str:
        return reader.take(spelt=self._sign + (reader.word.raw if reader.word.raw.isdecimal() else "1"))


def _rounds(english: str, spanish: str, sign: str) -> Saying:
    slots = ("who", may("weapon", OwnedWeapon()), needs("value", Count(sign)), word(_ROUNDS), SCENERY)
    return Saying(english, spanish, idle=f"{GUN} more más left spare from de del", slots=slots)


def _its_owner(reader: Reader) -> str:
    """Of the weapon that is named, if there is only one such."""
    scene, named = reader.context.scene, said(reader, ITS_WEAPON.name)
    owners = [who for who in map(scene.actor, scene.cast) if named and weapons_called(who, named[0])]
    return names(owners) if len(owners) == 1 else ""


def _jammed(reader: Reader) -> str:
    guns = [arms.gun(reader.context.scene.campaign, who.sheet) for who in aimed_at(reader)[:1]]
    if not (named := said(reader, ITS_WEAPON.name) or [quote(gun.name) for gun in guns if gun]):
        raise Refusal("jam.which")
    return f"{named[0]} {'encasquillada' if reader.language == 'es' else 'jammed'}"


_ROUNDS = " ".join((*ROUNDS_WORDS.spellings, "round rounds shot shots tiro tiros"))
_INTO = word("in into en al")
_COUNTED = ("who", may("weapon", OwnedWeapon()))
_BARE = flag(
    "unarmed desarmado fists fist bare-hands bare-handed barehanded hands puños "
    "puñetazos puño manos mano-limpia manos-desnudas",
    "weapon",
)
_TAKEN = ("who", needs("weapon", OwnedWeapon()))
_FIGURES = ("who", needs("name", After("a an un una", Name())), "skill", needs("dice", Rolled()), "impales", "reach")
_TAKE_UP = (
    "pick-up grab take find gets =has draw",
    "coger recoger encontrar encuentra agarrar empuñar =tiene =saca =lleva",
)
_GIVE = ("give", "=dar =da =dale")
_STOCK = ("who", needs("name", Stock()), "skill")

SAYINGS = {
    "attack": (
        Saying(
            "bite claw swing lunge charge go-for goes-for went-for take-a-swing have-a-go has-a-go =atk =att =atks",
            "ataque morder muerde a-por embestir embiste arremeter va-a-por van-a-por abalanzar "
            "carga-contra se-lanza-contra se-lanza-sobre =atq",
            "does",
            idle=f"by que who {TRIES}",
            also=(_BARE,),
        ),
        Saying("hit strike", "golpear pegar atizar", "does", idle=TRIES, needs="first second", also=(_BARE,)),
        Saying(slots=("first", "second", needs("weapon", OwnedWeapon())), needs="first second"),
        Saying(
            "shoot shot take-a-shot =fires =fired fire-at open-fire pop-a-shot",
            "disparar disparo abrir-fuego pega-un-tiro mete-un-tiro =tiro =balazo",
            "does",
            _with_a_weapon_that(lambda each: each.reach == "ranged"),
            f"{GUN} {TRIES}",
            also=(may("distance", PointBlank()),),
        ),
        Saying(
            "stab slash =knifes =cuts",
            "apuñalar acuchillar rajar clavar asesta-una-cuchillada puñalada cuchillada navajazo",
            "does",
            _with_a_weapon_that(lambda each: each.reach != "ranged"),
            TRIES,
        ),
        Saying(
            "punch kick thump headbutt slap",
            "puñetazo patada patear cabezazo pega-una-patada pega-un-puñetazo suelta-un-puñetazo suelta-una-patada",
            "does",
            keyword("unarmed desarmado"),
            TRIES,
        ),
    ),
    "reload": (
        Saying("load", "cargar", "either", idle=f"{_ROUNDS} {GUN} de del tambor cargador"),
        Saying("put", "meter", "either", idle=f"{GUN} fresh new nuevas tambor cargador", also=(word(_ROUNDS), _INTO)),
    ),
    "ammo": (
        Saying(
            "=bullets =shots =ammunition",
            "=cartuchos",
            idle=f"{GUN} left of de del in en que le quedan",
            slots=_COUNTED,
        ),
        Saying("=ammo =bullets =ammunition", "=balas =municion", idle=f"{GUN} set pon of de del left", needs="value"),
        Saying(slots=(*_COUNTED, needs("value", Figure("rounds", r"[-+]\d+")), word(_ROUNDS)), needs="who"),
        Saying("out-of", "queda-sin =sin", implies=keyword("0"), slots=("who", word(_ROUNDS)), needs="who"),
        _rounds("=has =down-to set", "=tiene =quedan =queda poner pon", ""),
        _rounds(
            "find found get gets got gain give gave add buy bought pick-up loot grab",
            "encontrar encuentra conseguir consigue ganar dar da dale añadir comprar coger recoger recibir sumar",
            "+",
        ),
        _rounds(
            "lose lost spend spent use waste remove =fires =fired =shoots",
            "perder pierde gastar usar quitar quitale restar =dispara",
            "-",
        ),
    ),
    "unjam": (
        Saying("unjams", "desatascar desencasquilla", "either", idle=f"{GUN} de del {TRIES}"),
        Saying("clear fix", "arreglar quitar", "either", idle=f"{GUN} de del on", also=(word("jam atasco"),)),
        Saying("clear fix", "arreglar", "either", idle="de del", also=(word(GUN),)),
    ),
    "weapon": (
        Saying(),
        Saying("arm equip", "armar equipar", "either", slots=_STOCK),
        Saying("arm equip", "armar equipar", "either", needs="dice"),
        Saying(*_GIVE, "passive", needs="who skill dice"),
        Saying(*_GIVE, "passive", slots=_FIGURES, needs="who dice"),
        Saying(*_GIVE, "passive", slots=_STOCK, needs="who"),
        Saying(*_TAKE_UP, slots=(*_STOCK, SCENERY), needs="who"),
        Saying(*_TAKE_UP, slots=_FIGURES, needs="who dice"),
        Saying(
            "=jams =jammed",
            "encasquillar atascar",
            implies=_jammed,
            idle=f"{GUN} of de del",
            slots=("who", ITS_WEAPON),
            unnamed=_its_owner,
        ),
    ),
    "disarm": (
        Saying("", "", "does", idle="of de"),
        Saying("drop lose lost", "soltar suelta perder pierde =cae queda-sin", slots=_TAKEN, needs="who"),
        Saying("drop lose lost", "soltar suelta perder pierde =cae queda-sin", slots=("who", word(GUN)), needs="who"),
        Saying(
            "take remove", "quitar quitale arrebatar", "passive", idle="away from off de", slots=_TAKEN, needs="who"
        ),
        Saying("take remove", "quitar quitale", "passive", idle="away from de", slots=("who", word(GUN)), needs="who"),
    ),
}
