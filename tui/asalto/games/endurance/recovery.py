"""Curación: first aid, hospital and rest (E9 to E11)."""

from collections.abc import Collection

from asalto.core import incapacity, vitals
from asalto.core.resting import A_WEEK, Rest
from asalto.core.settings import duration_setting
from asalto.engine import Actor, Audience, Character, Duration, Refusal, Scene, Status, say
from asalto.games.endurance.trials import STANDARD, try_skill
from asalto.games.endurance.wounds import is_past_resting, needs_stabilising, settle

HAMPERED = 2


def give_aid(scene: Scene, medic: Actor, *, hampered: bool, medicine: bool) -> bool:
    """Medicine against 8; 2 more in an unsafe place or without supplies."""
    return try_skill(scene, medic, "medicine", "aid", "E9", STANDARD + HAMPERED * hampered)


class PeriodOfRest(Rest, frozen=True, tag="period-of-rest"):
    """A period of rest restores everything; at 0 or less, a week in hospital restores up to 1."""

    grave: bool = False

    def period(self, scene: Scene, who: Actor) -> Duration:
        kept_in = is_past_resting(who.sheet) or who.hp >= who.max_hp  # a hospital keeps the unhurt for a week (P8)
        return A_WEEK if kept_in else duration_setting(scene, "rest")

    def require_restful(self, who: Actor) -> None:
        if is_past_resting(who.sheet):
            raise Refusal("rest.too-hurt", who=who.name)

    def admit(self, scene: Scene, who: Actor) -> None:
        if needs_stabilising(who.sheet):
            incapacity.stabilise(scene, who)

    def restart(self, scene: Scene, who: Actor) -> None:
        who.alter(self, due=scene.after(self.period(scene, who)), grave=is_past_resting(who.sheet))

    def recover(self, scene: Scene, who: Actor) -> None:
        before = who.sheet
        if vitals.mendable(before):
            amount = (1 if self.grave else who.max_hp) - who.hp
            vitals.restore(scene, who, amount, "rest", "E10" if self.grave else "E11")
            settle(scene, who, before)

    def review(self, scene: Scene, who: Actor) -> None:
        if is_past_resting(who.sheet) and not self.hospital:
            self.end(scene, who, "too-hurt")
            return
        if is_past_resting(who.sheet) != self.grave or (self.hale and who.hp < who.max_hp):
            self.restart(scene, who)
        super().review(scene, who)

    def statuses(self, sheet: Character) -> Collection[Status]:
        next, rule = ("next.back-to-one", "E10") if self.grave else ("next.recovers-all", "E11")
        return (Status(self.name, say(next), rule, "calm", self.due, audience=Audience.TABLE),)
