"""The arguments of `tag`: its name, and the changes that it carries (K1, K2)."""

import re
from collections.abc import Iterable, Sequence

from asalto.core import skills, stats
from asalto.core.commands.choices import aimed_at
from asalto.core.commands.stats import RATED, stat_suggestions
from asalto.core.hazards import ALL_SKILLS
from asalto.engine import Refusal, say, squash, unknown, values
from asalto.engine.durations import UNITS
from asalto.features.conditions import rules
from asalto.features.conditions.library import BLOCK, Conditions
from asalto.features.conditions.rules import Condition
from asalto.language.reader import LONGEST_PHRASE, Kind, Rank, Reader, Slot, Suggestion
from asalto.language.situation import Situation
from asalto.language.slots import secrecy
from asalto.language.slots.texts import Name
from asalto.language.small_words import plays
from asalto.language.syntax import keyword
from asalto.language.tokens import quote

_POINTS = r"([-+−]) ?(\d+)%?"
_ALL_SKILLS = keyword("all-skills todas-las-habilidades")


def conditions(context: Situation) -> Conditions:
    return context.file_cache.get(Conditions, Conditions.files())


def _known(reader: Reader) -> list[Condition]:
    library = reader.once("conditions", lambda: conditions(reader.context))
    return [each for each in library.presets["condition"] if isinstance(each, Condition)]


class StatChange(Kind):
    """`dex +2`, `skills -10`, `spot hidden +20`."""

    label = "change"
    is_silent = True

    def _changeable(self, reader: Reader) -> dict[str, str]:
        sheets = [who.sheet for who in aimed_at(reader)[:20]]
        own = [id for sheet in sheets for id in (*sheet.stats, *(weapon.name.lower() for weapon in sheet.weapons))]
        every = dict.fromkeys(map(squash, (*ALL_SKILLS, *_ALL_SKILLS.spellings)), "skills")
        listed = (each for sheet in sheets for each in skills.of_game(sheet.ruleset).items())
        words = {squash(word): id for id, skill in listed for word in skill.words()}
        return words | {squash(id): id for id in (*RATED, *own)} | every | dict.fromkeys(BLOCK, BLOCK[0])

    def _split(self, reader: Reader) -> tuple[int, str, int] | None:
        """How many words it has, the stat as typed, and the points. A stat of several words must be a known one."""
        text = ""
        for length, word in enumerate(reader.rest[: LONGEST_PHRASE + 2], 1):
            text = f"{text} {word.text}".strip()
            if word.is_numeric and length == 1:
                return None
            if match := re.fullmatch(rf"(.*?\D) ?{_POINTS},?", text):
                stat = match[1].strip()
                if (" " in stat or (length == 1 and match[2] != "+")) and self._id(reader, stat) is None:
                    return None
                return length, stat, values.whole(match[3]) * (1 if match[2] == "+" else -1)
        return None

    def _id(self, reader: Reader, stat: str) -> str | None:
        return self._changeable(reader).get(squash(stats.stat_id(stat) or stat))

    def fits(self, reader: Reader) -> bool:
        return not reader.word.quoted and self._split(reader) is not None

    def read(self, reader: Reader) -> tuple[str, int]:
        length, stat, points = self._split(reader) or (1, reader.word.text, 0)
        reader.take(length)
        if id := self._id(reader, stat):
            return id, points
        if stats.stat_id(stat) or any(squash(stat) in map(squash, who.sheet.counters) for who in aimed_at(reader)):
            raise Refusal("change.impossible", word=stat)
        raise unknown("change.unknown", stat, [each.text for each in self._offers(reader)])

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return self._offers(reader) if "name" in reader.args else ()

    def _offers(self, reader: Reader) -> Iterable[Suggestion]:
        yield Suggestion(ALL_SKILLS[reader.language == "es"])
        ids = self._changeable(reader).values()
        yield from stat_suggestions(reader, (id for id in ids if id not in ("skills", "block")))
        yield Suggestion(BLOCK[reader.language == "es"], say("term.block"), BLOCK)


class TagName(Name):
    """Every word up to the first number, keyword or change."""

    links = ("as", "by")

    def __init__(self, after: Sequence[Slot]) -> None:
        super().__init__()
        self._after = after

    def fits(self, reader: Reader) -> bool:
        return super().fits(reader) and not CHANGE.fits(reader)

    def read(self, reader: Reader) -> str:
        quoted, words = reader.word.quoted, [super().read(reader)]
        while not (quoted or reader.loose) and reader.peek() and not self._ends(reader):
            words.append(reader.take())
        name = values.check_name(" ".join(words))
        reader.doubt = reader.doubt or (None if quoted else secrecy.doubt(name, "tag"))
        if len(words) > 1 and any(squash(name) in map(squash, each.words()) for each in _known(reader)):
            # `en el suelo` is a condition whole, so its first word is not a small one to pass over.
            reader.ranks = (*reader.ranks[: -len(words)], *(Rank.WHOLE for _ in words))
        return name

    def _ends(self, reader: Reader) -> bool:
        """The small words that lead up to what follows are no part of it: `blinded for 3 turns`."""
        if (after := reader.peek(1)) and (
            (after.is_numeric and plays(reader.word.plain, "in"))
            or (after.plain in UNITS and after.plain[2:].endswith("s"))
        ):
            return True  # `prone in 2 rounds` is for later, and `prone two rounds` has a number in words
        for slot in self._after:
            for number in reader.links(slot.links) if slot.kind and not slot.keyword else (0,):
                if (ahead := reader.fork().pass_over(number)).peek() and slot.fits(ahead):
                    return True
        return False

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        for each in _known(reader):
            about = say("figures.example" if each.example else "figures", text=rules.what_it_does(each, {}, None))
            yield Suggestion(quote(each.name[reader.language]), about, each.words())


CHANGE = StatChange()
