"""Ácido (H6)."""

from collections.abc import Collection
from typing import ClassVar

from asalto.core import damage as core_damage, remedies
from asalto.core.hazards import DAMAGE
from asalto.core.library import Section
from asalto.core.presets import Preset
from asalto.engine import Actor, Audience, Character, Effect, Scene, Status, parse_dice, say


class AcidStrength(Preset, frozen=True):
    damage: str


class Acid(Effect, frozen=True, tag="acid"):
    strength: AcidStrength

    harm: ClassVar[str] = "acid"

    @property
    def ticks(self) -> bool:
        return True

    def conditions(self, sheet: Character) -> Collection[str]:
        return ("acid",)

    def names(self) -> Collection[str]:
        return ("acid",)

    def on_tick(self, scene: Scene, who: Actor) -> None:
        core_damage.wound(scene, who, parse_dice(self.strength.damage), "acid", "H6", self)

    def statuses(self, sheet: Character) -> Collection[Status]:
        dice = parse_dice(self.strength.damage)
        name, next = say("term.acid"), say("next.loses", dice=str(dice))
        return (
            Status(
                name,
                next,
                "H6",
                "danger",
                each_turn=True,
                remedy=remedies.stop("acid"),
                worst=dice.highest,
                audience=Audience.TABLE,
            ),
        )


def acid(scene: Scene, who: Actor, strength: AcidStrength) -> None:
    """Ácido: its damage each turn, until it is washed off."""
    if core_damage.shrugs_off(scene, who, "acid"):
        return
    who.alter(who.find(Acid) or who.gain(Acid(strength)), strength=strength)
    scene.log("acid", who, rule="H6", strength=strength.name, dice=strength.damage)


STRENGTHS = Section("ácido", AcidStrength, DAMAGE, ("damage",))
