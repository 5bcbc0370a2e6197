"""Attacks, from the wider game (A1), with guns (G3 to G5)."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache

from asalto.core import stats, weapons
from asalto.core.blows import HOLD, Damage
from asalto.core.game import Attack
from asalto.engine import Actor, Character, Dice, Refusal, Scene, Weapon, parse_dice, say
from asalto.engine.dice import Group, d
from asalto.engine.world import per_sheet
from asalto.features.guns import rules as guns
from asalto.features.skills import experience
from asalto.games import arms
from asalto.games.d100 import Level, successes
from asalto.games.percentile import chances, defences

LONGEST_BURST = 20

_FAILURES = {Level.FUMBLE: "fumble", Level.FAILURE: "miss"}
# By the attack's level, then the defence's: fumble, failure, success, special, critical.
_OUTCOMES = {
    Level.SUCCESS: ("impale", "hit", "miss", "miss", "fumble"),
    Level.SPECIAL: ("maximum", "impale", "hit", "miss", "miss"),
    Level.CRITICAL: ("maximum", "maximum", "impale", "hit", "miss"),
}
# The highest STR + SIZ of each row, and its dice as (number, sides, times).
_MODIFIERS = {
    5: (1, 8, -1), 10: (1, 6, -1), 15: (1, 4, -1), 20: (1, 2, -1), 25: None, 30: (1, 2, 1), 35: (1, 4, 1),
    40: (1, 6, 1), 45: (1, 8, 1), 50: (1, 10, 1), 60: (1, 12, 1), 70: (2, 6, 1), 80: (2, 8, 1), 90: (2, 10, 1),
    100: (2, 12, 1), 120: (3, 10, 1), 140: (3, 12, 1), 160: (4, 10, 1), 180: (4, 12, 1),
}  # fmt: skip
_LARGEST_MODIFIER = (5, 10, 1)


@lru_cache(maxsize=256)
def damage_modifier(str_and_siz: int) -> Dice:
    row = [*_MODIFIERS.values(), _LARGEST_MODIFIER][bisect_left(list(_MODIFIERS), str_and_siz)]
    return Dice((Group(*row),)) if row else arms.NO_DICE


@per_sheet
def modifier_of(sheet: Character) -> Dice:
    """The sheet's own, or else by STR + SIZ. Nothing is assumed of an NPC's build."""
    if "db" in sheet.dice:
        return parse_dice(sheet.dice["db"], signed=True)
    if not sheet.pc and not ("str" in sheet.stats and "siz" in sheet.stats):
        return arms.NO_DICE
    return damage_modifier(stats.assumed(sheet, "str") + stats.assumed(sheet, "siz"))


def _modifier(scene: Scene, who: Actor) -> Dice:
    sheet = who.sheet
    if sheet.pc and "db" not in sheet.dice and not ("str" in sheet.stats and "siz" in sheet.stats):
        stats.value(scene, who, "str")
        stats.value(scene, who, "siz")
    return modifier_of(who.sheet)


def expected_damage(sheet: Character, weapon: Weapon) -> float:
    chance = (stats.weapon_skill(sheet, weapon) or 0) + stats.change(sheet, f"{weapon.harm}-by")
    return len(successes(chance)) * arms.mean_damage(weapon, modifier_of(sheet))


def require_possible(attacker: Actor, target: Actor, attack: Attack) -> None:
    if attack.defence and attack.defence != arms.BETTER:
        defences.require_possible(target, attack.defence)
    own, theirs = (stats.points(who.sheet, stats.known(who.sheet, "siz") or 0) for who in (attacker, target))
    if attack.hold and own and 2 * theirs > 3 * own:
        raise Refusal("hold.too-big", who=attacker.name, target=target.name)
    arms.require_fit(attacker, arms.wielded(attacker.sheet, attack), attack, LONGEST_BURST)


def strike(scene: Scene, attacker: Actor, target: Actor, attack: Attack) -> Iterable[Damage]:
    weapon = attack.weapon or arms.wielded(attacker.sheet, attack)
    aim, overt = arms.aim(scene, chances.to_hit, attacker, target, weapon, attack, None)
    if weapon.skill is None:  # it may just have been asked for
        weapon = weapons.named(attacker.sheet, weapon.name) or weapon
    level = aim.roll(scene, attacker, "attack", weapon.jams, overt)
    if weapon.jams and level == Level.JAM:
        guns.jam(scene, attacker, weapon)
        return ()
    if level.passed:
        experience.tick(scene, attacker, aim.skill)
    outcome = _FAILURES.get(level) or _outcome(scene, attacker, target, weapon, attack, level)
    if attack.hold and outcome not in ("miss", "fumble"):
        guns.fire(scene, attacker, target, weapon, 0, "hold", "B4")
        return (HOLD,)
    guns.fire(scene, attacker, target, weapon, attack.burst or 1, outcome, "A1")
    return () if outcome in ("miss", "fumble") else _blows(scene, attacker, target, weapon, attack, outcome)


def _outcome(scene: Scene, attacker: Actor, target: Actor, weapon: Weapon, attack: Attack, level: Level) -> str:
    outcome = _OUTCOMES[level][defences.defend(scene, target, attacker, weapon, attack.defence, level)]
    if outcome in ("impale", "maximum") and weapons.does_least(weapon, target.sheet):
        return "hit"
    return "hit" if outcome == "impale" and not weapon.impales else outcome


def _blows(
    scene: Scene, attacker: Actor, target: Actor, weapon: Weapon, attack: Attack, outcome: str
) -> Iterator[Damage]:
    bullets = _bullets(scene, attacker, target, attack.burst) if attack.burst else 1
    dice = arms.dice_at(weapon, attack.distance)
    least = weapons.does_least(weapon, target.sheet)
    for bullet in range(bullets):
        yield _damage(scene, attacker, weapon, dice, "least" if least else "hit" if bullet else outcome)


def _bullets(scene: Scene, attacker: Actor, target: Actor, rounds: int) -> int:
    """G5: how many of a burst hit."""
    hits = scene.roll(d(rounds), say("ask.bullets", who=attacker.name), attacker, own=True)
    scene.log("burst.hits", attacker, rule="G5", target=target, hits=hits)
    return hits


def _damage(scene: Scene, attacker: Actor, weapon: Weapon, dice: Dice, outcome: str) -> Damage:
    """The `outcome` may also be `least`."""
    amount, working = arms.throw(scene, attacker, dice, outcome)
    if weapon.impales and outcome in ("impale", "maximum"):
        amount, working = 2 * amount, (*working, say("working.doubled", points=amount))
    return arms.blow(scene, attacker, weapon, (amount, working), outcome, _modifier, "A1")
