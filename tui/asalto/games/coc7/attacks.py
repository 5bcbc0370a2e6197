"""What melee and shots have in common: the attacker's test, and the damage (Q3, Q5)."""

from math import ceil

from msgspec.structs import replace

from asalto.core import stats, weapons
from asalto.core.blows import Damage
from asalto.core.game import Attack
from asalto.engine import Actor, Character, Dice, Message, Scene, Weapon, say
from asalto.engine.world import per_sheet
from asalto.games import arms
from asalto.games.coc7 import checks, rolls, sheets
from asalto.games.coc7.rolls import Test
from asalto.games.d100 import successes

POINTS_TO_A_DIE = 20
PRONE = "prone"


def dice_for(points: int) -> int:
    """Q3: a die for each 20 points of a condition's, or part."""
    return ceil(abs(points) / POINTS_TO_A_DIE) * (1 if points > 0 else -1)


def change_told(points: int) -> Message:
    return say("coc7.change", dice=rolls.dice_told(dice_for(points)))


@per_sheet
def _tests(sheet: Character) -> dict[str, Test]:
    """By weapon, as each is first used."""
    return {}


def skill_with(scene: Scene, who: Actor, weapon: Weapon) -> Test:
    """After penalties."""
    if test := _tests(who.sheet).get(weapon.name):
        return test
    if weapon.skill is not None:
        test = Test(say("plain", text=weapon.name), stats.weapon_skill(who.sheet, weapon) or 0, weapon.name)
    else:
        test = checks.test_of(scene, who, sheets.skill_for(weapon))
        test = replace(test, what=say("coc7.with", weapon=weapon.name, skill=test.what)) if weapon.name else test
    test = replace(test, jams=weapon.jams)
    if weapon.skill is not None:  # a skill may yet have to be asked for, or said to be assumed
        _tests(who.sheet)[weapon.name] = test
    return test


@per_sheet
def _changes(sheet: Character) -> dict[str, list[tuple[int, Message]]]:
    """To each kind of attack, by or against them: the dice that each condition gives, and its name."""
    found: dict[str, list[tuple[int, Message]]] = {}
    for effect in sheet.effects:
        points = {id: -less for id, less in (effect.penalties(sheet) or {}).items() if less}
        if PRONE in effect.labels(sheet):
            points.setdefault("melee-against", POINTS_TO_A_DIE)
        for id, each in points.items():
            found.setdefault(id, []).append((dice_for(each), next(iter(effect.statuses(sheet))).name))
    return found


def to_hit(scene: Scene, attacker: Actor, target: Actor, weapon: Weapon, attack: Attack) -> Test:
    """The skill, then conditions and what the line gives."""
    test = skill_with(scene, attacker, weapon)
    if attack.modifier:
        test = replace(test, skill=max(0, test.skill + attack.modifier))
    for sheet, way in ((attacker.sheet, "by"), (target.sheet, "against")):
        for dice, why in _changes(sheet).get(f"{weapon.harm}-{way}", ()) if sheet.effects else ():
            test = test.with_dice(dice, why)
    return test.with_dice(attack.bonus).with_dice(-attack.penalty) if attack.bonus or attack.penalty else test


def damage(scene: Scene, attacker: Actor, target: Actor, weapon: Weapon, dice: Dice, *, extreme: bool) -> Damage:
    """An extreme result deals the most that it can, and the weapon's dice once more if it impales."""
    how = "least" if weapons.does_least(weapon, target.sheet) else "maximum" if extreme else "hit"
    amount, working = arms.throw(scene, attacker, dice, how)
    if how == "maximum" and weapon.impales:
        more, _ = arms.throw(scene, attacker, dice, "hit")
        amount, working = amount + more, (*working, say("coc7.impaling", points=more))
    return arms.blow(scene, attacker, weapon, (amount, working), how, sheets.damage_bonus_now, "Q5")


def outcome(weapon: Weapon, target: Character, *, extreme: bool) -> str:
    """Of a hit. It names an `attack.` text."""
    return "hit" if not extreme or weapons.does_least(weapon, target) else "impale" if weapon.impales else "maximum"


def expected_damage(sheet: Character, weapon: Weapon) -> float:
    return len(successes(stats.weapon_skill(sheet, weapon) or 0)) * arms.mean_damage(weapon, sheets.damage_bonus(sheet))
