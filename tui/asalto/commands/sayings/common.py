"""The pieces and slots that any sentence may use. A slot need only be recognised: the command is read again."""

import re
from collections.abc import Iterable
from itertools import chain

from asalto.commands.grammar.reader import Kind, Rank, Reader, Suggestion
from asalto.commands.grammar.sentences import Sentences
from asalto.commands.grammar.small_words import EVERYDAY
from asalto.commands.grammar.syntax import keyword
from asalto.commands.grammar.tokens import quote
from asalto.commands.slots.counters import COUNTER
from asalto.commands.slots.durations import WithUnit
from asalto.commands.slots.names import Targets, is_clearly_a_name, resembles_a_name
from asalto.commands.slots.targets import PCS
from asalto.commands.slots.weapons import WeaponName
from asalto.engine.actor import Actor
from asalto.engine.durations import UNITS
from asalto.engine.messages import Refusal
from asalto.engine.words import fold
from asalto.rules.core.stats import squash, stat_id

_NO_SCENERY = keyword(
    "bonus penalty advantage disadvantage double flames venom bonificación penalización ventaja desventaja doble llamas"
)


class Phrase(Kind):
    """Some words that are known on sight."""

    def length(self, reader: Reader) -> int:
        """How many words it has here, if it is here."""
        raise NotImplementedError

    def fits(self, reader: Reader) -> bool:
        return self.length(reader) > 0

    def read(self, reader: Reader) -> str:
        return reader.take(self.length(reader))


class Shape(Kind):
    """One word of a certain shape. If the shape has a group, the command gets only that."""

    def __init__(self, label: str, shape: str) -> None:
        self.label, self._shape = label, shape

    def read(self, reader: Reader) -> str:
        found = re.fullmatch(self._shape, reader.word.plain)
        assert found
        reader.take(spelt=(text := found[found.lastindex or 0]))
        return text

    def fits(self, reader: Reader) -> bool:
        return bool(re.fullmatch(self._shape, reader.word.plain))


class AsTyped(Kind):
    """Words that are handed to the command, which reads them as its own."""

    rank = Rank.FREE

    def __init__(self, *, to_the_end: bool = False, names: bool = True) -> None:
        self._to_the_end, self._names = to_the_end, names

    def fits(self, reader: Reader) -> bool:
        return self._names or not is_clearly_a_name(reader)

    def read(self, reader: Reader) -> str:
        ahead, rest = reader.fork(), reader.rest
        while ahead.peek() and self.fits(ahead):
            ahead.take()
        length = len(rest) if self._to_the_end else reader.either(range(1, ahead.position - reader.position + 1))
        end = len(reader.line) if self._to_the_end else rest[length - 1].end
        return reader.take(length, spelt=reader.line[rest[0].start : end])

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return WHO.suggest(reader) if self._names and not self._to_the_end else ()


class Who(Targets):
    """Names, with their article."""

    def fits(self, reader: Reader) -> bool:
        after = self._past_an_article(reader.fork())
        return after.peek() is not None and super().fits(after)

    def _past_an_article(self, reader: Reader) -> Reader:
        is_one = reader.word.plain in ("the", "el", "la", "los", "las") and not self.claims(reader)
        return reader.pass_over(int(is_one))

    def read(self, reader: Reader) -> list[Actor] | Actor:
        return super().read(self._past_an_article(reader))


class Active(Who):
    """A name that must be that of whoever has the turn."""

    def read(self, reader: Reader) -> list[Actor] | Actor:
        who, active = super().read(reader), reader.context.scene.world.active
        assert isinstance(who, list)
        if [one.id for one in who] != [active and active.id]:
            reader.doubt = reader.doubt or Refusal("turn.not-theirs", who=who[0].name)
        return who


class AnyonesStat(Phrase):
    """A stat or a skill, before it is known whose."""

    label = "stat"

    def __init__(self, *but: str) -> None:
        self._but = but

    def length(self, reader: Reader) -> int:
        def known(text: str) -> bool:
            id = stat_id(text := text.rstrip(":,"))
            return id not in self._but if id else squash(text) in _skills(reader)

        return reader.phrase(known) or int(bool(_skill_begun(reader)))

    def read(self, reader: Reader) -> str:
        if skill := _skill_begun(reader):
            return reader.take(1, Rank.START, quote(skill))
        words = reader.rest[: self.length(reader)]
        return reader.take(len(words), spelt=" ".join(each.raw for each in words).rstrip(":,"))


def _skills(reader: Reader) -> dict[str, str]:
    """Those of the GM's own making."""
    cast = reader.context.scene.cast.values()
    return reader.once(
        "skills", lambda: {squash(id): id for id in {*chain(*(each.stats for each in cast))} if not stat_id(id)}
    )


def _skill_begun(reader: Reader) -> str | None:
    """The one skill of which `spot` is the first word."""
    word, skills = reader.word.plain, _skills(reader)
    begun = [id for id in skills.values() if fold(id).startswith(f"{word} ")] if word not in EVERYDAY else []
    if len(begun) != 1 or resembles_a_name(reader):
        return None
    return None if reader.phrase(lambda text: stat_id(text) or squash(text) in skills) else begun[0]


class Thing(Kind):
    """A word that means nothing to the game, such as the `river` of `falls 3 m into the river`."""

    rank = Rank.START

    def fits(self, reader: Reader) -> bool:
        word = reader.word.plain
        keywords = reader.once("verbs", lambda: {fold(each) for verb in reader.verbs for each in verb.keyword[0]})
        is_plain = word.isalpha() and word not in EVERYDAY and word not in UNITS and word not in keywords
        return is_plain and not (reader.at(_NO_SCENERY) or stat_id(word) or resembles_a_name(reader))

    def read(self, reader: Reader) -> str:
        return reader.take()


class OwnedWeapon(WeaponName):
    """By its whole name."""

    def fits(self, reader: Reader) -> bool:
        return self._length(reader) > 0


def party(reader: Reader) -> str:
    """Whoever is named or else, unless rows are marked, the PCs."""
    named = reader.said.get("who")
    return named[0] if named else "" if reader.context.request.marked else PCS.shown(reader.language)


def aimed(reader: Reader) -> list[Actor]:
    return reader.args.get("who") or reader.context.default_targets()


def names(actors: Iterable[Actor]) -> str:
    return ",".join(quote(who.name, always=True) for who in actors)


WHO = Who(dead=True)
_DICE = r"\d+|\d*d\d[\dd+-]*"

COMMON = Sentences(
    """
    <opener> = [ok|okay|alright|right|so|well|vale|venga|bueno|pues|listo] [and|y] [now|then|ahora|luego|entonces]
        | [ok|okay|vale|venga] (please|let 's|lets|vamos a|hay que|que)
    <closer> = [now|again|too|also|each|apiece|for now|ahora|ya|también|otra vez|de nuevo|de momento|cada un(o|a)]
        | [now|ahora] (please|thanks|por favor|porfa|gracias)
    <is> = (is|are|was|were|'s|'re|gets|get|got|is being|has been|have been|becomes|goes|stays) [now|also|still]
    <está> = [ahora|ya] [se] (est(á|án)|es|son|qued(a|an|ó)|ha[n] quedado|ha[n] sido|pone[n]|sigue[n]|permanece[n])
    <be> = (<is>|<está>)
    <has> = [now|ahora] (has|have|has got|'s got|tiene[n])
    <just> = [has|have|'s|just|now|then|also|starts|begins|starts to|begins to|manages to|decides to]
    <se> = [ahora|ya] [se] [le|les|lo|la] [ha|han|está|están|empieza[n] a|acaba[n] de|vuelve[n] a|consigue|logra]
    <tries> = (tries to|try to|attempts to|intenta[n]|trata de)
    <the> = (the|a|an|his|her|their|its|some|another|el|la|los|las|un|una|unos|unas|su|sus|otr(o|a))
    <its> = (the|his|her|their|its|el|la|los|las|su|sus)
    <to> = (to|on|at|onto|upon|for|a|al|para|sobre)
    <a> = (a|al)
    <of> = (of|de|del)
    <from> = (from|off|de|del)
    <by> = (by|por)
    <with> = (with|w/|using|con)
    <they> = (they|we|them|us|ellos|ellas|nosotros) [all|both]
    <give> = (give|dale|dar|darle|dales|le doy)
    <points> = (point[s]|pts|punto[s])
    <hp> = [<points>] [of|de] (hp|hit point[s]|hit-point[s]|health|life|endurance|pv|pdv|pg|vida|salud|resistencia)
        | punto[s] de golpe
    <fight> = (fight|combat|fray|brawl|battle|encounter|combate|pelea|lucha|batalla|encuentro)
    <things> = {thing} [{thing}]
    <where> = (in|into|on|onto|behind|under|inside|down|off|from|out of|through|over|across|at|by|near) <the> <things>
        | (en|tras|bajo|sobre|por|desde|de|dentro de|detrás de) <the> <things> | [detrás|dentro] (al|del) <things>
    <means> = <with> <the> <things>
    """,
    args=AsTyped(),
    options=AsTyped(names=False),
    text=AsTyped(to_the_end=True),
    who=WHO,
    doer=WHO,
    other=WHO,
    active=Active(dead=True),
    party=party,
    dice=Shape("dice", _DICE),
    rolled=Shape("dice", r"\(?\d*d[\d%][\dd+x*()-]*"),
    minus=Shape("dice", rf"[-−]({_DICE})"),
    plus=Shape("dice", rf"\+({_DICE})"),
    number=Shape("number", r"\d+"),
    span=WithUnit(),
    stat=AnyonesStat("damage", "attacks"),
    counter=COUNTER,
    weapon=OwnedWeapon(),
    thing=Thing(),
)
