"""Arguments that are weapons, or their figures."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from asalto.commands.grammar.reader import Kind, Rank, Reader, Slot, Suggestion
from asalto.commands.grammar.small_words import EVERYDAY
from asalto.commands.grammar.syntax import keyword
from asalto.commands.grammar.tokens import quote
from asalto.commands.situation import Situation
from asalto.commands.slots.amounts import METRES, Shaped
from asalto.commands.slots.choices import NO, NONE, aimed_at, matching
from asalto.commands.slots.expressions import take_expression
from asalto.commands.slots.texts import Name
from asalto.engine.actor import Actor
from asalto.engine.dice import parse_weapon_dice
from asalto.engine.messages import Message, Refusal, say, unknown
from asalto.engine.world import Character, Weapon
from asalto.library.armoury import Armoury, WeaponPreset
from asalto.reports import sheets as told
from asalto.rules import sheets
from asalto.rules.core.fields import UNSET, YES
from asalto.rules.core.stats import squash
from asalto.rules.core.weapons import FIGURE_WORDS

_AT = keyword("at a from desde range")
ROUNDS_WORDS = keyword("bullets bullet shells shell cartridges ammo ammunition balas bala cartuchos cartucho munición")
_METRES = keyword("m metres meters metros")


def armoury(context: Situation) -> Armoury:
    return context.file_cache.get(Armoury, Armoury.files())


def presets(context: Situation) -> list[WeaponPreset]:
    return [each for each in armoury(context).presets["weapon"] if isinstance(each, WeaponPreset)]


def words_of(weapon: Weapon) -> tuple[str, ...]:
    return weapon.name, *re.split("[ -]", weapon.name)


def weapons_called(who: Actor, word: str) -> list[Weapon]:
    found = matching(word, who.sheet.weapons, words_of)
    return [weapon for weapon in found if squash(weapon.name) == squash(word)] or found


def find_weapon(who: Actor, word: str) -> Weapon:
    if len(found := weapons_called(who, word)) != 1:
        raise unknown("weapon.unknown", word, [weapon.name for weapon in found or who.sheet.weapons], who=who.name)
    return found[0]


def _about(weapon: Weapon, sheet: Character | None = None) -> Message:
    """Its figures, without the name that is being offered."""
    return told.weapon(replace(weapon, name=""), sheet)


def _owned(owners: Sequence[Actor]) -> Iterable[Suggestion]:
    for who in owners[:1]:
        for weapon in who.sheet.weapons:
            yield Suggestion(quote(weapon.name), _about(weapon, who.sheet))


class WeaponName(Kind):
    """One that somebody has."""

    label = "weapon"

    def fits(self, reader: Reader) -> bool:
        is_option = any(map(reader.at, (_AT, *reader.options))) and not self._length(reader)
        return not (reader.word.is_numeric or is_option)

    def _anyones(self, reader: Reader) -> Iterable[Weapon]:
        cast = reader.context.scene.cast.values()
        return reader.once("weapons", lambda: {each.name: each for sheet in cast for each in sheet.weapons}.values())

    def _length(self, reader: Reader) -> int:
        known = {squash(weapon.name) for weapon in self._anyones(reader)}
        return reader.phrase(lambda text: squash(text) in known)

    def read(self, reader: Reader) -> str:
        if length := self._length(reader):
            return reader.take(length)
        if reader.word.plain in EVERYDAY or not (begun := matching(reader.word.text, self.at_hand(reader), words_of)):
            return reader.take(1, Rank.UNKNOWN)
        return reader.take(1, Rank.START, quote(begun[0].name) if len(begun) == 1 else None)

    def at_hand(self, reader: Reader) -> Iterable[Weapon]:
        """Those that a word could be the start of."""
        return self._anyones(reader)

    def owners(self, reader: Reader) -> list[Actor]:
        return aimed_at(reader)

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return _owned(self.owners(reader))


class WeaponTitle(Name):
    """Every word up to its figures: `hunting knife 40% 1d4`."""

    def __init__(self, options: Sequence[Slot]) -> None:
        super().__init__()
        self._options = options

    def fits(self, reader: Reader) -> bool:
        """`weapon Bruno ammo 3` makes no weapon called ammo."""
        is_a_figure = any(slot.name in FIGURE_WORDS and slot.fits(reader) for slot in self._options)
        return super().fits(reader) and not (is_a_figure and self._ends(reader))

    def read(self, reader: Reader) -> str:
        words = [super().read(reader)]
        while (word := reader.peek()) and not self._ends(reader):
            words.append(reader.take())
        if word and (after := reader.peek(1)) and after.raw.endswith("%") and word.raw.isdecimal():
            words.append(reader.take())  # `revolver 38 45%`
        return sheets.check_name(" ".join(words))

    def _ends(self, reader: Reader) -> bool:
        """`long range rifle` is a name, since `rifle` is no range."""
        for slot in (slot for slot in self._options if slot.fits(reader)):
            after = reader.peek(1)
            if slot.name not in FIGURE_WORDS or not after or after.is_numeric or after.plain in NONE.spellings:
                return True
        return reader.word.is_numeric or DAMAGE.fits(reader)

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        yield from _owned(aimed_at(reader))
        for preset in presets(reader.context):
            about = say("figures.example" if preset.example else "figures", text=[_about(preset.weapon)])
            yield Suggestion(quote(preset.name[reader.language]), about, preset.words())


class WeaponSkill(Shaped):
    """`48%`, or a bare number with the damage after it."""

    def fits(self, reader: Reader) -> bool:
        after = reader.peek(1)
        followed = after is not None and after.is_numeric and after.raw[0] not in "+-−"
        return super().fits(reader) and (reader.word.raw.endswith("%") or followed)


class WeaponDamage(Kind):
    label = "weapon-dice"

    def fits(self, reader: Reader) -> bool:
        word = reader.word
        return (word.is_numeric and not SKILL.fits(reader)) or bool(re.match(r"\+?(db|md|bd)\b|d\d+[+/]", word.plain))

    def read(self, reader: Reader) -> str:
        return str(parse_weapon_dice(take_expression(reader)))


class Figure(Kind):
    """As it is typed. It is checked with the rest of the weapon's figures."""

    def __init__(self, id: str) -> None:
        self.label = f"weapon-{id}" if id in ("range", "ammo") else "number"
        self._id = id

    def read(self, reader: Reader) -> str:
        text = reader.take()
        if self._id == "range" and reader.peek():
            reader.take(reader.at(_METRES))
        return text


class AtDistance(Kind):
    """`at 20`, `a 20 m` or `20m`. The Spanish `a` is no keyword, since before anything else it may be Ana."""

    label = "at-metres"
    links = ()
    is_silent = True

    def fits(self, reader: Reader) -> bool:
        ahead = reader.fork()
        if ahead.take(reader.at(_AT)):
            return ahead.word.is_numeric if ahead.peek() else reader.word.plain == _AT.id
        return ahead.word.is_numeric and (ahead.take().lower().endswith("m") or bool(ahead.at(_METRES)))

    def read(self, reader: Reader) -> Fraction:
        reader.take(reader.at(_AT))
        metres: Fraction = reader.read_here(METRES)
        return metres

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        yield Suggestion(_AT.shown(reader.language), say("about.at"))


class OrNone(Kind):
    """Another kind of argument, or `none`."""

    def __init__(self, kind: Kind) -> None:
        self.label = kind.label
        self._kind = kind

    def fits(self, reader: Reader) -> bool:
        return bool(reader.at(NONE)) or self._kind.fits(reader)

    def read(self, reader: Reader) -> Any:
        return UNSET if reader.take(reader.at(NONE)) else self._kind.read(reader)

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return self._kind.suggest(reader)


class Switch(Slot):
    """A flag that `none` or `no` after it takes off."""

    def read(self, reader: Reader) -> str:
        super().read(reader)
        return UNSET if reader.take(reader.at(NONE) or reader.at(NO)) else YES


class Rounds(Kind):
    """`4`, `+12` or `-1`, with its sign."""

    label = "rounds"
    links = ("to", "as")

    def read(self, reader: Reader) -> str:
        if not re.fullmatch(r"[-+]?\d{1,7}", text := reader.take().replace("−", "-"), re.ASCII):
            raise Refusal("number.unreadable", word=text)
        return text


ROUNDS = Rounds()
SKILL = WeaponSkill("percent", r"(\d+)%?")
DAMAGE = WeaponDamage()
