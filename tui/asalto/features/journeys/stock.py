"""Changes to the stores: the GM's word, once or again and again (J3, J13)."""

from collections.abc import Collection, Iterable
from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from asalto.core import stores
from asalto.engine import Duration, Message, Refusal, Scene, World, limits, parse_dice, say
from asalto.engine.effects import Demand, Process
from asalto.engine.world import Data
from asalto.text.catalogue import CATALOGUE


class Amount(Data, frozen=True):
    """A number, a percentage of what there is, or dice."""

    number: Annotated[float, Meta(ge=0, le=limits.NUMBER)] = 0
    sign: int = 0  # with none, it is what the store comes to
    is_percentage: bool = False
    dice: str = ""

    @property
    def is_fixed(self) -> bool:
        return not (self.dice or self.is_percentage)

    @property
    def told(self) -> Message:
        sign = {1: "+", -1: "−"}.get(self.sign, "")
        return say("amount", sign=sign, number=self.dice or self.number, unit="%" * self.is_percentage)

    def of(self, there: float) -> float:
        return round(there * self.number / 100, 2) if self.is_percentage else self.number

    def rolled(self, scene: Scene, store: str, there: float) -> float:
        return max(0, scene.roll(parse_dice(self.dice), say("ask.store", store=store))) if self.dice else self.of(there)


class StockChange(NamedTuple):
    store: str
    amount: Amount | None  # None does away with the store


class Flow(Process, frozen=True, tag="flow"):
    """A change that repeats."""

    store: str
    amount: Amount
    every: Annotated[int, Meta(gt=0)]
    short: bool = False  # it is a fixed loss, and was not met the last time

    @property
    def role(self) -> tuple[str, ...]:
        return ("flow", "gain" if self.amount.sign > 0 else "loss", self.store)

    def names(self) -> Collection[str]:
        return (self.store, *CATALOGUE.get(f"store.{self.store}", ()))

    def bears_on(self, stores: Collection[str]) -> bool:
        return self.store in stores

    def demand(self, world: World) -> Demand | None:
        is_one = self.amount.sign < 0 and self.amount.is_fixed
        return Demand(self.store, self.every, self.amount.number, self.short) if is_one else None

    def happen(self, scene: Scene) -> None:
        there = scene.campaign.stores_at(self.place).get(self.store, 0)
        wanted = self.amount.sign * self.amount.rolled(scene, self.store, there)
        change = min(max(wanted, -there), limits.NUMBER - there)
        short = self.amount.is_fixed and wanted < change
        scene.start(replace(self, due=scene.clock + self.every, short=short))
        _put(scene, self.place, self.store, there + change, told=scene.routine is None and bool(change))
        if scene.routine is not None and change:
            scene.routine.append((scene.clock, self.store, -change))
        scene.leave_unlogged()
        if short and not self.short:
            scene.interrupted = True
            scene.log("flow.short", rule="J13", secret=not scene.is_witnessed(self.place), store=self.store)
        stores.resupply_at(scene, self.place, [self.store] if change > 0 else [])

    def forget(self, scene: Scene) -> None:
        scene.end(self)
        scene.log("flow.ended", rule="J13", store=self.store, amount=self.amount.told, every=self.every)


def stock(scene: Scene, changes: Iterable[StockChange], every: Duration | None = None) -> None:
    """Sets, adds to or takes from the stores in view. Then whoever is owed part of a ration draws it."""
    before, view = scene.campaign.stores, scene.campaign.view
    if every and not any(amount and amount.sign for _, amount in changes):
        raise Refusal("flow.unsigned")
    for store, amount in changes:
        if store not in scene.campaign.stores and not (amount and (amount.sign >= 0 or not every)):
            raise Refusal("stores.unknown", store=store)
        if amount is None:
            _do_away_with(scene, store)
        elif every and amount.sign:
            _repeat(scene, store, amount, every)
        else:
            _change(scene, store, amount)
    stores.resupply_at(scene, view, {store for store, n in scene.campaign.stores.items() if n > before.get(store, 0)})


def _change(scene: Scene, store: str, amount: Amount) -> None:
    """Dice and percentages stop at 0."""
    there = scene.campaign.stores.get(store, 0)
    if store not in scene.campaign.stores and amount.is_percentage:
        raise Refusal("stores.unknown", store=store)
    number = amount.rolled(scene, store, there)
    if amount.sign < 0 and number > there and (amount.is_fixed or store not in scene.campaign.stores):
        raise Refusal("stores.not-enough", store=store, there=there, amount=number)
    _put(scene, scene.campaign.view, store, max(0, there + amount.sign * number) if amount.sign else number, told=True)


def _put(scene: Scene, place: str, store: str, amount: float, *, told: bool) -> None:
    kept = scene.campaign.stores_at(place)
    stores.put(scene, place, now := stores.added(kept, {store: amount - kept.get(store, 0)}))
    if told:
        key, secret = "stores.changed" if store in kept else "stores.set", not scene.is_witnessed(place)
        scene.log(key, rule="J3", secret=secret, store=store, before=kept.get(store), amount=now[store])


def _do_away_with(scene: Scene, store: str) -> None:
    world = scene.campaign
    scene.end(*(flow for flow in world.processes_at(world.view, Flow) if flow.store == store))
    scene.change(stores={name: amount for name, amount in world.stores.items() if name != store})
    scene.log("stores.removed", rule="J3", secret=not scene.is_witnessed(), store=store)


def _repeat(scene: Scene, store: str, amount: Amount, every: Duration) -> None:
    view, seconds = scene.campaign.view, scene.seconds(every)
    if not (amount.dice or amount.number):
        raise Refusal("flow.nothing", store=store)
    _put(scene, view, store, scene.campaign.stores.get(store, 0), told=False)
    scene.start(Flow(view, store, amount, seconds, due=scene.clock + seconds))
    scene.log("flow.set", rule="J13", store=store, amount=amount.told, every=seconds)
