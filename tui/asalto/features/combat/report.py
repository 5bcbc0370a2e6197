"""Weapons and attacks, as a row, a sheet or a hint shows them."""

from functools import reduce

from asalto.core import tallies
from asalto.core.ahead import Ahead
from asalto.core.game import Attack
from asalto.engine import Character, Message, World, say
from asalto.features.combat import rules
from asalto.features.guns import rules as guns
from asalto.features.guns.report import gun, in_hand
from asalto.text.declared import is_marked
from asalto.text.events import Mark


def attacks(world: World, sheet: Character) -> tuple[int, int]:
    """N6: how many were made this turn, and how many it holds."""
    made = tallies.tally(world, sheet.id, world.clock).attacks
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


def chance(world: World, attacker: int, target: int, attack: Attack) -> list[Message]:
    """G6: what the attack would be rolled against, and how that is reached."""
    scene = Ahead(world, logs=True).scene()
    rules.attack(scene, scene.actor(attacker), scene.actor(target), attack)
    check = next(event.args for event in scene.events if is_marked(event, Mark.CHECK))
    if "chance" not in check:
        return []
    steps: list[Message] = check.get("working") or [say("chance.base", chance=check["chance"])]
    told = reduce(lambda so_far, step: say("chance.then", so_far=so_far, step=step), steps)
    return [say("chance.then", so_far=check["what"], step=told)]
