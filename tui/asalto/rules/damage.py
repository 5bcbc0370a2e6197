"""Damage and healing on any sheet: each goes to its own ruleset from here (S4, S5)."""

from typing import Protocol

from asalto.engine.actor import Actor
from asalto.engine.dice import Dice
from asalto.engine.messages import say
from asalto.engine.scene import Scene
from asalto.engine.world import Character
from asalto.rules.core import stats, vitals
from asalto.rules.core.condition import AWAKE_FROM
from asalto.rules.core.vitals import Damage
from asalto.rules.endurance import wounds as endurance
from asalto.rules.percentile import wounds as percentile


class Wounds(Protocol):
    def hurt(self, scene: Scene, who: Actor, damage: Damage) -> None: ...

    def settle(self, scene: Scene, who: Actor, before: Character, *, worse: bool = False) -> None: ...

    def needs_stabilising(self, sheet: Character) -> bool: ...


def wounds_of(sheet: Character) -> Wounds:
    if stats.is_endurance(sheet):
        return endurance
    return percentile


def hurt(scene: Scene, who: Actor, damage: Damage) -> int:
    """Returns the points lost. No damage is no wound."""
    before = who.sheet
    if damage.amount > 0:
        wounds_of(before).hurt(scene, who, damage)
    else:
        scene.log("unhurt", who, rule=damage.rule or "S5", cause=damage.cause, working=damage.working)
    return before.hp - who.hp


def less_armour(who: Actor, damage: Damage) -> Damage:
    """P1: armour comes off blows and blasts, before the wound is classed."""
    return damage.less(stats.assumed(who.sheet, "armour"), "working.armour")


def roll_damage(scene: Scene, who: Actor, dice: Dice, cause: str) -> int:
    if not dice.groups:  # a long wait has thousands of these, and need not word a question for each
        return dice.bonus
    return scene.roll(dice, say("ask.damage", who=who.name, cause=cause), who)


def wound(scene: Scene, who: Actor, dice: Dice, cause: str, rule: str) -> int:
    return hurt(scene, who, Damage(roll_damage(scene, who, dice, cause), cause, rule))


def drain(scene: Scene, who: Actor, dice: Dice, cause: str, rule: str) -> int:
    """P1: a loss that is no wound. The dying have nothing left to lose, so nothing is rolled for them."""
    if is_beyond_checks(who):
        return 0
    return hurt(scene, who, Damage(roll_damage(scene, who, dice, cause), cause, rule, "drain"))


def is_beyond_checks(who: Actor) -> bool:
    """P6: nothing is rolled for the dead, nor for the dying on a percentile sheet."""
    return who.dead or who.find(percentile.Dying) is not None


def could_fell(sheet: Character, points: int) -> bool:
    """Whether losing these points would knock the character out, or kill them."""
    if stats.is_endurance(sheet):
        return sheet.hp - points < (endurance.LOWEST_ALIVE if sheet.pc else 0)
    return points > 0 and sheet.hp > 0 and sheet.hp - points < AWAKE_FROM


def heal(scene: Scene, who: Actor, amount: int, cause: str, rule: str, *, held_too: bool = False) -> None:
    before = who.sheet
    vitals.restore(scene, who, amount, cause, rule, held_too=held_too)
    settle(scene, who, before)


def settle(scene: Scene, who: Actor, before: Character, *, worse: bool = False) -> None:
    """Applies whatever follows from a change to the sheet."""
    if not who.dead:
        wounds_of(who.sheet).settle(scene, who, before, worse=worse)
