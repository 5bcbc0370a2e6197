"""A weapon's name and figures, as a line gives them."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from asalto.core.commands.choices import NO, NONE, aimed_at
from asalto.core.commands.weapons import IN_METRES, figures_told, owned, presets
from asalto.core.fields import UNSET, YES
from asalto.core.weapons import FIGURE_WORDS
from asalto.engine import say, values
from asalto.engine.dice import parse_weapon_dice
from asalto.language.reader import Kind, Reader, Slot, Suggestion
from asalto.language.slots.amounts import Shaped
from asalto.language.slots.expressions import take_expression
from asalto.language.slots.texts import Name
from asalto.language.tokens import quote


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
        return values.check_name(" ".join(words))

    def _ends(self, reader: Reader) -> bool:
        """`long range rifle` is a name, since `rifle` is no range."""
        for slot in (slot for slot in self._options if slot.fits(reader)):
            after = reader.peek(1)
            if slot.name not in FIGURE_WORDS or not after or after.is_numeric or after.plain in NONE.spellings:
                return True
        return reader.word.is_numeric or DAMAGE.fits(reader)

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        yield from owned(aimed_at(reader))
        for preset in presets(reader.context):
            about = say("figures.example" if preset.example else "figures", text=[figures_told(preset.weapon)])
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
            reader.take(reader.at(IN_METRES))
        return text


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


SKILL = WeaponSkill("percent", r"(\d+)%?")
DAMAGE = WeaponDamage()
