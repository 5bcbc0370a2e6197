"""Weapons and attacks, as a row or a sheet shows them."""

from asalto.core import tallies
from asalto.engine import Character, Message, World, say
from asalto.features.guns import rules as guns
from asalto.features.guns.report import gun, in_hand


def attacks(world: World, sheet: Character) -> tuple[int, int]:
    """N6: how many were made this turn, and how many it holds."""
    made = tallies.tally(world, sheet.id).attacks
    return made, tallies.attacks_per_turn(sheet, in_hand(world, sheet))


def row(world: World, sheet: Character) -> list[Message]:
    """A gun's rounds; and attacks so far, for whoever is having a turn that holds several, or has made several."""
    shown = []
    if sheet.weapons and (weapon := gun(world, sheet)):
        rounds = say("figure.jammed") if weapon.jammed else guns.rounds_in(weapon)
        shown.append(say("figure.gun", weapon=weapon.name, rounds=rounds))
    if world.fight and world.fight.active == sheet.id and max(counted := attacks(world, sheet)) > 1:
        shown.append(say("figure.attacks", made=counted[0], of=counted[1]))
    return shown
