"""2D6 tests (E0), the harm that they avoid (E2), and attacks (A2)."""

from asalto.engine.actor import Actor
from asalto.engine.dice import d, parse_dice
from asalto.engine.messages import say
from asalto.engine.scene import Scene
from asalto.engine.world import Weapon
from asalto.rules.core import stats
from asalto.rules.core.condition import can_act
from asalto.rules.core.settings import setting
from asalto.rules.core.vitals import Damage
from asalto.rules.endurance import will
from asalto.rules.endurance.wounds import hurt

STANDARD = 8
CRITICAL_MARGIN = 5
HARM = {"light": d(6), "heavy": d(6, 2)}
HIGHEST_LIGHT_FALL = 6


def try_skill(
    scene: Scene,
    who: Actor,
    skill: str,
    purpose: str,
    rule: str,
    difficulty: int = STANDARD,
    modifier: int = 0,
    *,
    against: Actor | None = None,
) -> bool:
    """2D6 + skill, at or over the difficulty. A PC may spend Will to make up a near miss."""
    rating = stats.value(scene, who, skill)
    if rating == 0:
        difficulty += int(setting(scene.campaign, "untrained"))
    dice = d(6, 2).plus(rating + modifier)
    what = say("what.stat", stat=skill)
    question = say("ask.check", who=who.name, what=what, purpose=purpose)
    passing = range(difficulty - dice.bonus, 13)
    # Every sum is a grade of its own, since Will makes up a miss point for point.
    passed, total = scene.attempt(dice, question, who, own=True, target=difficulty, passing=passing, grade=int)
    margin = 0 if total is None else total - difficulty
    result = "critical" if margin >= CRITICAL_MARGIN else "success" if passed else "failure"
    involving = [against] if against else []
    scene.log("test", who, rule=rule, involving=involving, what=what, purpose=purpose, goal=difficulty, result=result)
    if margin < 0 and who.pc and -margin <= will.will_left(scene, who):
        offer = say("ask.spend-will", who=who.name, points=-margin, will=who.sheet.will)
        if passed := scene.choose(offer, who, suggest=True):
            will.spend(scene, who, -margin, "E0")
    return passed


def harm(scene: Scene, who: Actor, weight: str, skill: str | None = None, *, unavoidable: bool = False) -> None:
    """Daño leve y grave: outside a fight, a test may avoid it."""
    will.require_endurance(who, weight)
    tested = not unavoidable and can_act(who.sheet) and (skill is not None or not scene.in_fight(who))
    if tested and try_skill(scene, who, skill or "athletics", "avoid-harm", "E2"):
        scene.log("harm.avoided", who, rule="E2")
        return
    amount = scene.roll(HARM[weight], say("ask.damage", who=who.name, cause=weight), who)
    hurt(scene, who, Damage(amount, weight, "E2"))


def strike(
    scene: Scene, attacker: Actor, target: Actor, weapon: Weapon | None, modifier: int, *, unarmed: bool
) -> Damage | None:
    """The damage before armour, or None for a miss."""
    skill, defence = ("shoot", "athletics") if weapon and weapon.reach == "ranged" else ("melee", "melee")
    difficulty = STANDARD + (stats.value(scene, target, defence) if stats.is_endurance(target.sheet) else 0)
    landed = try_skill(scene, attacker, skill, "attack", "A2", difficulty, modifier, against=target)
    scene.log("attack.hit" if landed else "attack.miss", attacker, rule="A2", target=target)
    if not landed:
        return None
    dice = weapon.damage if weapon else None if unarmed else attacker.sheet.damage
    amount = scene.roll(parse_dice(dice or "1D6"), say("ask.weapon", who=attacker.name), attacker, own=True)
    return Damage(amount, "blow", "A2", "wound" if dice else "nonlethal")
