"""Intemperie, hambre y sed (H10 to H12)."""

from collections.abc import Collection, Mapping
from typing import ClassVar, TypeVar

from asalto.core import damage, remedies, stats
from asalto.core.game import game_of
from asalto.core.settings import setting
from asalto.engine import Actor, Audience, Character, Dice, Duration, Effect, Message, Scene, Status, say
from asalto.engine.durations import DAY, HOUR
from asalto.engine.effects import Tone

DAILY_LOSS = Dice(bonus=1)
WEAK_AFTER = 3 * DAY
WEAKNESS = 10
THIRST_TIMES = 4


class Privation(Effect, frozen=True):
    """Going without something. Once it `bites` it takes a point a day, the first a full day later."""

    since: int = 0
    bites: bool = False
    slowness: int = 1  # seconds that must pass for one to count (J5)
    skew: int = 0  # from `since` to when it would have begun, had it always gone as slowly as it does now

    next_point: int = 0  # the count at which it takes one, if it had begun to before a full share or shelter

    harm = "privation"
    recurs = True
    cause: ClassVar[str]
    lacks: ClassVar[str]
    rule: ClassVar[str] = "H12"
    states: ClassVar[tuple[str, str]]  # its conditions from the start, and once it bites
    seen_by = Audience.TABLE

    def tolerance(self, con: int) -> int:
        """How long it is borne, in seconds."""
        return 0

    def count(self, time: int) -> int:
        """The seconds that will have counted by then."""
        return (time - self.since - self.skew) // self.slowness

    def when(self, count: int) -> int:
        return self.since + self.skew + count * self.slowness

    def suspend(self, scene: Scene, who: Actor, due: int | None = None) -> None:
        """It ends, but its count is kept until `due`."""
        next_point = self.count(self.due or 0) if self.bites else self.next_point
        who.drop(self)
        who.gain(Carryover(self.cause, self.count(scene.clock), next_point, due=due))

    def conditions(self, sheet: Character) -> Collection[str]:
        return self.states if self.bites else self.states[:1]

    def names(self) -> Collection[str]:
        return (self.cause, *self.states)

    def review(self, scene: Scene, who: Actor) -> None:
        if self.bites:
            return
        borne = self.tolerance(1) and setting(scene.campaign, "privation") == "tolerance"
        if borne and (who.pc or self.due is None):
            stats.value(scene, who, "con")  # asked for, or said to be assumed
        tolerance = self.tolerance(stats.points(who.sheet, stats.assumed(who.sheet, "con"))) if borne else 0
        due = self.when(tolerance)
        if due > scene.clock:
            if due != self.due:
                who.alter(self, due=due)
            return
        due = self.when(self.next_point) if self.next_point else scene.clock + DAY * self.slowness
        who.alter(self, bites=True, due=max(due, scene.clock + 1), next_point=0)
        scene.log(f"privation.{self.states[1]}", who, rule=self.rule)

    def on_due(self, scene: Scene, who: Actor) -> None:
        if not self.bites:
            who.alter(self, due=None).review(scene, who)
            return
        who.alter(self, due=scene.clock + DAY * self.slowness)
        if lost := damage.drain(scene, who, DAILY_LOSS, self.cause, "H12", self):
            toll = who.find(Deprived) or who.gain(Deprived())
            who.alter(toll, held=toll.held + lost)

    def statuses(self, sheet: Character) -> Collection[Status]:
        name = say(f"term.{self.states[self.bites]}")
        next = say("next.loses", dice=str(DAILY_LOSS)) if self.bites else say(f"next.{self.states[1]}")
        remedy = {"food": remedies.EAT, "drink": remedies.DRINK}.get(self.lacks, remedies.stop(self.cause))
        tone: Tone = "warning" if self.bites else "calm"
        return (self.status(next, self.rule, tone, name=name, since=self.since, remedy=remedy, worst=self.bites),)


class Carryover(Effect, frozen=True, tag="carryover"):
    """The count of a privation that has ended, from which it would go on (J5, J14)."""

    cause: str
    counted: int
    next_point: int = 0

    harm = "privation"

    def names(self) -> Collection[str]:
        return (self.cause,) if self.due is None else ()


def _carryover(who: Actor, kind: type[Privation]) -> Carryover | None:
    return next((each for each in who.sheet.every(Carryover) if each.cause == kind.cause), None)


class Deprived(Effect, frozen=True, tag="deprived"):
    """P9: what privation has taken heals only while there is food, drink and shelter."""

    healing: int = 0  # points that are not held just now, and would be again

    def review(self, scene: Scene, who: Actor) -> None:
        sheet = who.sheet
        lost = min(self.held + self.healing, sheet.max_hp - sheet.hp)
        held = lost if sheet.find(Privation) else 0
        if not lost:
            who.drop(self)
        elif held != self.held or lost - held != self.healing:
            who.alter(self, held=held, healing=lost - held)


def still_lacking(sheet: Character) -> list[Message]:
    running = [each for each in sheet.every(Privation) if each.bites or sheet.find(Deprived)]
    return [say(f"lack.{lack}") for lack in dict.fromkeys(each.lacks for each in running)]


class Hunger(Privation, frozen=True, tag="hunger"):
    cause = "hunger"
    lacks = "food"
    rule = "H10"
    states = ("hungry", "starving")

    def tolerance(self, con: int) -> int:
        return con * DAY

    def names(self) -> Collection[str]:
        return (*super().names(), "weak")


class Weakness(Effect, frozen=True, tag="weakness"):
    """From three days without food, −10% to all skills. It has a `due` until then."""

    harm = "privation"

    def conditions(self, sheet: Character) -> Collection[str]:
        return ("weak",) if self.due is None else ()

    def penalties(self, sheet: Character) -> Mapping[str, int] | None:
        return {"skills": WEAKNESS} if self.due is None else None

    def on_due(self, scene: Scene, who: Actor) -> None:
        scene.log("weak", who, rule="H10", points=WEAKNESS)

    def review(self, scene: Scene, who: Actor) -> None:
        if not who.find(Hunger):
            who.drop(self)

    def statuses(self, sheet: Character) -> Collection[Status]:
        if self.due is None:
            name, next = say("term.weak"), say("next.weak", points=WEAKNESS)
            return (Status(name, next, "H10", remedy=remedies.EAT, audience=Audience.PARTY),)
        return (Status(say(""), say("next.weakens", points=WEAKNESS), "H10", "calm", self.due),)


class Thirst(Privation, frozen=True, tag="thirst"):
    times: int = THIRST_TIMES

    cause = "thirst"
    lacks = "drink"
    rule = "H11"
    states = ("thirsty", "dehydrated")

    def tolerance(self, con: int) -> int:
        return con * self.times * HOUR


Need = Hunger | Thirst
P = TypeVar("P", bound=Privation)


class Exposure(Privation, frozen=True):
    lacks = "shelter"

    def stop(self, scene: Scene, who: Actor, name: str) -> None:
        super().stop(scene, who, name)
        self.suspend(scene, who, scene.clock + DAY)


class Spell(Effect, frozen=True, tag="spell"):
    """J14: it ends an exposure. Being the newer, it comes after a point that falls due with it."""

    cause: str

    harm = "privation"

    def _exposure(self, sheet: Character) -> Exposure | None:
        return next((each for each in sheet.every(Exposure) if each.cause == self.cause), None)

    def on_due(self, scene: Scene, who: Actor) -> None:
        if exposure := self._exposure(who.sheet):
            exposure.stop(scene, who, self.cause)
        damage.settle(scene, who, who.sheet)

    def review(self, scene: Scene, who: Actor) -> None:
        if not self._exposure(who.sheet):
            who.drop(self)

    def statuses(self, sheet: Character) -> Collection[Status]:
        return (Status(say(""), say("next.sheltered", cause=self.cause), "J14", "calm", self.due),)


class Cold(Exposure, frozen=True, tag="cold"):
    cause = "cold"
    states = ("cold", "cold")


class Heat(Exposure, frozen=True, tag="heat"):
    cause = "heat"
    states = ("heat", "heat")


class Weather(Exposure, frozen=True, tag="weather"):
    cause = "weather"
    states = ("weather", "weather")


def hunger(scene: Scene, who: Actor) -> None:
    """Hambre: weak after three days, starving after CON days."""
    if damage.shrugs_off(scene, who, Privation.harm):
        return
    scene.log("hungry", who, rule="H10")
    _begin(scene, who, Hunger)
    damage.settle(scene, who, who.sheet)


def thirst(scene: Scene, who: Actor, times: int = THIRST_TIMES) -> None:
    """Sed: dehydrated after CON × 4 hours, or × 3 or × 2 in a desert."""
    if damage.shrugs_off(scene, who, Privation.harm):
        return
    scene.log("thirsty", who, rule="H11", times=times)
    who.alter(_begin(scene, who, Thirst), times=times)
    damage.settle(scene, who, who.sheet)


def expose(scene: Scene, who: Actor, kind: type[Exposure], lasts: Duration | None = None) -> None:
    """Intemperie: a point a day for each adverse condition."""
    if damage.shrugs_off(scene, who, Privation.harm):
        return
    if who.find(kind):
        scene.log(f"privation.{kind.cause}", who, rule="H12")
    else:
        _begin(scene, who, kind).review(scene, who)
    for spell in who.sheet.every(Spell):
        if spell.cause == kind.cause:
            who.drop(spell)
    if lasts:
        who.gain(Spell(kind.cause, due=scene.after(lasts)))


def relieve_need(scene: Scene, who: Actor, kind: type[Need]) -> None:
    """A meal or a drink restarts the count of someone who is going without."""
    need, kept = who.find(kind), _carryover(who, kind)
    scene.log(f"{kind.lacks}.{'taken' if need or kept else 'not-needed'}", who, rule="H12")
    if kept:
        who.drop(kept)
    if need:
        who.alter(need, since=scene.clock, skew=0, bites=False, next_point=0)
        if isinstance(need, Hunger) and (weakness := who.find(Weakness)):
            who.alter(weakness, due=scene.clock + WEAK_AFTER * need.slowness)
        damage.settle(scene, who, who.sheet)


def go_short(scene: Scene, who: Actor, kind: type[Need], slowness: int, **fields: int) -> None:
    """J5: starts hunger or thirst if it is not running, and sets how fast it goes from now on."""
    if kind.harm in who.sheet.immune:
        return
    need, now = _begin(scene, who, kind), scene.clock
    if need.slowness != slowness:

        def stretched(time: int) -> int:
            return now + (time - now) * slowness // need.slowness

        fields |= {"slowness": slowness, "skew": stretched(need.since + need.skew) - need.since}
        if need.due is not None:
            fields["due"] = stretched(need.due)
        if kind is Hunger and (weakness := who.find(Weakness)) and weakness.due is not None:
            who.alter(weakness, due=stretched(weakness.due))
    # Nothing else is reviewed: another draw, due at this same time, may be about to end the other need.
    who.alter(need, **fields).review(scene, who)


def satisfy(scene: Scene, who: Actor, kind: type[Need], relief: int | None = None) -> None:
    """J5: ends hunger or thirst, and takes `relief` off its count, or else clears that."""
    if need := who.find(kind):
        need.suspend(scene, who)
    if kept := _carryover(who, kind):
        if relief and kept.counted > relief:
            who.alter(kept, counted=kept.counted - relief)
        else:
            who.drop(kept)
    for follower in (who.find(Weakness), who.find(Deprived)):
        if follower:
            follower.review(scene, who)


def _begin(scene: Scene, who: Actor, kind: type[P]) -> P:
    if need := who.find(kind):
        return need
    kept = _carryover(who, kind) or Carryover(kind.cause, 0)
    who.drop(kept)
    need = who.gain(kind(since=scene.clock, skew=-kept.counted, next_point=kept.next_point))
    if kind is Hunger and game_of(who.sheet).sheets.percentage_skills:
        weakness = who.gain(Weakness(due=need.when(WEAK_AFTER) if kept.counted < WEAK_AFTER else None))
        if weakness.due is None:
            weakness.on_due(scene, who)
    if toll := who.find(Deprived):
        toll.review(scene, who)
    return need
