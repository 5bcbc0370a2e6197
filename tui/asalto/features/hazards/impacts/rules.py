"""Caídas, conmoción and explosiones (H3 to H5)."""

from collections.abc import Collection
from fractions import Fraction
from math import ceil

from asalto.core import damage
from asalto.core.blows import Damage
from asalto.core.condition import is_unconscious
from asalto.core.game import check, game_of
from asalto.core.hazards import DAMAGE
from asalto.core.library import Section
from asalto.core.presets import Preset
from asalto.engine import Actor, Audience, Character, Dice, Effect, Scene, Status, say, values
from asalto.engine.dice import d


class Explosive(Preset, frozen=True):
    damage: str
    radius: str


SAFE_FALL = 3
METRES_PER_DIE = 3


def fall(scene: Scene, who: Actor, metres: Fraction) -> None:
    """Caídas: 1D6 for every three metres from the fourth; a DEX check takes 1D6 off."""
    scene.log("fell", who, rule="H3", metres=float(metres))
    if game_of(who.sheet).wounds.fall(scene, who, metres):
        return
    dice = ceil((metres - SAFE_FALL) / METRES_PER_DIE)
    if dice <= 0:
        damage.hurt(scene, who, Damage(0, "fall", "H3"))
    else:
        drop = d(6, dice)
        landed_well = not is_unconscious(who.sheet) and check(scene, who, "dex", "land-well", "H3")
        blow = Damage(damage.roll_damage(scene, who, drop, "fall"), "fall", "H3")
        if landed_well:
            blow = blow.less(scene.roll(d(6), say("ask.landing", who=who.name), who), "working.landing")
        damage.hurt(scene, who, blow)


def blast(scene: Scene, who: Actor, dice: Dice, radius: Fraction, distance: Fraction) -> None:
    """Explosiones: full damage within the radius, and 1D6 less for each further radius or part of one."""
    if damage.shrugs_off(scene, who, "blast"):
        return
    scene.log("blast", who, rule="H5", metres=float(distance), dice=str(dice), radius=float(radius))
    fewer = max(0, ceil(distance / radius) - 1)
    sixes = next((group for group in dice.groups if group.sides == 6 and group.times == 1), None)
    if fewer >= (sixes.number if sixes else dice.highest):
        damage.hurt(scene, who, Damage(0, "blast", "H5"))
        return
    groups = tuple(group._replace(number=group.number - fewer) if group is sixes else group for group in dice.groups)
    blow = Damage(damage.roll_damage(scene, who, dice._replace(groups=groups), "blast"), "blast", "H5")
    if fewer and not sixes:
        blow = blow.less(scene.roll(d(6, fewer), say("ask.distance", who=who.name), who), "working.distance")
    damage.hurt(scene, who, damage.less_armour(scene, who, blow, "blast"))


class Concussed(Effect, frozen=True, tag="concussed"):
    bars_attacks = "attack.concussed"
    state = "concussed"
    called = ("concussion", "concussed")

    def on_countdown(self, scene: Scene, who: Actor) -> None:
        if not damage.is_beyond_checks(who) and check(scene, who, "con", "clear-head", "H4"):
            who.drop(self)
            scene.log("concussion.over", who, rule="H4")
        else:
            who.alter(self, turns=1)

    def statuses(self, sheet: Character) -> Collection[Status]:
        checks = game_of(sheet).checks
        next = say("next.concussion", what=checks.called("con"), chance=checks.chance(sheet, "con"))
        return (Status(say("term.concussed"), next, "H4", each_turn=True, audience=Audience.TABLE),)


def concussion(scene: Scene, who: Actor) -> None:
    """Conmoción: no attacks until a CON × 5 check succeeds, tried as each turn ends."""
    if not who.find(Concussed):
        who.gain(Concussed(turns=1))
    scene.log("concussed", who, rule="H4")


_RADIUS = ("radio", lambda value: str(values.radius(value)))
SECTIONS = {"explosive": Section("explosivo blast", Explosive, {**DAMAGE, "radius": _RADIUS}, ("damage", "radius"))}
