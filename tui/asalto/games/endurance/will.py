"""Quedarse sin Voluntad (E6, E8)."""

from asalto.core import stats
from asalto.core.blows import Damage
from asalto.core.condition import take_action
from asalto.core.counters import Counter
from asalto.core.fields import MarkField
from asalto.core.game import require
from asalto.core.incapacity import stun
from asalto.engine import Actor, Message, Refusal, Scene, say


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


def offer_to_absorb(scene: Scene, who: Actor, damage: Damage) -> Damage:
    """B6: someone who `absorbs` is asked at each blow, unless the line has said how much."""
    is_settled = damage.kind == "drain" or any(step.key == "working.absorbed" for step in damage.working)
    if "absorbs" not in who.sheet.marks or is_settled or not (most := min(damage.amount, WILL.left(scene, who))):
        return damage
    question = say("ask.absorb", who=who.name, amount=damage.amount, will=WILL.left(scene, who))
    if points := scene.ask_value(question, who, None, suggest=0, within=(0, most)):
        scene.log("absorbs", who, rule="E8", aside=True, points=points, will=WILL.left(scene, who) - points)
        WILL.put(scene, who, WILL.left(scene, who) - points)
    return damage.less(points, "working.absorbed")


class Absorbs(MarkField):
    def assign(self, scene: Scene, who: Actor, text: str, *, whole: bool) -> Message:
        require(who, "absorb")
        return super().assign(scene, who, text, whole=whole)
