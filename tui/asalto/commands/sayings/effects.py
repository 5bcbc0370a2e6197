"""The GM's own conditions, and ending effects."""

from collections.abc import Callable

from asalto.commands.grammar.reader import Rank, Reader, Slot
from asalto.commands.grammar.syntax import Saying, keyword, needs
from asalto.commands.grammar.tokens import quote
from asalto.commands.sayings.pieces import MEANS, SCENERY, THEY, Phrase, names, said, word
from asalto.commands.slots.choices import aimed_at
from asalto.commands.slots.tags import conditions
from asalto.commands.verbs.effects import EffectName, effect_names, meanings, shown
from asalto.engine.words import fold
from asalto.rules.core.stats import squash

_STATES = (
    "prone blind blinded deaf deafened grappled grabbed restrained pinned entangled bound frightened scared afraid "
    "terrified panicked confused charmed blessed cursed exhausted invisible paralysed paralyzed asleep unconscious "
    "slowed tied tied-up gagged inconsciente inconscientes invisibles"
)
_STATE_STEMS = (
    "derribad tumbad cegad cieg sord ensordecid agarrad apresad inmovilizad atad atrapad asustad aterrorizad "
    "confundid confus hechizad bendecid maldit agotad paralizad dormid"
)
_ALL_STATES = keyword(
    " ".join((_STATES, *(stem + end for stem in _STATE_STEMS.split() for end in ("o", "a", "os", "as"))))
)
_IS = (
    "make is are gets falls goes knocked takes take ducks dives hides behind "
    "knock shoved thrown drops now left tira dejan quedado ha tras detrás pone toma está están queda quedan cae se deja"
)


class State(Phrase):
    """A word that can only be meant as a condition."""

    label = "name"

    def _length(self, reader: Reader) -> int:
        """Being stunned has a command of its own."""
        library = reader.once("conditions", lambda: conditions(reader.context))
        known = reader.phrase(lambda text: library.called("condition", text) and not _begun(reader, text))
        return known or reader.at(_ALL_STATES)

    def read(self, reader: Reader) -> str:
        words = reader.rest[: self._length(reader)]
        return reader.take(len(words), spelt=quote(" ".join(each.text for each in words)))


def _begun(reader: Reader, phrase: str) -> str:
    verbs = (verb.id for verb in reader.said_by(phrase) if verb.group == "hazards" or verb.id in ("stun", "light"))
    return next(verbs, "")


def _running(reader: Reader) -> set[str]:
    """Anybody's effects, since the target may be named later."""
    effects = (effect for sheet in reader.context.scene.cast.values() for effect in sheet.effects)
    return reader.once("running", lambda: {fold(name) for effect in effects for name in effect.names()})


class Ailment(EffectName):
    """An effect, also as one would say that it begins: `on fire`, `ahogándose`."""

    def read(self, reader: Reader) -> str:
        as_named = reader.fork()
        super().read(as_named)
        if as_named.ranks[-1] is Rank.UNKNOWN and (reader.at(_ALL_STATES) or reader.word.plain in _running(reader)):
            return reader.take()
        length = reader.phrase(lambda text: _begun(reader, text))
        if length > 1 or (length and as_named.ranks[-1] is Rank.UNKNOWN):
            effect = _begun(reader, " ".join(each.text for each in reader.rest[:length]))
            return reader.take(length, spelt=shown(effect, reader.language))
        return super().read(reader)


class Weather(Ailment):
    """Being out of air or of water is the start of an ailment; out of these, its end."""

    is_silent = True

    def fits(self, reader: Reader) -> bool:
        return _begun(reader, reader.word.text) in ("fire", *_FOR_EVERYONE)


def _whichever(usual: str, *starts: str) -> Callable[[Reader], str]:
    """The running effect whose name starts in one of these ways, whatever the GM called it."""

    def choose(reader: Reader) -> str:
        running = (name for who in aimed_at(reader) for effect in who.sheet.effects for name in effect.names())
        return quote(next((name for name in running if fold(name).startswith((usual, *starts))), usual))

    return choose


def _having(effect: str = "") -> Callable[[Reader], str]:
    """If it is not on the selected row, the one who has it. The weather changes for everyone."""

    def choose(reader: Reader) -> str:
        scene = reader.context.scene
        meant = {squash(name) for each in ([effect] if effect else said(reader, "effects")) for name in meanings(each)}
        having = [who for who in map(scene.actor, scene.cast) if not meant.isdisjoint(effect_names([who]))]
        if meant & _FOR_EVERYONE and not reader.context.request.marked:
            return names(having)
        is_selected = any(who in having for who in reader.context.default_targets())
        return names(having) if len(having) == 1 and not is_selected else ""

    return choose


def _tag(english: str, spanish: str) -> Callable[[Reader], str]:
    """A tag keeps its name, so it is in the language of the line."""
    return lambda reader: spanish if reader.spanish else english


def _ends(english: str, spanish: str, effect: str, idle: str = "", *also: Slot) -> Saying:
    ended = keyword(effect)
    return Saying(english, spanish, "either", ended, f"{idle} {THEY}", ("who", *also, MEANS), unnamed=_having(ended.id))


_FOR_EVERYONE = {"cold", "heat", "weather"}
_AILMENTS = ("who", needs("effects", Ailment(), repeats=True))
_OUT = ("leave left exit break escape pull get gets got climb rescue", "salir sale salen sacar escapar rescatar")

SAYINGS = {
    "tag": (
        Saying("mark condition status", "marcar estado etiqueta", "does", idle="as como"),
        Saying("", "cubrir parapetar", implies=_tag("cover", "cobertura"), slots=("who", SCENERY), needs="who"),
        Saying(
            "can't-see cannot-see",
            "no-ve no-ve-nada",
            implies=_tag("blinded", "cegado"),
            slots=("who", "lasts"),
            needs="who",
        ),
        Saying("=aims =takes-aim", "=apunta", implies=_tag("aiming", "apuntando"), slots=("who",), needs="who"),
        Saying(
            "=stunned",
            "=aturdido =aturdida =aturdidos =aturdidas",
            implies=_tag("stunned", "aturdimiento"),
            slots=("who",),
            needs="who",
        ),
        Saying(
            "=defends =defend", "=defiende", implies=_tag("defending", "defensa"), slots=("who", "lasts"), needs="who"
        ),
        Saying(
            "on-the-ground on-the-floor to-the-ground to-the-floor hits-the-ground hits-the-deck knocked-flat =trips",
            "al-suelo",
            implies=_tag("prone", "derribado"),
            idle=_IS,
            slots=("who",),
            needs="who",
        ),
        Saying(slots=("who", needs("name", State()), "lasts", SCENERY), idle=_IS, needs="who"),
        Saying(
            "knock-down knock-over trip",
            "derribar tumbar",
            "does",
            _tag("prone", "derribado"),
            slots=("who", "lasts"),
        ),
        Saying(
            "knock-out =ko =kos",
            "noquear deja-inconsciente deja-ko",
            "does",
            _tag("unconscious", "inconsciente"),
            slots=("who", "lasts"),
        ),
        Saying("knock", "", "does", _tag("unconscious", "inconsciente"), slots=("who", word("out")), needs="who"),
        Saying("grab grapple", "agarrar apresar", "does", _tag("grappled", "agarrado"), slots=("who",), needs="who"),
        Saying(
            "faint pass-out",
            "desmayar",
            implies=_tag("unconscious", "inconsciente"),
            slots=("who", "lasts"),
            needs="who",
        ),
    ),
    "stop": (
        Saying(
            "end remove clear cure cancel untag lift rescue save",
            "quitar quitale terminar acabar parar curar eliminar cancelar detener rescatar salvar",
            "either",
            idle="of from off de del",
            slots=_AILMENTS,
            unnamed=_having(),
        ),
        Saying(
            "no-longer recover-from free-of get-over shake-off",
            "ya-no deja-de supera para-de recupera-de recupera-del libra-de libra-del",
            idle="is has está están tiene tienen se estar tener",
            slots=_AILMENTS,
            needs="who",
        ),
        Saying(
            "=no-more =over =ends =wears-off =wore-off",
            "ya-no-hace ya-no-hay se-le-pasa le-ha-pasado",
            idle="effect efecto",
            slots=_AILMENTS,
            unnamed=_having(),
        ),
        Saying("not isn't", "", slots=(*_AILMENTS, word("anymore any-more any-longer")), needs="who"),
        _ends(
            "put-out extinguish douse",
            "apagar extinguir",
            "burning arder",
            "fire flames clothes fuego llamas ropa arder de del",
        ),
        _ends(
            "put-out extinguish douse blow-out snuff goes-out went-out burns-out turn-off =off =out",
            "apagar soplar",
            "light luz",
            "de del put blow turn",
            word("light torch lamp lantern candle luz antorcha lámpara farol vela"),
        ),
        Saying(
            "wake wake-up woke-up awake",
            "despertar despierta",
            "either",
            _whichever("asleep", "dormid", "durmiendo", "rest", "unconscious", "inconsciente"),
            "up",
            ("who",),
            "who",
        ),
        _ends("goes-out go-out", "", "burning arder", "", word("fire flames")),
        Saying(
            "see-again can-see",
            "ya-ve vuelve-a-ver recupera-la-vista recupera-la-vision ya-puede-ver",
            implies=_whichever("blind", "ceg", "cieg"),
            slots=("who",),
            needs="who",
        ),
        Saying(
            "break-free broke-free get-free gets-free escape-the-grapple",
            "se-libera se-suelta se-zafa",
            implies=_whichever("grappled", "grab", "restrain", "pinned", "agarr", "apres", "inmoviliz", "constric"),
            slots=("who",),
            needs="who",
        ),
        _ends(f"{_OUT[0]} =out-of", _OUT[1], "hospital", "out", word("hospital")),
        _ends("discharge", "recibe-el-alta dar-de-alta =alta", "hospital", "hospital"),
        _ends("unstun", "desaturdir", "stunned aturdir"),
        _ends(f"{_OUT[0]} =out-of", _OUT[1], "cover cobertura", "out", word("cover cobertura")),
        _ends("put", "", "burning arder", "", word("out")),
        _ends(
            "breathe get-air gets-air catch-breath",
            "respirar recupera-el-aliento",
            "asphyxia asfixia",
            "can puede vuelve-a de-nuevo otra-vez air aire",
        ),
        _ends(
            "surface come-up-for-air comes-up-for-air out-of-the-water "
            "reach-the-shore reach-shore ashore swim-to-safety",
            "fuera-del-agua sale-a-flote sale-a-la-superficie emerger llega-a-la-orilla",
            "drowning ahogamiento",
        ),
        _ends(*_OUT, "drowning ahogamiento", "out", word("water agua")),
        _ends(*_OUT, "fire fuego", "out", word("fire fuego")),
        _ends("antidote antivenom", "antidoto contraveneno", "poison veneno", "drinks bebe"),
        _ends("wash rinse", "lavar limpiar enjuagar", "acid ácido", "off from de del", word("acid ácido")),
        _ends(
            "warm warm-up",
            "entra-en-calor entrado-en-calor calentar calienta abrigar",
            "cold frío",
            "up fire fuego hoguera by junto",
        ),
        Saying(
            "=out-of =safe-from",
            "=fuera-de =fuera-del =sale-de =sale-del =a-salvo-de =a-salvo-del",
            slots=("who", needs("effects", Weather())),
            needs="who",
        ),
        Saying("=off", "", slots=_AILMENTS, unnamed=_having()),
        _ends("cool-down cool-off", "refrescar", "heat calor"),
        _ends("find-shelter take-shelter shelter", "refugiar encuentra-refugio", "weather intemperie"),
        Saying(
            "stand stand-up get-up gets-up get-back-up gets-back-up stand-back-up on-his-feet "
            "back-on-his-feet back-on-her-feet on-her-feet",
            "levantar pone-de-pie en-pie de-pie pone-en-pie",
            implies=_whichever("prone", "derribad", "tumbad", "en el suelo"),
            slots=("who", SCENERY),
            needs="who",
        ),
    ),
}
