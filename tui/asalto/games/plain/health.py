"""Going down, and resting (L3, L4)."""

from collections.abc import Collection

from asalto.core import remedies, vitals
from asalto.core.blows import Damage
from asalto.core.resting import A_WEEK, Rest
from asalto.core.settings import duration_setting
from asalto.engine import Actor, Audience, Character, Duration, Effect, Scene, Status, say


def hurt(scene: Scene, who: Actor, damage: Damage) -> None:
    before = who.sheet
    vitals.take(scene, who, damage, max(0, who.hp - damage.amount), rule="L3")
    settle(scene, who, before)


def settle(scene: Scene, who: Actor, before: Character, *, worse: bool = False) -> None:
    down = who.find(Down)
    if who.hp == 0 and not down:
        who.gain(Down())
        scene.log("down", who, rule="L3")
    elif who.hp > 0 and down:
        who.drop(down)
        scene.log("down.over", who, rule="L3")
    vitals.review(scene, who)


def could_fell(sheet: Character, points: int) -> bool:
    return 0 < sheet.hp <= points


class Down(Effect, frozen=True, tag="down"):
    suspends_ticks = True
    out_of_action = True
    state = "down"
    disables = True
    seen_by = Audience.TABLE

    def statuses(self, sheet: Character) -> Collection[Status]:
        return (self.status(say("next.until-healed"), "L3", "danger", remedy=remedies.HEAL),)


class FullRest(Rest, frozen=True, tag="full-rest"):
    """One period restores all but held points."""

    def period(self, scene: Scene, who: Actor) -> Duration:
        return duration_setting(scene, "rest") if who.hp < who.max_hp else A_WEEK

    def review(self, scene: Scene, who: Actor) -> None:
        if self.hale and who.hp < who.max_hp:
            self.restart(scene, who)
        super().review(scene, who)

    def recover(self, scene: Scene, who: Actor) -> None:
        if vitals.mendable(before := who.sheet):
            vitals.restore(scene, who, who.max_hp - who.hp, "rest", "L4")
            settle(scene, who, before)

    def statuses(self, sheet: Character) -> Collection[Status]:
        return (Status(self.name, say("next.recovers-hp"), "L4", "calm", self.due, audience=Audience.TABLE),)
