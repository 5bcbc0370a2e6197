"""Which gun is meant, when none is named."""

from collections.abc import Callable

from asalto.core import weapons
from asalto.engine import Character, Weapon, World


def in_hand(world: World, sheet: Character) -> Weapon | None:
    """The one that was last used or, until one has been, the first."""
    tally = world.tallies.get(sheet.id)
    if tally and tally.last and not tally.last.weapon:
        return None
    used = weapons.named(sheet, tally.last.weapon) if tally and tally.last else None
    return used or next(iter(sheet.weapons), None)


def gun(world: World, sheet: Character) -> Weapon | None:
    """The one whose rounds matter: the one in hand, or else the first that is counted or jammed."""
    held = in_hand(world, sheet)
    return next((each for each in (held, *sheet.weapons) if each and (each.ammo is not None or each.jammed)), None)


def most_in_need(world: World, sheet: Character, wants: Callable[[Weapon], object]) -> Weapon | None:
    """Of those that want reloading or clearing, the one in hand, then an empty one. If none does, any gun."""
    wanting, held = list(filter(wants, sheet.weapons)), in_hand(world, sheet)
    return min(wanting, key=lambda each: (each != held, each.ammo != 0), default=gun(world, sheet))
