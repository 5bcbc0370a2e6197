"""Ácido (H6)."""

from collections.abc import Collection

from asalto.core import damage, remedies
from asalto.core.hazards import DAMAGE
from asalto.core.library import Section
from asalto.core.presets import Preset
from asalto.engine import Actor, Audience, Character, Effect, Scene, Status, parse_dice


class AcidStrength(Preset, frozen=True):
    damage: str


class Acid(Effect, frozen=True, tag="acid"):
    strength: AcidStrength

    harm = "acid"
    state = "acid"
    called = ("acid",)
    seen_by = Audience.TABLE

    def on_tick(self, scene: Scene, who: Actor) -> None:
        damage.wound(scene, who, parse_dice(self.strength.damage), "acid", "H6", self)

    def statuses(self, sheet: Character) -> Collection[Status]:
        return (remedies.each_turn(self, parse_dice(self.strength.damage), "H6", "acid"),)


def acid(scene: Scene, who: Actor, strength: AcidStrength) -> None:
    """Ácido: its damage each turn, until it is washed off."""
    if damage.shrugs_off(scene, who, "acid"):
        return
    who.alter(who.find(Acid) or who.gain(Acid(strength)), strength=strength)
    scene.log("acid", who, rule="H6", strength=strength.name, dice=strength.damage)


SECTIONS = {"acid": Section("ácido", AcidStrength, DAMAGE, ("damage",))}
