"""Adding characters, and editing their sheets."""

from asalto.commands.grammar.reader import LONGEST_PHRASE, Kind, Missing, Rank, Reader, Slot
from asalto.commands.grammar.small_words import ALSO_A_STAT, CLOSINGS, EVERYDAY
from asalto.commands.grammar.syntax import Saying, flag, keyword, may, needs
from asalto.commands.grammar.tokens import quote, singulars
from asalto.commands.sayings.pieces import (
    AMOUNT,
    HEALTH,
    POINTS,
    After,
    AnyonesStat,
    Signed,
    What,
    means_nothing,
    said,
    word,
)
from asalto.commands.slots.choices import aimed_at
from asalto.commands.slots.names import SOMEONE, Targets
from asalto.commands.slots.stats import StatValue
from asalto.commands.slots.texts import NAME, PARTICLES
from asalto.engine.words import base_and_number, fold
from asalto.rules.core.fields import FIELDS, field_of
from asalto.rules.core.stats import stat_id

_STAT = AnyonesStat(but=("damage", "attacks"))
_MAXIMUM = "max maximum máx máximo máximos máxima"
_IS = keyword("is is-now es")


class Pair(Kind):
    """A stat and then its value, which has no sign: `Ana hp -3` is a blow."""

    label = "stat-value"

    def fits(self, reader: Reader) -> bool:
        return _STAT.fits(reader)

    def read(self, reader: Reader) -> None:
        _STAT.read(reader)
        reader.take(reader.at(_IS), spelt="")
        reader.read(AMOUNT)


class Skill(Kind):
    """The `climb 40` of `skill Ana climb 40`."""

    label = "stat-value"

    def fits(self, reader: Reader) -> bool:
        return NAME.fits(reader)

    def read(self, reader: Reader) -> None:
        reader.take(1, Rank.FREE, f"skill {reader.word.raw}")
        reader.read(AMOUNT)


class Trait(StatValue):
    """What a creature is, with no figure: `immune to fire`, `an ally`."""

    is_silent = True

    def fits(self, reader: Reader) -> bool:
        known = reader.phrase(lambda text: (id := stat_id(text)) and field_of(id).shape in ("flag", "harms"))
        return known > 0 and reader.word.plain not in EVERYDAY  # `Ana fuera` may be out of anything


class Leading(AnyonesStat):
    """`init Ana 15`: only at the line's start, since `Ana 5 hp` might be a blow."""

    def fits(self, reader: Reader) -> bool:
        return not any(reader.spelt) and super().fits(reader)


class Reversed(Kind):
    """`12 hp`, `14 de destreza`."""

    label = "stat-value"
    is_silent = True

    def fits(self, reader: Reader) -> bool:
        return AMOUNT.fits(reader) and self._stat(reader) is not None

    def _stat(self, reader: Reader) -> tuple[int, str] | None:
        after = reader.fork()
        after.take()
        for number in after.links(("of",)):
            if (stat := after.fork().pass_over(number)).peek() and _STAT.fits(stat) and not _means_with(stat):
                name = _STAT.read(stat)
                return stat.position - reader.position, name
        return None

    def read(self, reader: Reader) -> None:
        length, stat = self._stat(reader) or (1, "")
        reader.take(length, spelt=f"{stat} {reader.word.raw}")


def _means_with(reader: Reader) -> bool:
    """`sectario 4 con 11 pv`."""
    return reader.spanish and reader.word.plain == ALSO_A_STAT and reader.peek(1) is not None


class LongName(Kind):
    """The rest of the line, if it has no word that could be anything but part of a name."""

    label = "name"
    rank = Rank.FREE
    links = ()
    is_silent = True

    def fits(self, reader: Reader) -> bool:
        words = [each.plain for each in reader.rest]
        is_plain = all(each.isalpha() and (each not in EVERYDAY or each in PARTICLES) for each in words)
        return is_plain and 1 < len(words) <= LONGEST_PHRASE and words[-1] not in (*PARTICLES, *CLOSINGS.split())

    def read(self, reader: Reader) -> str:
        if not self.fits(reader):
            raise Missing(self)
        return reader.take(len(reader.rest), spelt=quote(" ".join(each.text for each in reader.rest)))


def _families(reader: Reader) -> dict[str, str]:
    """The names that copies at the table share."""
    split = (base_and_number(sheet.name) for sheet in reader.context.scene.cast.values())
    return reader.once("families", lambda: {fold(base): base for base, number in split if number})


class NextCopy(Kind):
    """`cultist 4`, where there are others of the name."""

    label = "name"
    links = ("to", "the")
    is_silent = True

    def fits(self, reader: Reader) -> bool:
        number = reader.peek(1)
        return reader.word.plain in _families(reader) and number is not None and number.raw.isdecimal()

    def read(self, reader: Reader) -> str:
        base = _families(reader).get(reader.word.plain, reader.word.text)
        return reader.take(2, spelt=quote(f"{base} {reader.rest[:2][-1].raw}"))


class MoreOf(Kind):
    """`cultists`, where there are some already; or a plural that means nothing else."""

    label = "name"
    is_silent = True

    def fits(self, reader: Reader) -> bool:
        is_new = reader.word.plain.endswith("s") and means_nothing(reader)
        return is_new or not _families(reader).keys().isdisjoint(singulars(reader.word.plain))

    def read(self, reader: Reader) -> str:
        known = (_families(reader).get(each) for each in singulars(reader.word.plain))
        return reader.take(spelt=quote(next(filter(None, known), reader.word.text)))


def _hit_points(reader: Reader) -> str:
    return f"{'pv' if reader.language == 'es' else 'hp'} {said(reader, 'figure')[0]}"


def _initiative(reader: Reader) -> str:
    return f"init {said(reader, 'figure')[0]}"


def _maximum(reader: Reader) -> str:
    """It leaves the present value alone, so it is said of one character."""
    (maximum,), who = said(reader, "figure"), SOMEONE.narrow(aimed_at(reader))
    return f"hp {min(who.hp, int(maximum[:9]))}/{maximum}" if maximum.isdecimal() else f"hp {maximum}"


_VALUES = (
    needs("values", Pair(), repeats=True),
    needs("values", Trait(list(FIELDS)), repeats=True),
)
_NEXT_COPY = needs("name", NextCopy())
_REVERSED = may("values", Reversed(), repeats=True)
_TIMES = may("copies", Signed("x×", "copies"))
_APART = ("who", needs("stat", _STAT), needs("value", AMOUNT))
_ARMOUR: tuple[Slot | str, ...] = ("who", flag("armour armadura armor", required=True), needs("value", AMOUNT))
_CALLED = "character personaje called named llamado llamada new nuevo nueva more más and y"
_FIGURE = Slot("figure", AMOUNT, required=True, unspoken=True)
_INITIATIVE = word("initiative init iniciativa")
_EDITING = "of de del is es son has tiene bump raise sube"
_RAISE = ("raise increase lower reduce drop bump put", "subir aumentar bajar reducir")
_SET = ("change edit update modify put make", "cambiar editar poner pon ponle modificar ajustar establecer actualizar")

SAYINGS = {
    "add": (
        Saying(idle=_CALLED, also=(_REVERSED, _TIMES)),
        *(
            Saying(
                "=new create spawn", "crear =nuevo =nueva =nuevos", idle=_CALLED, needs=needed, also=(_REVERSED, _TIMES)
            )
            for needed in ("values", "pc", "copies")
        ),
        Saying(
            "add new create",
            "añadir agregar crear =nuevo",
            idle=_CALLED,
            slots=(_NEXT_COPY, "pc", "hidden", "values", _REVERSED),
        ),
        Saying(
            "arrive appear enter show-up turn-up come-in",
            "llegar aparecer entrar",
            idle=_CALLED,
            slots=("copies", needs("name", MoreOf()), "hidden"),
            needs="copies",
        ),
    ),
    "set": (
        Saying(*_SET, idle=f"{POINTS} of de del and y", slots=_APART),
        Saying(*_SET, idle="and y", slots=("who", "pc", *_VALUES)),
        Saying("set", "fijar", slots=("who", *_VALUES)),
        Saying(
            "=has =have =at =down-to", "=tiene =queda =quedan =baja-a", idle=f"{POINTS} left", slots=_APART, needs="who"
        ),
        Saying("", "actua-en", implies=_initiative, slots=("who", _FIGURE), needs="who"),
        Saying("=rolled =got", "=saca =sacado", implies=_initiative, slots=("who", _FIGURE, _INITIATIVE), needs="who"),
        Saying("give", "=dar =da =dale", "does", idle=POINTS, slots=_ARMOUR, needs="who"),
        Saying(
            *_RAISE,
            idle="of skill de del habilidad",
            slots=("who", needs("stat", _STAT), needs("value", After("to up-to down-to a hasta", AMOUNT))),
        ),
        Saying(
            "=down-to =drops-to =left-with =goes-to",
            "=queda-a =queda-en =queda-con =baja-a",
            implies=_hit_points,
            idle=f"{POINTS} {HEALTH}",
            slots=("who", _FIGURE),
            needs="who",
        ),
        Saying(implies=_maximum, idle=_EDITING, slots=("who", word(_MAXIMUM), word(HEALTH), _FIGURE), needs="who"),
        Saying(*_SET, implies=_maximum, idle=_EDITING, slots=("who", word(_MAXIMUM), word(HEALTH), _FIGURE)),
        Saying("set", "fijar", implies=_maximum, idle=_EDITING, slots=("who", word(_MAXIMUM), word(HEALTH), _FIGURE)),
        Saying(
            "=goes-on =acts-on",
            "",
            implies=_initiative,
            slots=("who", _FIGURE),
            needs="who",
        ),
        Saying(
            "=skill",
            "=habilidad",
            idle="add new give añadir nueva",
            slots=("who", needs("values", Skill())),
            needs="who",
        ),
        Saying("wear", "llevar", idle=POINTS, slots=_ARMOUR, needs="who"),
        Saying(slots=("who", *_VALUES), idle="is are es son and y", needs="who"),
        Saying(
            slots=("who", needs("stat", Leading(but=("damage",))), needs("value", AMOUNT)),
            idle="of de del is es",
            needs="who",
        ),
    ),
    "remove": (Saying("erase get-rid-of", "borrar suprimir", "passive", idle="list lista"),),
    "rename": (
        Saying("change-name", "cambiar-nombre cambiar-el-nombre", "either", idle="of de del por"),
        Saying("rename", "renombrar", "either", slots=("who", needs("name", After("to as a como", LongName())))),
        Saying("is-called is-named is-now-called is-actually-called", "se-llama pasa-a-llamarse"),
    ),
    "sheet": (Saying(idle="open edit abrir abre editar new nueva", name_first=False),),
    "note": (
        Saying(
            "jot-down jot-down-that =nb write-down write-down-that note-that make-a-note make-a-note-that",
            "=anotar =anota =anotale =apuntar =apunta-que =anota-que",
        ),
        Saying(
            "",
            "anota-en-la-ficha apunta-en-la-ficha",
            slots=(needs("who", After("de del", Targets())), needs("text", What())),
            name_first=False,
        ),
    ),
    "hide": (Saying("hidden conceal", "esconder", "either", idle="from players jugadores"),),
    "reveal": (
        Saying(
            "unhide uncover visible appear no-longer-hidden",
            "desocultar destapar visible aparecer ya-no-esta-oculto",
            "either",
        ),
        Saying("show", "mostrar muestra", needs="who", also=(word("players jugadores"),), name_first=False),
    ),
    "kill": (
        Saying("slay finish-off", "rematar", "does"),
        Saying(
            "=dies =died =die =dead falls-dead drops-dead",
            "=muere =mueren =muerto =muerta =murio =fallece cae-muerto",
            idle="desangrado desangrada",
            needs="who",
        ),
    ),
    "revive": (Saying("resurrect raise back-to-life", "resucitar vuelve-a-la-vida", "either", idle="bring comes"),),
}
