"""Being knocked out, stunned or stabilised, on any sheet."""

from collections.abc import Collection
from math import ceil

from msgspec.structs import replace

from asalto.core import stats
from asalto.core.condition import Unconscious, statuses
from asalto.core.game import game_of
from asalto.core.vitals import die, note_consciousness, review
from asalto.engine import Actor, Audience, Character, Duration, Effect, Scene, Status, say

END_OF_NEXT_ROUND = Duration(rounds=2)  # T11


class KnockedOut(Unconscious, frozen=True, tag="knocked-out"):
    rule: str

    called = ("unconscious",)
    seen_by = Audience.TABLE

    def on_due(self, scene: Scene, who: Actor) -> None:
        before = who.sheet
        who.drop(self)
        note_consciousness(scene, who, before, self.rule)

    def statuses(self, sheet: Character) -> Collection[Status]:
        if sheet.hp == 0 and game_of(sheet).wounds.awake_from:
            return ()  # dying or stable says it all
        return (self.status(say("next.may-wake"), self.rule),)


def knock_out(scene: Scene, who: Actor, duration: Duration, rule: str) -> None:
    """Of two, the one that ends later stands."""
    due, current = scene.after(duration), who.find(KnockedOut)
    if current is None:
        who.gain(KnockedOut(rule, due=due))
    elif (current.due or 0) < due:
        who.alter(current, due=due, rule=rule)
    if not who.find(Failing):  # of the dying, it would read as a reprieve
        scene.log("knocked-out", who, rule=rule, time=scene.seconds(duration))
    review(scene, who)


class Stunned(Effect, frozen=True, tag="stunned"):
    disables = True
    state = "stunned"
    called = ("stun", "stunned", "drain")

    def on_due(self, scene: Scene, who: Actor) -> None:
        who.drop(self)
        scene.log("stun.over", who, rule="E8")

    def statuses(self, sheet: Character) -> Collection[Status]:
        return (Status(say("term.stunned"), say("next.acts-again"), "E8", turns=self.turns, audience=Audience.TABLE),)


def stun(scene: Scene, who: Actor, turns: int) -> None:
    """Quedarse sin Voluntad (E8): the stunned cannot act. Of two stuns the longer stands."""
    if current := who.find(Stunned):
        turns = max(turns, current.turns or 0)
        who.alter(current, turns=turns)
    else:
        who.gain(Stunned(turns=turns))
    scene.log("stunned", who, rule="E8", turns=turns)
    review(scene, who)


class Helpless(Effect, frozen=True, tag="helpless"):
    secret: bool = False  # the players know of nothing that would explain it

    disables = True
    state = "helpless"

    def statuses(self, sheet: Character) -> Collection[Status]:
        audience = Audience.GM if self.secret else Audience.TABLE
        return (Status(say("term.helpless"), say("next.helpless"), "S1", audience=audience),)


def follow_attributes(scene: Scene, who: Actor) -> None:
    """S1: an attribute at 0 kills, but a penalty that will lift does so only through CON, and else leaves helpless."""
    sheet, was = who.sheet, who.find(Helpless)
    if not (spent := stats.spent_attributes(sheet)):
        if was:
            who.drop(was)
            scene.log("helpless.over", who, rule="S1", secret=was.secret)
    elif fatal := [stat for stat in spent if stat == "con" or not sheet.stats[stat]]:
        die(scene, who, say("death.attribute", stat=fatal[0]), "S1")
    else:
        known = (each for each in sheet.effects if any(it.audience is not Audience.GM for it in each.statuses(sheet)))
        plain_to_see = stats.spent_attributes(replace(sheet, effects=tuple(known)))
        who.alter(was or who.gain(Helpless()), secret=not plain_to_see)
        if not was or (was.secret and plain_to_see):
            scene.log("helpless", who, rule="S1", secret=not plain_to_see, stat=(plain_to_see or spent)[0])


class Stable(Effect, frozen=True, tag="stable"):
    rule: str

    out_of_action = True
    state = "stable"

    def prevents_acting(self, sheet: Character) -> bool:
        return not sheet.pc  # E7; a percentile PC is unconscious anyway

    def statuses(self, sheet: Character) -> Collection[Status]:
        return (Status(say("term.stable"), say("next.stable"), self.rule, audience=Audience.TABLE),)


class Failing(Effect, frozen=True):
    """What stabilising puts an end to: dying, or bleeding."""

    def stop(self, scene: Scene, who: Actor, name: str) -> None:
        stabilise(scene, who)

    def steady(self, scene: Scene, who: Actor, rule: str) -> None:
        """What takes its place."""
        who.gain(Stable(rule))


def stabilise(scene: Scene, who: Actor) -> None:
    rule = game_of(who.sheet).wounds.stable_rule
    failing = who.find(Failing) or Failing()
    who.drop_all(Failing)
    failing.steady(scene, who, rule)
    scene.log("stabilised", who, rule=rule)
    _warn_of_relapse(scene, who)


def _warn_of_relapse(scene: Scene, who: Actor) -> None:
    """Being stable lasts only until the next loss, so the GM hears of whatever is still to bring one."""
    for status in statuses(who.sheet):
        if status.worst and status.name.key:
            when = say("when.in", time=status.due - scene.clock) if status.due else say("when.each-turn")
            scene.log("stabilised.at-risk", who, rule=status.rule, cause=status.name, what=status.next, when=when)


def keep_deadlines(scene: Scene, old_length: int) -> None:
    """T11: when rounds change length, "the end of the next round" is still the end of that round."""
    for sheet in list(scene.cast.values()):
        for effect in sheet.every(Failing):
            rounds = ceil(((effect.due or 0) - scene.clock) / old_length)
            if 0 < rounds <= END_OF_NEXT_ROUND.rounds:
                scene.actor(sheet.id).alter(effect, due=scene.after(Duration(rounds=rounds)))
