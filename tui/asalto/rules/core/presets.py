"""The definitions of hazards and conditions. They are copied in when applied, so no later edit changes a campaign."""

from typing import Literal

from asalto.engine.world import Data

Names = dict[str, str]  # by language
Outcome = Literal["never", "luck", "always"]


class Preset(Data, frozen=True, kw_only=True):
    name: Names = {}
    id: str = ""
    also: tuple[str, ...] = ()  # other words for it
    example: bool = False

    def words(self) -> list[str]:
        """What it can be called on the command line."""
        return [word for word in dict.fromkeys((*self.name.values(), self.id, *self.also)) if word]


class FireSize(Preset, frozen=True):
    damage: str
    ignites: Outcome = "never"
    chokes: Outcome = "never"


class AcidStrength(Preset, frozen=True):
    damage: str


class Explosive(Preset, frozen=True):
    damage: str
    radius: str


class Poison(Preset, frozen=True):
    pot: int
    onset: str | None = None
    damage: str | None = None
    over: str | None = None
    effect: str | None = None
    lasts: str | None = None


class Disease(Preset, frozen=True):
    pot: int
    onset: str | None = None
    every: str | None = None
    damage: str | None = None
    penalty: dict[str, int] = {}
    effect: str | None = None


class Condition(Preset, frozen=True):
    """K1. `changes` are by stat, or to "skills", "block", or attacks: "melee-by", "ranged-against" and so on."""

    acts: bool = True
    unconscious: bool = False
    changes: dict[str, int] = {}
    damage: str | None = None  # at each tick
    group: str = ""  # the changes of those in one group do not add up
    fleeting: bool = False  # it ends with the fight, or on leaving one (V5)


class InjuryRow(Data, frozen=True):
    upto: int
    name: Names
    loses: tuple[tuple[str, str], ...] = ()  # (stat, dice); "hp" is the maximum, and "random" is any attribute
