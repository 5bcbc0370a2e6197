"""Arguments that are weapons, or their figures."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from asalto.core import weapons
from asalto.core.armoury import Armoury, WeaponPreset
from asalto.core.commands.choices import aimed_at, matching
from asalto.engine import Actor, Character, Message, Weapon, squash, unknown
from asalto.language.reader import Kind, Rank, Reader, Suggestion
from asalto.language.situation import Situation
from asalto.language.small_words import EVERYDAY
from asalto.language.syntax import keyword
from asalto.language.tokens import quote

AT = keyword("at a from desde range")
ROUNDS_WORDS = keyword("bullets bullet shells shell cartridges ammo ammunition balas bala cartuchos cartucho munición")
IN_METRES = keyword("m metres meters metros")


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


def figures_told(weapon: Weapon, sheet: Character | None = None) -> Message:
    """Its figures, without the name that is being offered."""
    return weapons.in_words(replace(weapon, name=""), sheet)


def owned(owners: Sequence[Actor]) -> Iterable[Suggestion]:
    for who in owners[:1]:
        for weapon in who.sheet.weapons:
            yield Suggestion(quote(weapon.name), figures_told(weapon, who.sheet))


class WeaponName(Kind):
    """One that somebody has."""

    label = "weapon"

    def fits(self, reader: Reader) -> bool:
        is_option = any(map(reader.at, (AT, *reader.options))) and not self._length(reader)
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
        return owned(self.owners(reader))


def spellings_of(id: str, others: tuple[str, ...]) -> str:
    return " ".join((id, *others))
