"""Daño físico: what a loss of Endurance means (E1, E3 to E7)."""

from collections.abc import Collection

from asalto.core import remedies, vitals
from asalto.core.blows import Damage
from asalto.core.incapacity import END_OF_NEXT_ROUND, Failing, Stable, knock_out
from asalto.core.settings import duration_setting, setting
from asalto.engine import Actor, Audience, Character, Effect, Scene, Status, say
from asalto.engine.dice import d
from asalto.games.endurance.will import WILL, offer_to_absorb

LOWEST_ALIVE = -10
BLEEDING = d(6)


def hurt(scene: Scene, who: Actor, damage: Damage) -> None:
    if (damage := offer_to_absorb(scene, who, damage)).amount <= 0:
        scene.log("unhurt", who, rule="E8", cause=damage.cause, working=damage.working)
        return
    if damage.kind == "nonlethal":
        _bruise(scene, who, damage)
        return
    before = who.sheet
    vitals.take(scene, who, damage, who.hp - damage.amount, rule="E1")
    if who.hp <= 0 and who.pc and not who.find(SeriouslyWounded):
        scene.mark(who, vitals.GRAVE_WOUND)
    settle(scene, who, before, worse=True)


def _bruise(scene: Scene, who: Actor, damage: Damage) -> None:
    """Daño no letal (E3): it stops at 0, and starts no bleeding."""
    before = who.sheet
    if who.hp < 0 or (who.hp == 0 and who.pc):  # it can do nothing, so it is no new hurt (S5)
        scene.log("unhurt", who, rule="E3", cause=damage.cause, working=damage.working)
        return
    vitals.take(scene, who, damage, max(who.hp - damage.amount, 0), "hurt.nonlethal", "E3")
    if who.hp == 0 < before.hp:
        who.gain(Subdued())
    if who.hp == 0 and not who.pc:
        knock_out(scene, who, duration_setting(scene, "knockout"), "E3")
    settle(scene, who, before)


def settle(scene: Scene, who: Actor, before: Character, *, worse: bool = False) -> None:
    """What follows from the sheet as it now stands. It is `worse` after lethal damage."""
    if worse or who.hp != 0:
        who.drop_all(Subdued)
    if who.hp > 0 or (who.hp == 0 and not who.pc):
        who.drop_all(SeriouslyWounded, Failing, Stable)
    elif who.hp < LOWEST_ALIVE:
        vitals.die(scene, who, say("death.endurance", hp=who.hp), "E5" if who.pc else "E7")
    elif who.pc:
        _seriously_wounded(scene, who, worse)
    else:
        _npc_below_zero(scene, who, worse)
    vitals.review(scene, who)


def could_fell(sheet: Character, points: int) -> bool:
    return sheet.hp - points < (LOWEST_ALIVE if sheet.pc else 0)


def needs_stabilising(sheet: Character) -> bool:
    return bool(sheet.find(SeriouslyWounded) or sheet.find(NpcDying)) and not sheet.find(Stable)


def is_past_resting(sheet: Character) -> bool:
    """E10: at 0 or less it takes a hospital or surgery, unless the damage was non-lethal."""
    return sheet.hp <= 0 and not sheet.find(Subdued)


def _seriously_wounded(scene: Scene, who: Actor, worse: bool) -> None:
    """Muerte y heridas graves (E4)."""
    who.drop_all(NpcDying)
    if not who.find(SeriouslyWounded) and not who.find(Subdued):
        who.gain(SeriouslyWounded())
        worse = True
    if worse and not who.find(Bleeding):
        who.drop_all(Stable)
        who.gain(Bleeding(due=scene.after(END_OF_NEXT_ROUND)))
        scene.log("bleeding", who, rule="E4")


def _npc_below_zero(scene: Scene, who: Actor, worse: bool) -> None:
    """Daño y los PNJ (E7)."""
    who.drop_all(SeriouslyWounded, Bleeding)
    if not who.find(NpcDying) and (worse or not who.find(Stable)):
        lasts = duration_setting(scene, "npc-dying")
        who.drop_all(Stable)
        who.gain(NpcDying(due=scene.after(lasts)))
        scene.log("fading", who, rule="E7", time=scene.seconds(lasts))


class Subdued(Effect, frozen=True, tag="winded"):
    """At 0 by non-lethal damage."""


class SeriouslyWounded(Effect, frozen=True, tag="seriously-wounded"):
    state = "seriously-wounded"
    seen_by = Audience.TABLE

    def prevents_acting(self, sheet: Character) -> bool:
        return sheet.hp < 0 and sheet.counters.get(WILL.id) == 0

    def statuses(self, sheet: Character) -> Collection[Status]:
        if self.prevents_acting(sheet):
            return (self.status(say("next.no-will"), "E6", name=say("term.spent"), remedy=remedies.HOSPITAL),)
        next = say("next.costs-will" if sheet.hp < 0 else "next.needs-hospital")
        return (self.status(next, "E4", remedy=remedies.HOSPITAL),)


class Bleeding(Failing, frozen=True, tag="bleeding"):
    state = "bleeding"
    called = ("bleeding",)
    seen_by = Audience.TABLE

    def on_due(self, scene: Scene, who: Actor) -> None:
        before = who.sheet
        amount = scene.roll(BLEEDING, say("ask.damage", who=who.name, cause="bleeding"), who)
        loss = vitals.less_temporary(scene, who, Damage(amount, "bleeding", "E4", "drain"))
        vitals.take(scene, who, loss, who.hp - loss.amount)
        if setting(scene.campaign, "bleed") == "once":
            who.drop(self)
        else:
            who.alter(self, due=scene.after(duration_setting(scene, "bleed")))
        settle(scene, who, before)

    def statuses(self, sheet: Character) -> Collection[Status]:
        next = say("next.loses-unaided", dice=str(BLEEDING))
        return (self.status(next, "E4", "danger", remedy=remedies.AID, worst=BLEEDING.highest),)


class NpcDying(Failing, frozen=True, tag="fading"):
    out_of_action = True
    state = "dying"
    called = ("dying",)
    disables = True
    seen_by = Audience.TABLE

    def on_due(self, scene: Scene, who: Actor) -> None:
        vitals.die(scene, who, say("death.unaided"), "E7")

    def statuses(self, sheet: Character) -> Collection[Status]:
        return (self.status(say("next.dies"), "E7", "danger", remedy=remedies.AID, fells=True),)
