"""Blows, healing, checks and attacks, on whichever sheets they involve."""

from collections.abc import Sequence

import msgspec

from asalto.engine.actor import Actor
from asalto.engine.dice import Dice
from asalto.engine.messages import Refusal, say
from asalto.engine.scene import Scene
from asalto.engine.world import Weapon
from asalto.rules import damage
from asalto.rules.core import checks, stats
from asalto.rules.core.condition import require_able
from asalto.rules.core.presets import Poison
from asalto.rules.core.vitals import Damage
from asalto.rules.endurance import trials, will
from asalto.rules.hazards.fire import burn
from asalto.rules.hazards.impacts import Concussed
from asalto.rules.hazards.poison import poison
from asalto.rules.percentile import attacks

_ALWAYS_D100 = frozenset((*stats.ATTRIBUTES, "luck", "fitness", "dodge"))


def hit(
    scene: Scene,
    targets: Sequence[Actor],
    dice: Dice,
    *,
    pierce: bool = False,
    fire: bool = False,
    nonlethal: bool = False,
    absorb: int = 0,
) -> None:
    """A blow. Several targets share one roll."""
    for who in targets:
        if nonlethal or absorb:
            will.require_endurance(who, "nonlethal" if nonlethal else "absorb")
        if absorb:
            will.spend(scene, who, absorb)
    cause = "fire" if fire else "blow"
    amount = _shared_roll(scene, targets, dice, "ask.damage", cause=cause)
    for who in targets:
        blow = Damage(amount, cause, "", "nonlethal" if nonlethal else "wound")
        if not (pierce or fire):
            blow = damage.less_armour(who, blow)
        (burn if fire else damage.hurt)(scene, who, blow.less(absorb, "working.absorbed"))


def heal(scene: Scene, targets: Sequence[Actor], dice: Dice, *, of_will: bool = False) -> None:
    """The GM's word, which restores held points too (P9)."""
    if of_will:
        _require_will(targets)
    amount = _shared_roll(scene, targets, dice, "ask.healing")
    for who in targets:
        if of_will:
            will.regain(scene, who, amount)
        else:
            damage.heal(scene, who, amount, "heal", "", held_too=True)


def drain_will(scene: Scene, targets: Sequence[Actor], dice: Dice) -> None:
    _require_will(targets)
    amount = _shared_roll(scene, targets, dice, "ask.will")
    for who in targets:
        will.drain(scene, who, amount)


def _require_will(targets: Sequence[Actor]) -> None:
    for who in targets:
        will.require_endurance(who, "will")


def _shared_roll(scene: Scene, targets: Sequence[Actor], dice: Dice, key: str, **args: str) -> int:
    return scene.roll(dice, say(key, who=[who.name for who in targets], **args), targets[0])


def act(scene: Scene, who: Actor) -> None:
    """E6: an action that no other command charges for."""
    will.require_endurance(who, "act")
    _take_action(scene, who)
    scene.log("acted", who, rule="E6")


def _take_action(scene: Scene, who: Actor) -> None:
    require_able(who)
    will.pay_for_action(scene, who)


def roll(scene: Scene, dice: Dice) -> None:
    scene.log("rolled", secret=True, total=scene.roll(dice, say("ask.roll")))


def check(
    scene: Scene,
    who: Actor,
    stat: str,
    *,
    times: int | None = None,
    modifier: int = 0,
    difficulty: int | None = None,
    risky: bool = False,
) -> None:
    """P0 or E0. Failing a `risky` one deals light harm (E2)."""
    by_2d6 = stats.is_endurance(who.sheet) and stat not in _ALWAYS_D100
    if risky:
        will.require_endurance(who, "risky")
    if by_2d6 and times is not None:
        raise Refusal("check.not-d100", word=f"x{times}", stat=stat)
    if not by_2d6 and difficulty is not None:
        raise Refusal("check.not-2d6", stat=stat)
    will.pay_for_action(scene, who)
    if by_2d6:
        goal = trials.STANDARD if difficulty is None else difficulty
        passed = trials.try_skill(scene, who, stat, "none", "E0", goal, modifier)
    else:
        what, chance = checks.chance_of(scene, who, stat, times)
        passed = checks.roll_under(scene, who, what, chance + modifier, "none", "P0", graded=True).passed
    if risky and not passed:
        trials.harm(scene, who, "light", unavoidable=True)


def attack(
    scene: Scene,
    attacker: Actor,
    target: Actor,
    weapon: Weapon | None,
    *,
    defence: str | None = None,
    modifier: int = 0,
    unarmed: bool = False,
) -> None:
    """A1 or A2, by the attacker's sheet; then whatever follows from the wound, a weapon's poison included."""
    if attacker.id == target.id:
        raise Refusal("attack.self", who=attacker.name)
    if attacker.find(Concussed):
        raise Refusal("attack.concussed", who=attacker.name)
    _take_action(scene, attacker)
    if not stats.is_endurance(attacker.sheet):
        blow = attacks.strike(scene, attacker, target, weapon, defence, modifier)
    elif defence:
        raise Refusal("attack.no-defence", word=defence, who=attacker.name)
    else:
        blow = trials.strike(scene, attacker, target, weapon, modifier, unarmed=unarmed)
    if blow is None:
        return
    blow = damage.less_armour(target, blow)
    damage.hurt(scene, target, blow)
    if weapon and weapon.poison and blow.amount > 0 and not target.dead:
        poison(scene, target, msgspec.convert(weapon.poison, Poison))
