"""Whether a world from a file, which may have been edited by hand, is one that the rules can run."""

from functools import lru_cache

import msgspec

from asalto.core import weapons
from asalto.core.condition import statuses
from asalto.core.fields import field_of
from asalto.core.game import GAMES, game_of
from asalto.core.manifest import EFFECTS
from asalto.core.settings import SETTINGS
from asalto.engine import Character, Refusal, Weapon, World
from asalto.engine.codec import UnknownRuleset, Validator
from asalto.engine.durations import parse_duration
from asalto.engine.words import clean
from asalto.engine.world import EACH_TURN


def _check_world(world: World) -> None:
    """Raises ValueError, saying where."""
    if (name := world.settings.get("sheets")) and name not in GAMES:
        raise UnknownRuleset(name)
    for id, value in world.settings.items():
        try:
            if SETTINGS[id].parse(value) != value:
                raise ValueError(f"`$.settings.{id}` = {value!r}")
        except (KeyError, Refusal) as error:
            raise ValueError(f"`$.settings.{id}` = {value!r}") from error
    for place in (
        world.view,
        *world.stores_elsewhere,
        *world.caches,
        *(at for each in world.processes for at in each.places()),
    ):
        _check_name("a place", place)
    for number, sheet in world.characters.items():
        try:
            _check_sheet(sheet)
        except (ValueError, ArithmeticError, Refusal) as error:
            raise ValueError(f"`$.characters[{number}]`: {error}") from error


def _check_name(what: str, name: str) -> None:
    if not name or clean(name) != name:
        raise ValueError(f"{what} = {name!r}")


def _check_sheet(sheet: Character) -> None:
    _check_name("`name`", sheet.name)
    _check_name("`place`", sheet.place)
    if sheet.hp > sheet.max_hp or (sheet.hp < 0 and not game_of(sheet).sheets.goes_below_zero):
        raise ValueError(f"`hp` = {sheet.hp}")
    for id, value in sheet.counters.items():
        if not 0 <= value <= sheet.max_counters.get(id, value):
            raise ValueError(f"`counters.{id}` = {value}")
    for rate in sheet.regains.values():
        if rate.every != EACH_TURN:
            parse_duration(rate.every)
    for effect in sheet.effects:
        effect.verify(sheet)
    for id, dice in sheet.dice.items():
        field_of(id).check(dice)
    for weapon in sheet.weapons:
        if weapon.reach not in weapons.REACH_WORDS:
            raise ValueError(f"`weapons[*].reach` = {weapon.reach!r}")
        _check_weapon(msgspec.json.encode(weapon))
    if sheet.effects:
        statuses(sheet)


@lru_cache(maxsize=256)
def _check_weapon(encoded: bytes) -> None:
    """A crowd has many alike, and a line seldom changes one."""
    weapon = msgspec.json.decode(encoded, type=Weapon)
    weapons.specified(weapon, weapons.figures_of(weapon))


check_world = Validator(EFFECTS, GAMES, _check_world)
