"""The definitions of hazards and conditions. They are copied in when applied, so no later edit changes a campaign."""

from asalto.engine.world import Data

Names = dict[str, str]  # by language


class Preset(Data, frozen=True, kw_only=True):
    name: Names = {}
    id: str = ""
    also: tuple[str, ...] = ()  # other words for it
    example: bool = False

    def words(self) -> list[str]:
        """What it can be called on the command line."""
        return [word for word in dict.fromkeys((*self.name.values(), self.id, *self.also)) if word]


class Agent(Preset, frozen=True):
    """A poison or a disease."""

    pot: int


class Poison(Agent, frozen=True):
    onset: str | None = None
    damage: str | None = None
    over: str | None = None
    effect: str | None = None
    lasts: str | None = None


class InjuryRow(Data, frozen=True):
    upto: int
    name: Names
    loses: tuple[tuple[str, str], ...] = ()  # (stat, dice); "hp" is the maximum, and "random" is any attribute
