"""Veneno (H13)."""

from collections.abc import Collection

from msgspec.structs import replace

from asalto.core import damage, remedies
from asalto.core.blows import Damage
from asalto.core.game import game_of
from asalto.core.hazards import POISON
from asalto.core.presets import Poison
from asalto.engine import Actor, Audience, Character, Dice, Scene, Status, parse_dice, say
from asalto.engine.durations import parse_duration
from asalto.features.hazards.afflictions import Affliction, acts_on, title


class Poisoned(Affliction, frozen=True, tag="poisoned"):
    poison: Poison
    began: int | None = None  # when its onset came
    points: int = 0  # to drain in all
    drained: int = 0
    spread: int = 0  # the seconds over which they go
    showing: bool = False  # its effect
    fades: int | None = None  # when the effect ends by itself

    harm = "poison"
    state = "poisoned"
    seen_by = Audience.TABLE

    def names(self) -> Collection[str]:
        return ("poison", "poisoned", *self.poison.words())

    @property
    def agent(self) -> Poison:
        return self.poison

    def symptom(self, sheet: Character) -> str | None:
        return self.poison.effect if self.showing else None

    def on_due(self, scene: Scene, who: Actor) -> None:
        dose = self if self.began is not None else self._take_hold(scene, who)
        elapsed = scene.clock - (dose.began or 0)
        owed = min(dose.points, elapsed * dose.points // dose.spread) if dose.spread else dose.points
        if owed > dose.drained:
            lost = dose._drain(scene, who, owed - dose.drained)
            dose = who.alter(dose, drained=owed, held=(who.current(dose) or dose).held + lost)
        if who.dead:
            return
        if dose.showing and dose.fades is not None and dose.fades <= scene.clock:
            dose = who.alter(dose, showing=False, fades=None)
            scene.log("symptom.over", who, rule="H13", effect=self.poison.effect)
        dues = [due for due in (dose._next_point(), dose.fades) if due is not None]
        if dues:
            who.alter(dose, due=min(dues))
        elif not dose.showing:
            who.drop(dose)
            scene.log("poison.over", who, rule="H13", working=[title(self.poison)])

    def _drain(self, scene: Scene, who: Actor, points: int) -> int:
        if damage.is_beyond_checks(who):
            return 0
        loss = Damage(points, "poison", "H13", "drain")
        return damage.hurt(scene, who, damage.resisted(who, loss, self.harm, self if self.spread else None))

    def _take_hold(self, scene: Scene, who: Actor) -> "Poisoned":
        poison = self.poison
        acts_on(scene, who)
        scene.log("poison.acts", who, rule="H13", working=[title(poison)])
        if poison.effect:
            scene.log("symptom", who, rule="H13", effect=poison.effect)
        spread = scene.seconds(parse_duration(poison.over)) if poison.over else 0
        # P6: the dying have nothing to lose now, but a slow loss may outlast their dying.
        wasted = damage.is_beyond_checks(who) and not spread
        points = 0 if wasted else max(0, damage.roll_damage(scene, who, _dice(who.sheet, poison), "poison"))
        if spread and points:
            scene.log("poison.slow", who, rule="H13", secret=True, points=points, time=spread)
        elif not points:
            scene.log("unhurt", who, rule="H13", cause="poison")
        fades = scene.after(parse_duration(poison.lasts)) if poison.lasts and poison.effect else None
        showing = bool(poison.effect)
        return who.alter(self, began=scene.clock, points=points, spread=spread, showing=showing, fades=fades)

    def _next_point(self) -> int | None:
        """At even intervals, the last as the time ends."""
        if self.drained >= self.points:
            return None
        return (self.began or 0) - (-self.spread * (self.drained + 1) // self.points)

    def statuses(self, sheet: Character) -> Collection[Status]:
        base = self.status(None, "H13", remedy=remedies.stop("poison"), which=self.which(sheet))
        if self.began is None:
            dice = _dice(sheet, self.poison)
            next = say("next.poison", agent=title(self.poison), dice=str(dice))
            return (base._replace(next=next, audience=Audience.GM, worst=0 if self.poison.over else dice.highest),)
        shown = []
        if left := self.points - self.drained:
            shown.append(base._replace(next=say("next.poison-point", left=left), due=self._next_point(), worst=1))
        if self.showing:
            next = say("next.wears-off" if self.fades else "next.until-neutralised")
            shown.append(base._replace(name=say("label", word=self.poison.effect), next=next, due=self.fades))
        return shown


def poison(scene: Scene, who: Actor, agent: Poison) -> None:
    """Veneno: POT against CON. If it wins, it drains POT hit points after its onset, unless it says otherwise."""
    if damage.shrugs_off(scene, who, "poison"):
        return
    logged = len(scene.events)
    scene.log("poison.exposed", who, rule="H13", agent=title(agent))
    wins = not game_of(who.sheet).checks.resists_poison(scene, who, agent.pot, "H13")
    onset = scene.seconds(parse_duration(agent.onset or "0", zero=True))
    if not wins or onset:
        scene.log("poison.waits" if wins else "poison.resisted", who, rule="H13", time=onset)
    scene.events[logged:] = [replace(event, secret=True) for event in scene.events[logged:]]
    if wins and onset:
        who.gain(Poisoned(agent, due=scene.clock + onset))
    elif wins:
        who.gain(Poisoned(agent)).on_due(scene, who)


def _dice(sheet: Character, agent: Poison) -> Dice:
    if agent.damage is not None:
        return parse_dice(agent.damage)
    return game_of(sheet).wounds.poison_dice(agent.pot)


SECTIONS = {"poison": POISON}
