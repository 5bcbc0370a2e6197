"""The arguments of `add` and `set`."""

from collections.abc import Iterable

from asalto.core import sheets
from asalto.core.commands.choices import hazards
from asalto.core.commands.places import AT
from asalto.core.commands.stats import STAT_VALUE
from asalto.core.commands.weapons import ROUNDS_WORDS
from asalto.core.fields import field_of
from asalto.core.game import GAME_WORDS, GAMES
from asalto.core.in_play import games_in_play
from asalto.core.stats import stat_id
from asalto.engine import fold, say, squash
from asalto.engine.durations import UNITS
from asalto.engine.words import base_and_number
from asalto.features.journeys.slots import is_a_store
from asalto.language.reader import LONGEST_PHRASE, Kind, Rank, Reader, Suggestion
from asalto.language.situation import Situation
from asalto.language.slots.amounts import Number
from asalto.language.slots.names import SOMEONE
from asalto.language.slots.phrases import Phrase, Shape, aimed
from asalto.language.slots.texts import NAME, PARTICLES, PublicName
from asalto.language.small_words import EVERYDAY, plays
from asalto.language.syntax import flag, keyword, may, needs
from asalto.language.tokens import quote, singulars
from asalto.records.bestiary import Bestiary


class Trait(Phrase):
    """What a creature is, with no figure: `immune`, `an ally`."""

    def length(self, reader: Reader) -> int:
        known = reader.phrase(lambda text: (id := stat_id(text)) and field_of(id).shape in ("flag", "harms"))
        return 0 if reader.word.plain in EVERYDAY else known  # `Ana fuera` may be out of anything


class LongName(Kind):
    """The rest of the line, if it has no word that could be anything but part of a name."""

    label = "name"
    rank = Rank.START

    def fits(self, reader: Reader) -> bool:
        words = [each.plain for each in reader.rest]
        is_plain = all(each.isalpha() and (each not in EVERYDAY or each in PARTICLES) for each in words)
        return is_plain and 1 < len(words) <= LONGEST_PHRASE and words[-1] not in PARTICLES

    def read(self, reader: Reader) -> str:
        return reader.take(len(reader.rest), spelt=quote(" ".join(each.text for each in reader.rest)))


class Creature(Kind):
    """A template, or the name that some copies at the table share: `cultist`, `cultists`."""

    label = "name"

    def _name(self, reader: Reader) -> str | None:
        split = (base_and_number(sheet.name) for sheet in reader.context.scene.cast.values())
        families = reader.once("families", lambda: {fold(base): base for base, number in split if number})
        forms = (reader.word.plain, *singulars(reader.word.plain))
        known = (squash(word) for each in bestiary(reader.context).templates for word in each.words())
        return next((families[each] for each in forms if each in families), None) or (
            None if set(known).isdisjoint(forms) else reader.word.text
        )

    def fits(self, reader: Reader) -> bool:
        return self._name(reader) is not None

    def read(self, reader: Reader) -> str:
        return reader.take(spelt=self._name(reader))


def said_values(reader: Reader) -> str:
    return " ".join(map(" ".join, zip(reader.said.get("stat", ()), reader.said.get("value", ()), strict=True)))


def within_the_maximum(reader: Reader) -> str:
    """It leaves the present value alone, so it is said of one character."""
    maximum = reader.said["number"][0]
    return f"{min(SOMEONE.narrow(aimed(reader)).hp, int(maximum[:9]))}/{maximum}"


VALUE = Shape("value", r"\d[\dd+%-]*|\d+/\d+|d\d+")


_MORE = keyword("more another más otro otra")


def bestiary(context: Situation) -> Bestiary:
    return context.file_cache.get(Bestiary, [*Bestiary.files(), *hazards(context).files()])


class Copies(Number):
    is_silent = True

    def fits(self, reader: Reader) -> bool:
        return "name" not in reader.args and reader.word.is_numeric and not reader.word.raw[0].isalpha()


class NewName(PublicName):
    links = ("to", "as")


def _is_a_unit(word: str) -> bool:
    return len(word) > 2 and word in UNITS


def _adds_to_something(reader: Reader) -> bool:
    """`add 2 more`, `add 3 to Ana`, `add 3 hp Ana`, `add 5 torches` and `add 2 hours` name nobody new."""
    word, after = reader.word, reader.fork()
    if "copies" in reader.args and any(plays(each.raw, "to") for each in (reader.words[reader.position - 1], word)):
        return True
    after.take()
    stat_of_someone = "copies" in reader.args and stat_id(word.text) and after.peek() and SOMEONE.claims(after)
    supplies = "copies" in reader.args and (is_a_store(reader) or reader.at(ROUNDS_WORDS) or _is_a_unit(word.plain))
    return word.raw.islower() and bool(reader.at(_MORE) or stat_of_someone or supplies)


class NameOrTemplate(PublicName):
    links = ("to", "a", "the")

    def fits(self, reader: Reader) -> bool:
        """An option in lower case is never the name."""
        option = reader.word.raw.islower() and any(not slot.kind and slot.fits(reader) for slot in _TRAITS)
        return super().fits(reader) and not option and not _adds_to_something(reader)

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        games = [GAMES[id] for id in games_in_play(reader.context.scene.campaign)]
        for template in bestiary(reader.context).templates:
            if not (template.path or any(sheets.serves(template.base, game) for game in games)):
                continue
            yield Suggestion(
                quote(template.name[reader.language]), say(f"ruleset.{template.base.ruleset}"), template.words()
            )

    def read(self, reader: Reader) -> str:
        """A template's name may have several words, in any case: `add 2 grey wolf`."""
        plain = reader.fork()
        super().read(plain)
        if plain.peek() and not any(slot.fits(plain) for slot in _TRAITS):
            known = {squash(word) for each in bestiary(reader.context).templates for word in each.words()}
            if (length := reader.phrase(lambda text: squash(text) in known)) > plain.position - reader.position:
                return reader.take(length)
        return super().read(reader)


SIDE = (flag("pc pj player jugador jugadora"), flag("npc pnj", "pc", False))
GROUP = may("groups", NAME, "group grupo", repeats=True)
_VALUES = may("values", STAT_VALUE, repeats=True)
_TEMPLATE = may("template", NameOrTemplate("template"), "from como plantilla")
_GAMES = [flag(" ".join(words), "ruleset", id) for id, words in GAME_WORDS.items()]
_TRAITS = (*SIDE, *_GAMES, flag("hidden oculto oculta ocultos ocultas"), GROUP, _TEMPLATE, AT, _VALUES)
ADD = (may("copies", Copies("copies", 1)), needs("name", NameOrTemplate(several=_TRAITS)), *_TRAITS)
