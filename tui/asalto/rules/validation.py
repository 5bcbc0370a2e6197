"""Whether a world from a file, which may have been edited by hand, is one that the rules can run."""

from functools import lru_cache

import msgspec

from asalto.engine.codec import Check, UnknownRuleset
from asalto.engine.durations import parse_duration
from asalto.engine.messages import Refusal
from asalto.engine.words import clean
from asalto.engine.world import Character, Weapon, World
from asalto.rules.core import weapons
from asalto.rules.core.condition import statuses
from asalto.rules.core.counters import Regaining
from asalto.rules.core.fields import field_of
from asalto.rules.core.ruleset import RULESETS, ruleset_of
from asalto.rules.core.settings import SETTINGS
from asalto.rules.creatures import REGENERATES, Regeneration
from asalto.rules.registry import EFFECTS


def _check_world(world: World) -> None:
    """Raises ValueError, saying where."""
    if (name := world.settings.get("sheets")) and name not in RULESETS:
        raise UnknownRuleset(name)
    for id, value in world.settings.items():
        try:
            if SETTINGS[id].parse(value) != value:
                raise ValueError(f"`$.settings.{id}` = {value!r}")
        except (KeyError, Refusal) as error:
            raise ValueError(f"`$.settings.{id}` = {value!r}") from error
    for number, sheet in world.characters.items():
        try:
            _check_sheet(sheet)
        except (ValueError, ArithmeticError, Refusal) as error:
            raise ValueError(f"`$.characters[{number}]`: {error}") from error


def _check_sheet(sheet: Character) -> None:
    if not sheet.name or clean(sheet.name) != sheet.name:
        raise ValueError(f"`name` = {sheet.name!r}")
    if sheet.hp > sheet.max_hp or (sheet.hp < 0 and not ruleset_of(sheet).goes_below_zero):
        raise ValueError(f"`hp` = {sheet.hp}")
    for id, value in sheet.counters.items():
        if not 0 <= value <= sheet.max_counters.get(id, value):
            raise ValueError(f"`counters.{id}` = {value}")
    for rate in sheet.regains.values():
        parse_duration(rate.every)
    if any(each.counter not in sheet.counters for each in sheet.every(Regaining)):
        raise ValueError("`effects[*].counter`")
    for id, dice in sheet.dice.items():
        field_of(id).check(dice)
    for weapon in sheet.weapons:
        if weapon.reach not in weapons.REACH_WORDS:
            raise ValueError(f"`weapons[*].reach` = {weapon.reach!r}")
        _check_weapon(msgspec.json.encode(weapon))
    if sheet.find(Regeneration) and REGENERATES.id not in sheet.dice:
        raise ValueError(f"`dice.{REGENERATES.id}`")
    if sheet.effects:
        statuses(sheet)


@lru_cache(maxsize=256)
def _check_weapon(encoded: bytes) -> None:
    """A crowd has many alike, and a line seldom changes one."""
    weapon = msgspec.json.decode(encoded, type=Weapon)
    weapons.specified(weapon, weapons.figures_of(weapon))


check_world = Check(EFFECTS, RULESETS, _check_world)
