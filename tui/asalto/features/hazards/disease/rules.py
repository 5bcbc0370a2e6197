"""Enfermedades (H14)."""

from collections.abc import Collection, Mapping
from typing import Any

from asalto.core import damage, remedies, stats
from asalto.core.game import game_of
from asalto.core.hazards import AGENT, penalised_stat
from asalto.core.library import Section
from asalto.core.presets import Agent
from asalto.engine import (
    Actor,
    Audience,
    Character,
    Dice,
    Duration,
    Effect,
    Refusal,
    Scene,
    Status,
    parse_dice,
    say,
    values,
)
from asalto.engine.dice import d
from asalto.engine.durations import parse_duration
from asalto.features.hazards.afflictions import Affliction, acts_on, title


def _penalties(value: Any) -> dict[str, int]:
    # A penalty is as often written with its minus sign as without.
    def points(item: Any) -> int:
        return values.whole(values.text(item).lstrip("-−"))

    return {
        values.within(key, penalised_stat, key): values.within(key, points, item)
        for key, item in values.table(value).items()
    }


class Disease(Agent, frozen=True):
    onset: str | None = None
    every: str | None = None
    damage: str | None = None
    penalty: dict[str, int] = {}
    effect: str | None = None


USUAL_ONSET = "1d"
USUAL_INTERVAL = "3d"
USUAL_DAMAGE = d(3)


class Infected(Affliction, frozen=True, tag="infected"):
    disease: Disease
    stage: int = 0  # how many times its effects have applied

    harm = "disease"
    recurs = True

    def conditions(self, sheet: Character) -> Collection[str]:
        return ("infected", "sick") if self.stage else ("infected",)

    def names(self) -> Collection[str]:
        return ("disease", "infected", "sick", *self.disease.words())

    @property
    def agent(self) -> Disease:
        return self.disease

    def symptom(self, sheet: Character) -> str | None:
        return self.disease.effect if self.stage and not sheet.find(Relief) else None

    def penalties(self, sheet: Character) -> Mapping[str, int] | None:
        if not self.disease.penalty or sheet.find(Relief):
            return None
        return {stat: stats.scaled(sheet, stat, each * self.stage) for stat, each in self.disease.penalty.items()}

    def on_due(self, scene: Scene, who: Actor) -> None:
        if self.stage and damage.is_beyond_checks(who):
            who.alter(self, due=scene.after(Duration(rounds=1)))
        elif not self.stage or not game_of(who.sheet).checks.resists(scene, who, self.disease.pot, "H14"):
            self._worsen(scene, who)
        else:
            who.drop(self)
            scene.log("disease.over", who, rule="H14", working=[title(self.disease)])
            damage.settle(scene, who, who.sheet)

    def _worsen(self, scene: Scene, who: Actor) -> None:
        disease = self.disease
        acts_on(scene, who)
        scene.log(
            "disease.worsens" if self.stage else "disease.shows",
            who,
            rule="H14",
            stage=self.stage + 1,
            working=[title(disease)],
        )
        if disease.effect and not self.stage:
            scene.log("symptom", who, rule="H14", effect=disease.effect)
        lost = damage.drain(scene, who, dice, "disease", "H14", self) if (dice := _dice(disease)) else 0
        if who.dead:
            return
        for stat, points in disease.penalty.items():
            if stat in stats.ATTRIBUTES:
                stats.establish(scene, who, stat)
            total = stats.scaled(who.sheet, stat, points * (self.stage + 1))
            scene.log("disease.penalty", who, rule="H14", stat=stat, points=total)
        due = scene.after(parse_duration(disease.every or USUAL_INTERVAL))
        who.alter(self, stage=self.stage + 1, held=(who.current(self) or self).held + lost, due=due)
        if disease.penalty:
            damage.settle(scene, who, who.sheet)

    def statuses(self, sheet: Character) -> Collection[Status]:
        agent, worst = title(self.disease), dice.highest if (dice := _dice(self.disease)) else 0
        base = Status(say("term.infected"), say("next.symptoms", agent=agent), "H14", "calm", self.due)
        base = base._replace(remedy=remedies.stop("disease"), worst=worst, which=self.which(sheet))
        if not self.stage:
            return (base,)
        next = say("next.disease", agent=agent, stage=self.stage)
        sick = base._replace(name=say("term.sick"), next=next, tone="warning", audience=Audience.TABLE)
        symptoms = [
            Status(say("label", word=label), None, "H14", remedy=remedies.RELIEVE, audience=Audience.TABLE)
            for label in self.labels(sheet)
        ]
        return (sick, *symptoms)


class Relief(Effect, frozen=True, tag="relief"):
    """The symptoms are eased while the disease goes on."""

    called = ("relieve",)

    def on_due(self, scene: Scene, who: Actor) -> None:
        who.drop(self)
        scene.log("relief.over", who, rule="H14", secret=not _is_sick(who.sheet))
        damage.settle(scene, who, who.sheet)

    def review(self, scene: Scene, who: Actor) -> None:
        if not who.find(Infected):
            who.drop(self)

    def statuses(self, sheet: Character) -> Collection[Status]:
        name, next = say("term.relieve"), say("next.symptoms-return")
        audience = Audience.PARTY if _is_sick(sheet) else Audience.GM
        return (Status(name, next, "H14", "calm", self.due, audience=audience),)


def disease(scene: Scene, who: Actor, agent: Disease) -> None:
    """Enfermedades: POT against CON. If it wins, its effects follow its onset, and return while it keeps winning."""
    if damage.shrugs_off(scene, who, "disease"):
        return
    scene.log("disease.exposed", who, rule="H14", secret=True, agent=title(agent))
    if game_of(who.sheet).checks.resists(scene, who, agent.pot, "H14"):
        return
    if onset := scene.seconds(parse_duration(agent.onset or USUAL_ONSET, zero=True)):
        who.gain(Infected(agent, due=scene.clock + onset))
        scene.log("disease.waits", who, rule="H14", secret=True, time=onset)
    else:
        who.gain(Infected(agent)).on_due(scene, who)


def relieve(scene: Scene, who: Actor, duration: Duration) -> None:
    if not who.find(Infected):
        raise Refusal("relieve.not-ill", who=who.name)
    who.alter(who.find(Relief) or who.gain(Relief()), due=scene.after(duration))
    scene.log("relieved", who, rule="H14", secret=not _is_sick(who.sheet), time=scene.seconds(duration))
    damage.settle(scene, who, who.sheet)


def _is_sick(sheet: Character) -> bool:
    return any(infection.stage for infection in sheet.every(Infected))


def _dice(agent: Disease) -> Dice | None:
    if agent.damage is not None:
        return parse_dice(agent.damage)
    return None if agent.penalty or agent.effect else USUAL_DAMAGE


SECTIONS = {
    "disease": Section(
        "enfermedad",
        Disease,
        {**AGENT, "every": ("cada", values.interval), "penalty": ("penalización", _penalties)},
        ("pot",),
    )
}
