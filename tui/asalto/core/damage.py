"""Damage and healing on any sheet: each goes to its own ruleset from here (S4, S5)."""

from collections.abc import Sequence

from msgspec.structs import replace

from asalto.core import stats, vitals
from asalto.core.blows import Cause, Damage, DamageKind
from asalto.core.incapacity import Failing
from asalto.core.losses import hurt as hurt, settle as settle
from asalto.engine import Actor, Dice, Effect, Scene, parse_dice, say


def shared_roll(scene: Scene, targets: Sequence[Actor], dice: Dice, key: str, **args: str) -> int:
    return scene.roll(dice, say(key, who=[who.name for who in targets], **args), targets[0])


def shrugs_off(scene: Scene, who: Actor, harm: str) -> bool:
    """N2: whether the character is immune to a hazard, which is then only logged."""
    if harm in who.sheet.immune:
        scene.log("immune", who, rule="N2", harm=harm)
    return harm in who.sheet.immune


def resisted(who: Actor, damage: Damage, harm: str, gradual: Effect | None = None) -> Damage:
    """N2: nothing, or half. Of a `gradual` effect, which takes a point at a time, it is every second point."""
    sheet, points = who.sheet, max(0, damage.amount)
    if harm in sheet.immune:
        return replace(damage, amount=0, working=(*damage.working, say("working.immune", harm=harm)))
    if harm not in sheet.resists:
        return damage
    if gradual := gradual and who.current(gradual):
        points += gradual.spared
        who.alter(gradual, spared=bool(points % 2))
    halved = say("working.resisted", points=damage.amount, harm=harm, left=points // 2)
    return replace(damage, amount=points // 2, working=(*damage.working, halved))


def less_armour(scene: Scene, who: Actor, damage: Damage, harm: str = "") -> Damage:
    """P1: armour comes off blows and blasts, after what is resisted, and before the wound is classed."""
    sheet = who.sheet
    if harm in sheet.immune or harm in sheet.resists:
        damage = resisted(who, damage, harm)
    if "armour" not in sheet.stats and "armour" not in sheet.dice and not stats.penalties_of(sheet):
        return damage
    if "armour" not in sheet.dice or harm in sheet.immune:
        return damage.less(stats.assumed(sheet, "armour"), "working.armour")
    points = scene.roll(parse_dice(sheet.dice["armour"]), say("ask.armour", who=who.name), who)  # N1
    return damage.less(max(0, points + stats.change(sheet, "armour")), "working.armour-rolled")


def roll_damage(scene: Scene, who: Actor, dice: Dice, cause: Cause) -> int:
    if not dice.groups:  # a long wait has thousands of these, and need not word a question for each
        return dice.bonus
    return scene.roll(dice, say("ask.damage", who=who.name, cause=cause), who)


def rolled(
    scene: Scene, who: Actor, dice: Dice, cause: Cause, rule: str, by: Effect | None = None, kind: DamageKind = "wound"
) -> Damage:
    """What a hazard deals, less what the character resists."""
    damage = Damage(roll_damage(scene, who, dice, cause), cause, rule, kind)
    return resisted(who, damage, by.harm, by if dice.highest == 1 else None) if by and who.sheet.resists else damage


def wound(scene: Scene, who: Actor, dice: Dice, cause: Cause, rule: str, by: Effect | None = None) -> int:
    return hurt(scene, who, rolled(scene, who, dice, cause, rule, by))


def drain(scene: Scene, who: Actor, dice: Dice, cause: Cause, rule: str, by: Effect | None = None) -> int:
    """P1: a loss that is no wound. The dying have nothing left to lose, so nothing is rolled for them."""
    if is_beyond_checks(who):
        return 0
    return hurt(scene, who, rolled(scene, who, dice, cause, rule, by, "drain"))


def is_beyond_checks(who: Actor) -> bool:
    """P6: nothing is rolled for the dead, nor for the dying on a percentile sheet."""
    return who.sheet.dead or bool((failing := who.find(Failing)) and failing.suspends_ticks)


def heal(scene: Scene, who: Actor, amount: int, cause: str, rule: str, *, held_too: bool = False) -> None:
    before = who.sheet
    vitals.restore(scene, who, amount, cause, rule, held_too=held_too)
    settle(scene, who, before)
