"""Blows, healing, checks and attacks, on whichever sheets they involve."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from asalto.engine.actor import Actor
from asalto.engine.dice import Dice
from asalto.engine.messages import Message, Refusal, say
from asalto.engine.scene import Scene
from asalto.rules import damage
from asalto.rules.core import checks, guns, stats, tallies
from asalto.rules.core.condition import is_unconscious, require_able, take_action
from asalto.rules.core.counters import COUNTERS, Counter, counter_named
from asalto.rules.core.luck import LUCK
from asalto.rules.core.presets import Poison
from asalto.rules.core.ruleset import Attack, Trial, foreign_stats, require, ruleset_of
from asalto.rules.core.secrecy import both_ways
from asalto.rules.core.vitals import Damage
from asalto.rules.endurance import trials
from asalto.rules.endurance.will import WILL
from asalto.rules.hazards.fire import burn
from asalto.rules.hazards.impacts import Concussed
from asalto.rules.hazards.poison import poison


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
            require(who, "nonlethal" if nonlethal else "absorb")
        if absorb:
            WILL.spend(scene, who, absorb)
    cause = "fire" if fire else "blow"
    amount = _shared_roll(scene, targets, dice, "ask.damage", cause=cause)
    for who in targets:
        blow = Damage(amount, cause, "", "nonlethal" if nonlethal else "wound")
        if fire:
            blow = damage.resisted(who, blow, "fire")
        elif not pierce:
            blow = damage.less_armour(scene, who, blow)
        (burn if fire else damage.hurt)(scene, who, blow.less(absorb, "working.absorbed"))


def heal(scene: Scene, targets: Sequence[Actor], dice: Dice | None, counter: str | None = None) -> None:
    """The GM's word, which restores held points too (P9). With no dice it restores all that is missing."""
    if counter:
        _require_counters(scene, targets, [_meant(who, counter) for who in targets])
    amount = _shared_roll(scene, targets, dice, "ask.healing") if dice else None
    for who in targets:
        if counter:
            kind = _meant(who, counter)
            kind.regain(scene, who, _missing(scene, who, kind) if amount is None else amount)
        else:
            damage.heal(scene, who, who.max_hp - who.hp if amount is None else amount, "heal", "", held_too=True)


def _missing(scene: Scene, who: Actor, counter: Counter) -> int:
    """Sanity has a ceiling, which is not what it was at the start."""
    if (maximum := counter.maximum(who.sheet)) is None or not (
        counter.starts_full or counter.id in who.sheet.max_counters
    ):
        raise Refusal("counter.never-full", who=who.name, counter=counter.id)
    return maximum - counter.left(scene, who)


def drain(scene: Scene, targets: Sequence[Actor], dice: Dice, counter: str | None = None) -> None:
    """C1. Several targets share one roll."""
    counters = [_meant(who, counter or ruleset_of(who.sheet).drained) for who in targets]
    _require_counters(scene, targets, counters)
    amount = _shared_roll(scene, targets, dice, "ask.drain", counter=counters[0].id)
    for who, each in zip(targets, counters, strict=True):
        each.drain(scene, who, amount)


def spend(scene: Scene, who: Actor, points: int, counter: str | None = None) -> None:
    _meant(who, counter or ruleset_of(who.sheet).spent).spend(scene, who, points)


def _meant(who: Actor, id: str) -> Counter:
    if not id:
        usual = [each for each in COUNTERS if each not in foreign_stats(ruleset_of(who.sheet))]
        names = [say("what.stat", stat=each) for each in dict.fromkeys([*who.sheet.counters, *usual])]
        raise Refusal("counter.which", who=who.name, names=names)
    return LUCK if id == LUCK.id else counter_named(id)


def _require_counters(scene: Scene, targets: Sequence[Actor], counters: Sequence[Counter]) -> None:
    """So that nobody is asked for dice that will then be refused."""
    for who, counter in zip(targets, counters, strict=True):
        counter.left(scene, who)


def _shared_roll(scene: Scene, targets: Sequence[Actor], dice: Dice, key: str, **args: str) -> int:
    return scene.roll(dice, say(key, who=[who.name for who in targets], **args), targets[0])


def act(scene: Scene, who: Actor) -> None:
    """E6: an action that no other command charges for."""
    require(who, "act")
    take_action(scene, who)
    scene.log("acted", who, rule="E6")


def roll(scene: Scene, dice: Dice) -> None:
    scene.log("rolled", secret=True, total=scene.roll(dice, say("ask.roll")))


def check(scene: Scene, who: Actor, **declared: Any) -> None:
    """P0 or E0. Failing a `risky` one deals light harm (E2)."""
    trial = Trial(**declared)
    if trial.risky:
        require(who, "risky")
    if not _passes(scene, who, trial) and trial.risky:
        trials.harm(scene, who, "light", unavoidable=True)


def _passes(scene: Scene, who: Actor, trial: Trial) -> bool:
    of_counter = checks.is_counter(who.sheet, trial.stat)
    if not of_counter and is_unconscious(who.sheet) and (trial.stat in ("str", "dex") or stats.is_skill(trial.stat)):
        scene.log("check.unconscious", who, rule="P0", open=trial.open, stat=trial.stat)
        return False
    ruleset = ruleset_of(who.sheet)
    ruleset.pay_for_action(scene, who)
    if not of_counter and (passed := ruleset.test(scene, who, trial)) is not None:
        return passed
    if trial.difficulty is not None:
        raise Refusal("check.not-2d6", stat=trial.stat)
    (what, chance), (_, overt) = both_ways(scene, lambda who: _chance(scene, who, trial), who)
    return checks.roll_under(scene, who, what, chance, "none", "P0", overt=overt, graded=True, open=trial.open).passed


def _chance(scene: Scene, who: Actor, trial: Trial) -> tuple[Message, int]:
    what, chance = checks.chance_of(scene, who, trial.stat, trial.times)
    if trial.divisor > 1:
        what, chance = say("what.divided", what=what, divisor=trial.divisor), chance // trial.divisor
    return what, chance + trial.modifier


def attack(scene: Scene, attacker: Actor, target: Actor, attack: Attack) -> None:
    if attacker.id == target.id:
        raise Refusal("attack.self", who=attacker.name)
    if attacker.find(Concussed):
        raise Refusal("attack.concussed", who=attacker.name)
    if attack.nonlethal:
        require(target, "nonlethal")
    if attack.distance is not None:
        require(attacker, "distance")
    if attack.burst:
        require(attacker, "burst")
    require_able(attacker)
    ruleset_of(attacker.sheet).require_possible(attacker, target, attack)
    if attack.weapon:
        guns.require_ready(attacker, attack.weapon, attack.burst)
    carry_out(scene, attacker, target, attack)


def carry_out(scene: Scene, attacker: Actor, target: Actor, attack: Attack) -> None:
    """An attack that they are able to make: by the attacker's ruleset, then whatever follows from each wound."""
    ruleset, weapon = ruleset_of(attacker.sheet), attack.weapon
    ruleset.pay_for_action(scene, attacker)
    if scene.logs:  # only the GM reads the count: a turn that plays itself keeps its own
        tallies.count_attack(scene, attacker, target, attack)
    for struck in ruleset.strike(scene, attacker, target, attack):
        blow = replace(struck, kind="nonlethal") if attack.nonlethal else struck
        blow = damage.less_armour(scene, target, blow, weapon.harm if weapon else "melee")
        damage.hurt(scene, target, blow)
        if weapon and weapon.poison and blow.amount > 0 and not target.dead:
            poison(scene, target, msgspec.convert(weapon.poison, Poison))
        if attack.burst and (target.dead or any(effect.out_of_action for effect in target.sheet.effects)):
            break  # G5: the bullets that are left are not rolled
    if weapon and weapon.ammo:
        guns.note_if_empty(scene, attacker, weapon)
