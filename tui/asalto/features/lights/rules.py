"""Lights (J8)."""

from collections.abc import Collection
from typing import Annotated

from msgspec import Meta

from asalto.core import stores
from asalto.core.library import Section
from asalto.core.presets import Names, Preset
from asalto.core.sides import is_looked_after
from asalto.engine import (
    Actor,
    Audience,
    Character,
    Duration,
    Effect,
    Message,
    Refusal,
    Scene,
    Status,
    World,
    say,
    values,
)
from asalto.engine.durations import parse_duration
from asalto.engine.effects import Demand


class LightKind(Preset, frozen=True):
    lasts: str


class Light(Effect, frozen=True, tag="light"):
    lasts: Annotated[int, Meta(gt=0)] = 1  # seconds, for each one
    name: Names = {}
    store: str = ""  # that would supply the next, if the party has such a store

    comes_first = True
    bears_on_fate = False
    state = "lit"

    @property
    def shown(self) -> Message:
        return say("plain", text=self.name) if self.name else say("term.light")

    def names(self) -> Collection[str]:
        return ("light", "lit", *self.name.values())

    def demand(self, world: World) -> Demand:
        return Demand(self.store, self.lasts, 1)

    def on_due(self, scene: Scene, who: Actor) -> None:
        if (stores.at_hand(scene.campaign, who.sheet, self.store) or 0) >= 1:
            who.alter(self, due=scene.clock + self.lasts)
            stores.take_as_usual(scene, who, self.store, 1, "J8")
        else:
            who.drop(self)
            scene.interrupted |= is_looked_after(who.sheet)
            scene.log("light.out", who, rule="J8", light=self.shown)

    def stop(self, scene: Scene, who: Actor, name: str) -> None:
        who.drop(self)
        scene.log("light.put-out", who, rule="J8", light=self.shown)

    def statuses(self, sheet: Character) -> Collection[Status]:
        return (Status(self.shown, say("next.burns-out"), "J8", "calm", self.due, audience=Audience.TABLE),)


def light(scene: Scene, who: Actor, source: LightKind | Duration) -> None:
    """A new one replaces the light that they had. A duration says how much is left of it."""
    if isinstance(source, Duration) and (burning := who.find(Light)):
        who.alter(burning, due=scene.after(source))
        scene.log("light.left", who, rule="J8", light=burning.shown, time=scene.seconds(source))
        return
    if isinstance(source, Duration):
        lit = Light(lasts=scene.seconds(source))
    else:
        lit = Light(lasts=scene.seconds(parse_duration(source.lasts)), name=source.name, store=source.id)
    there = stores.at_hand(scene.campaign, who.sheet, lit.store)
    if there is not None and there < 1:
        raise Refusal("light.none-left", who=who.name, store=lit.store)
    who.drop_all(Light)
    who.alter(who.gain(lit), due=scene.clock + lit.lasts)
    if not lit.name:
        scene.log("light.timed", who, rule="J8", time=lit.lasts)
    elif there is None:
        scene.log("light.lit", who, rule="J8", light=lit.shown, time=lit.lasts)
    else:
        stores.take(scene, who, lit.store, 1)
        scene.log("light.taken", who, rule="J8", light=lit.shown, time=lit.lasts, left=there - 1)


SECTIONS = {
    "light": Section("luz", LightKind, {"lasts": ("dura durante for", values.interval)}, ("lasts",), is_stored=True)
}
