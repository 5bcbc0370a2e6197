"""Quedarse sin Voluntad (E6, E8)."""

from asalto.core import stats
from asalto.core.condition import take_action
from asalto.core.counters import Counter
from asalto.core.game import require
from asalto.core.incapacity import stun
from asalto.engine import Actor, Refusal, Scene


def act(scene: Scene, who: Actor) -> None:
    """E6: an action that no other command charges for."""
    require(who, "act")
    take_action(scene, who)
    scene.log("acted", who, rule="E6")


BASE_POOL = 8  # S2: Endurance is this plus Athletics, and Will this plus Conviction


class Will(Counter):
    starts_full = True
    follows = "conviction"

    def start(self, scene: Scene, who: Actor) -> None:
        will = BASE_POOL + stats.value(scene, who, "conviction")
        self.put(scene, who, will, will)

    def drain(self, scene: Scene, who: Actor, points: int) -> None:
        """A loss when already at 0 stuns for as many turns; one that only reaches 0 does not."""
        if self.left(scene, who) == 0 and points > 0:
            stun(scene, who, points)
        else:
            super().drain(scene, who, points)


WILL = Will("will", "E8")


def pay_for_action(scene: Scene, who: Actor) -> None:
    """E6: below 0 Endurance, each of a PC's actions costs a point of Will."""
    if who.pc and who.hp < 0:
        if WILL.left(scene, who) == 0:
            raise Refusal("will.none-to-act", who=who.name)
        WILL.spend(scene, who, 1, "E6")
