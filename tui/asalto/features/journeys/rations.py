"""Rations: who draws on the stores, and what a draw does (J4 to J6)."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from asalto.core import stores
from asalto.core.settings import setting
from asalto.core.sides import is_looked_after
from asalto.engine import Actor, Effect, Message, Refusal, Scene, World, limits, say
from asalto.engine.durations import DAY
from asalto.engine.effects import Demand
from asalto.engine.halves import parse_halves
from asalto.features.hazards.privation import rules as privation

Need = Literal["food", "water"]
NONE, HALF, FULL = 0, 1, 2
Halves = Annotated[int, Meta(ge=NONE, le=FULL)]
SHARES = ("none", "half", "full")
NEEDS: dict[Need, type[privation.Need]] = {"food": privation.Hunger, "water": privation.Thirst}
_DAILY_NEED: dict[Need, str] = {"food": "food-need", "water": "water-need"}
THIRST_TIMES = {"mild": 4, "hot": 3, "desert": 2}


class Ration(Effect, frozen=True, tag="ration"):
    """Shares are counted in halves."""

    store: Need = "food"
    share: Halves = FULL
    drawn: Halves = FULL  # at the last draw
    short: bool = False  # that was less than the share, for want of it

    comes_first = True
    called = ("ration", "rations")

    def demand(self, world: World) -> Demand | None:
        amount = self.share * half_share(world, self.store)
        return Demand(self.store, DAY, amount, self.short and self.drawn < self.share) if self.share else None

    def on_due(self, scene: Scene, who: Actor) -> None:
        if who.sheet.offstage:  # since a save of format 2
            self.on_going_away(scene, who)
            return
        half = half_share(scene.campaign, self.store)
        drawn = can_have(self.share, self.left(scene, who), half)
        short = drawn < self.share
        if drawn == self.drawn and short == self.short and (drawn < FULL or not who.find(NEEDS[self.store])):
            who.alter(self, due=scene.clock + DAY)
            if drawn:
                stores.take_as_usual(scene, who, self.store, drawn * half, "J4")
            if drawn < FULL:
                self._nourish(scene, who, drawn)
            return
        scene.interrupted |= is_looked_after(who.sheet) and short and not self.short
        who.alter(self, due=scene.clock + DAY)
        self.draw(scene, who, drawn)

    def left(self, scene: Scene, who: Actor) -> float:
        return stores.at_hand(scene.campaign, who.sheet, self.store) or 0

    def on_resupply(self, scene: Scene, who: Actor, added: Collection[str]) -> None:
        if self.store in added and self.drawn < self.share:
            half = half_share(scene.campaign, self.store)
            if more := can_have(self.share - self.drawn, self.left(scene, who), half):
                self.draw(scene, who, self.drawn + more, had=self.drawn)

    def on_going_away(self, scene: Scene, who: Actor) -> None:
        if who.current(self):
            self.stop(scene, who, "ration")

    def draw(self, scene: Scene, who: Actor, drawn: int, *, had: int = NONE, told: bool = True) -> None:
        """Brings what they have had today up to `drawn`. Going short is always `told`."""
        if amount := (drawn - had) * half_share(scene.campaign, self.store):
            stores.take(scene, who, self.store, amount)
        who.alter(self, drawn=drawn, short=drawn < self.share)
        if drawn < self.share:
            scene.log("ration.short", who, rule="J6", store=self.store, share=SHARES[drawn])
        elif told:
            left = self.left(scene, who)
            scene.log("ration.drawn", who, rule="J5", store=self.store, share=SHARES[drawn], left=left)
        self._nourish(scene, who, drawn)

    def _nourish(self, scene: Scene, who: Actor, drawn: int) -> None:
        if drawn == FULL:
            privation.satisfy(scene, who, NEEDS[self.store])
            return
        heat = {"times": THIRST_TIMES[setting(scene.campaign, "climate")]} if self.store == "water" else {}
        privation.go_short(scene, who, NEEDS[self.store], 2 if drawn == HALF else 1, **heat)

    def stop(self, scene: Scene, who: Actor, name: str) -> None:
        who.drop_all(Ration)
        for need in NEEDS.values():
            privation.satisfy(scene, who, need)
        scene.log("ration.stopped", who, rule="J4")


def half_share(world: World, store: Need) -> float:
    return float(setting(world, _DAILY_NEED[store])) / 2


def can_have(wanted: int, there: float, half: float) -> int:
    """Whoever cannot have a full share has a half if there is one, and otherwise nothing."""
    return min(wanted, int(there // half))


def ration(scene: Scene, who: Sequence[Actor], share: int, named: Sequence[Need] = ()) -> None:
    """Whoever was on no ration of a kind draws at once. For the rest, it takes effect at their next draw."""

    def kinds_for(one: Actor) -> list[Need]:
        if one.sheet.offstage:
            raise Refusal("ration.away", who=one.name)
        return [
            kind for kind in NEEDS if kind in (named or one.sheet.things | scene.campaign.stores_at(one.sheet.place))
        ]

    by_id = {one.id: kinds_for(one) for one in who}
    for kind in () if named else NEEDS:
        if any(kind not in kinds for kinds in by_id.values()):
            scene.log("ration.no-store", rule="J4", store=kind)
    before = scene.campaign
    for one in sorted(who, key=lambda one: one.id):
        kinds = by_id[one.id]
        running = [one.alter(each, share=share) for each in one.sheet.every(Ration) if each.store in kinds]
        for due, alike in groupby(running, key=attrgetter("due")):
            scene.log("ration.changed", one, rule="J4", ration=described(list(alike)), due=due + before.clock_offset)
        new = [kind for kind in kinds if all(each.store != kind for each in running)]
        if begun := [one.gain(Ration(store=kind, share=share, due=scene.clock + DAY)) for kind in new]:
            scene.log("ration.begun", one, rule="J4", ration=described(begun))
        for first in begun:
            there, half = first.left(scene, one), half_share(before, first.store)
            first.draw(scene, one, can_have(share, there, half), told=False)
    stores.tell_what_was_used(scene, before)


def described(own: Sequence[Ration]) -> Message:
    """`full rations`, `half water`, `half food · no water`."""
    if len(own) > 1 and own[0].share == own[1].share:
        return say(f"ration.both.{SHARES[own[0].share]}")
    return say(
        "ration.shares", shares=[say("ration.share", share=SHARES[each.share], store=each.store) for each in own]
    )


class StockChange(NamedTuple):
    store: str
    amount: float | None  # None does away with the store
    relative: bool = False


def stock(scene: Scene, changes: Iterable[StockChange]) -> None:
    """Sets, adds to or takes from stores. Then whoever is owed part of a ration draws it."""
    before = scene.campaign.stores
    for change in changes:
        _restock(scene, change)
    added = {store for store, amount in scene.campaign.stores.items() if amount > before.get(store, 0)}
    stores.resupply(scene, (sheet for sheet in scene.cast.values() if sheet.where == scene.campaign.view), added)


def _restock(scene: Scene, change: StockChange) -> None:
    kept: Mapping[str, float] = scene.campaign.stores
    store, there, secret = change.store, kept.get(change.store, 0), not scene.is_witnessed()
    if change.amount is None:
        if store not in kept:
            raise Refusal("stores.unknown", store=store)
        scene.change(stores={name: amount for name, amount in kept.items() if name != store})
        scene.log("stores.removed", rule="J3", secret=secret, store=store)
        return
    amount = there + change.amount if change.relative else change.amount
    if amount < 0:
        raise Refusal("stores.not-enough", store=store, there=there, amount=-change.amount)
    if amount > limits.NUMBER:
        raise Refusal("number.too-big", word=f"{amount:.0f}", limit=limits.NUMBER)
    if store not in kept and len(kept) >= limits.STORES:
        raise Refusal("stores.too-many", limit=limits.STORES)
    scene.change(stores={**kept, store: amount})
    if store in kept:
        scene.log("stores.changed", rule="J3", secret=secret, store=store, before=there, amount=amount)
    else:
        scene.log("stores.set", rule="J3", secret=secret, store=store, amount=amount)


def parse_need(text: str) -> str:
    if (amount := parse_halves(text)) < 1:
        raise Refusal("number.too-small", word=text, lowest=1)
    return f"{amount:.10g}"
