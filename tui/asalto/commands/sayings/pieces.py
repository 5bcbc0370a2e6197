"""What several sayings take. A piece need only be recognised: the command that is spelt from it is read again."""

import re
from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any

from asalto.commands.grammar.reader import Kind, Rank, Reader, Slot
from asalto.commands.grammar.small_words import EVERYDAY
from asalto.commands.grammar.syntax import Saying, keyword
from asalto.commands.grammar.tokens import quote
from asalto.commands.slots.names import Target, Targets, resembles_a_name
from asalto.commands.slots.targets import PCS
from asalto.commands.slots.texts import Text
from asalto.commands.slots.weapons import WeaponName
from asalto.engine.actor import Actor
from asalto.engine.durations import UNITS
from asalto.engine.messages import Refusal
from asalto.rules.core.stats import squash, stat_id

POINTS = "point points pts punto puntos"
HEALTH = "hp hit-points hit-point health life endurance pv pdv pg vida salud resistencia"
FIGHT = "fight fight's combat fray brawl scrap combat's battle initiative combate pelea lucha batalla iniciativa"
THEY = "they they're they've them we we're we've us ellos ellas nosotros nos"
TRIES = "tries try attempts tries-to try-to attempts-to intenta intentan trata-de prueba-a"
GUN = "gun weapon pistol firearm arma pistola"
_PLURALS = ("an", "en", "ron", "mos")
_NO_VERBS = ("en", "tambien", "bien", "san")
_WHERE = (
    "in into on onto behind under inside down off from out-of through over across at by near to "
    "en tras detrás-de detrás bajo dentro-de dentro sobre por desde de del al a junto-a junto hacia"
)
_ODDS_CHANGE = keyword(
    "bonus penalty advantage disadvantage half double rest bonificación "
    "penalización ventaja desventaja mitad doble resto"
)
_LEADS_UP = keyword("that que de-que about")
_ARTICLES = keyword("the a an some el la los las un una unos unas al del")


def word(spellings: str) -> Slot:
    """A word that must be in the line, and that the command has no place for."""
    return Slot(spellings, None, keyword(spellings), required=True, unspoken=True)


class Phrase(Kind):
    """Some words that are known on sight, so it has nothing to say of any others. By itself it is spelt as nothing."""

    is_silent = True

    def _length(self, reader: Reader) -> int:
        """How many words it has here, if it is here."""
        raise NotImplementedError

    def fits(self, reader: Reader) -> bool:
        return self._length(reader) > 0

    def read(self, reader: Reader) -> str:
        return reader.take(self._length(reader) or 1, spelt="")


class Active(Target):
    """A name that must be that of whoever has the turn."""

    def read(self, reader: Reader) -> list[Actor] | Actor:
        who, fight = super().read(reader), reader.context.scene.fight
        if isinstance(who, Actor) and not (fight and fight.active == who.id):
            reader.doubt = reader.doubt or Refusal("turn.not-theirs", who=who.name)
        return who


class Signed(Kind):
    """`-3` or `+1d6`, whose sign says the verb."""

    def __init__(self, signs: str, label: str = "dice") -> None:
        self.label = label
        self._signs = signs

    def fits(self, reader: Reader) -> bool:
        return reader.word.raw[0] in self._signs and bool(
            re.fullmatch(r".(\d+[a-z]*|\d*d\d[\dd+-]*)", reader.word.plain)
        )

    def read(self, reader: Reader) -> str:
        return reader.take(spelt=reader.word.raw[1:])


class Figure(Kind):
    """One word of a certain shape."""

    links = ("to", "as", "of", "a")

    def __init__(self, label: str, shape: str) -> None:
        self.label = label
        self._shape = re.compile(shape)

    def fits(self, reader: Reader) -> bool:
        return bool(self._shape.fullmatch(reader.word.plain))

    def read(self, reader: Reader) -> str:
        if not self.fits(reader):
            raise Refusal("number.unreadable", word=reader.word.text)
        return reader.take()


class AnyonesStat(Phrase):
    """A stat or a skill, before it is known whose."""

    label = "stat"

    def __init__(self, *, but: tuple[str, ...] = ()) -> None:
        self._but = but

    def read(self, reader: Reader) -> str:
        if skill := _skill_begun(reader):
            return reader.take(1, Rank.START, quote(skill))
        length = self._length(reader) or 1
        return reader.take(length, spelt=" ".join(each.raw for each in reader.rest[:length]).rstrip(":"))

    def _length(self, reader: Reader) -> int:
        def known(text: str) -> bool:
            id = stat_id(text := text.rstrip(":"))
            return id not in self._but if id else squash(text) in _skills(reader)

        return reader.phrase(known) or int(bool(_skill_begun(reader)))


def _skills(reader: Reader) -> dict[str, str]:
    """Those of the GM's own making."""
    cast = reader.context.scene.cast.values()
    return reader.once(
        "skills", lambda: {squash(id): id for id in {*chain(*(each.stats for each in cast))} if not stat_id(id)}
    )


def _skill_begun(reader: Reader) -> str | None:
    """The one skill that `spot` is the start of, if the word is nothing else."""
    word, skills = reader.word.plain, _skills(reader)
    begun = [id for squashed, id in skills.items() if squashed.startswith(word)] if len(word) > 3 else []
    if len(begun) != 1 or word in EVERYDAY or reader.said_by(word) or resembles_a_name(reader):
        return None
    return None if reader.phrase(lambda text: stat_id(text) or squash(text) in skills) else begun[0]


class After(Kind):
    """Another kind, with a word before it that the command has no place for: the `to` of `raise it to 70`."""

    links = ()
    is_silent = True

    def __init__(self, words: str, kind: Kind) -> None:
        self.label, self.is_target = kind.label, kind.is_target
        self._words, self._kind = keyword(words), kind

    def fits(self, reader: Reader) -> bool:
        return reader.at(self._words) > 0

    def read(self, reader: Reader) -> Any:
        reader.take(reader.at(self._words), spelt="")
        return reader.read(self._kind)


class Scenery(Phrase):
    """`behind the altar`, `en el río`: where it happens, in words that mean nothing to the game."""

    label = "text"
    links = ()
    rank = Rank.FREE

    def __init__(self, leads: str) -> None:
        self._leads = keyword(leads)

    def _length(self, reader: Reader) -> int:
        after = reader.fork()
        if not after.take(after.at(self._leads)):
            return 0
        has_article = after.words[after.position - 1].plain in ("al", "del")
        if not (after.take(after.at(_ARTICLES)) or has_article):
            return 0
        start = after.position
        while after.position - start < 2 and after.peek() and means_nothing(after):
            after.take()
        return after.position - reader.position if after.position > start else 0


def means_nothing(reader: Reader) -> bool:
    word = reader.word
    is_plain = word.plain.isalpha() and word.plain not in EVERYDAY and word.plain not in UNITS
    is_a_hazard = any(verb.group == "hazards" for verb in reader.said_by(word.plain))
    is_an_option = any(map(reader.at, (*reader.options, _ODDS_CHANGE)))
    return is_plain and not (is_a_hazard or is_an_option or stat_id(word.plain) or resembles_a_name(reader))


class What(Text):
    """Free text, without the `that` or the `que` that leads up to it."""

    is_silent = True

    def read(self, reader: Reader) -> str:
        if (length := reader.at(_LEADS_UP)) and reader.peek(length):
            reader.take(length, spelt="")
        return super().read(reader)


class OwnedWeapon(WeaponName):
    """By its whole name."""

    links = ("of", "the", "a")
    is_silent = True

    def fits(self, reader: Reader) -> bool:
        return self._length(reader) > 0


def worded(english: str, spanish: str) -> Callable[[Reader], str]:
    """Some words of a command, in the screen's language."""
    return lambda reader: spanish if reader.language == "es" else english


def spell_before(reader: Reader, place: int, word: str) -> None:
    """Gives the command a word that the line did without."""
    reader.spelt = (*reader.spelt[:place], f"{word} {reader.spelt[place]}", *reader.spelt[place + 1 :])


def the_party(reader: Reader) -> str:
    """Unless rows are marked."""
    return "" if reader.context.request.marked else PCS.shown(reader.language)


def the_party_if_plural(reader: Reader) -> str:
    """`they eat`, `descansan`."""
    said = [word.plain for word in reader.words[: reader.verb_end]]
    is_plural = reader.spanish and any(word.endswith(_PLURALS) and word not in _NO_VERBS for word in said)
    return the_party(reader) if is_plural or not set(THEY.split()).isdisjoint(said) else ""


def of_the_party(*sayings: Saying) -> tuple[Saying, ...]:
    """What the PCs do together, so that `they` can be nobody else."""
    return tuple(
        each
        if each.unnamed or "who" in each.needs
        else each._replace(unnamed=the_party_if_plural, idle=f"{each.idle} {THEY}")
        for each in sayings
    )


def names(actors: Iterable[Actor]) -> str:
    return ",".join(quote(who.name, always=True) for who in actors)


def said(reader: Reader, slot: str) -> list[str]:
    """The words that a slot took, each time, as a command would have them."""
    steps = (step for step in reader.steps if step.slot.name == slot)
    return [" ".join(filter(None, reader.spelt[step.start : step.end])) for step in steps]


UNTIL_DAWN = worded("until dawn", "hasta amanecer")
ACTIVE = Slot("active", Active(), unspoken=True)
WHOEVER = Slot("whoever", Targets(), unspoken=True)
SOURCE = Slot("source", Targets(dead=True), keyword("from de del by por"), unspoken=True)
ONE = Slot("who", Target(), aimed=True)
AMOUNT = Figure("value", r"\d[\dd+%-]*|\d+/\d+|d\d+")
SCENERY = Slot("scenery", Scenery(_WHERE), unspoken=True)
MEANS = SCENERY._replace(kind=Scenery(f"{_WHERE} with using con"))  # or what it is done with
ITS_WEAPON = Slot("its weapon", OwnedWeapon(), unspoken=True)
