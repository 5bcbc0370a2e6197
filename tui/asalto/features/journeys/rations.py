"""Rations: who draws on the stores, and what a draw does (J4 to J6)."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import groupby
from math import ceil
from operator import attrgetter
from typing import Annotated, Literal

from msgspec import Meta

from asalto.core import stores
from asalto.core.settings import setting
from asalto.core.sides import is_looked_after
from asalto.engine import Actor, Character, Effect, Message, Refusal, Scene, World, limits, say
from asalto.engine.durations import DAY, HOUR
from asalto.engine.effects import Demand
from asalto.engine.quantities import parse_quantity
from asalto.engine.world import Stores
from asalto.features.hazards.privation import rules as privation
from asalto.features.journeys.stock import Flow

Need = Literal["food", "water"]
NONE, HALF, FULL = 0, 1, 2
Halves = Annotated[int, Meta(ge=NONE, le=FULL)]
SHARES = ("none", "half", "full")
NEEDS: dict[Need, type[privation.Need]] = {"food": privation.Hunger, "water": privation.Thirst}
_DAILY_NEED: dict[Need, str] = {"food": "food-need", "water": "water-need"}
HALF_SLOWNESS = 4
RELIEF = 12 * HOUR  # what a full share takes off the count
THIRST_TIMES = {"mild": 4, "hot": 3, "desert": 2}


class Ration(Effect, frozen=True, tag="ration"):
    """Shares are counted in halves."""

    store: Need = "food"  # its kind
    share: Halves = FULL
    drawn: Halves = FULL  # at the last draw
    short: bool = False  # that was less than the share, for want of it
    source: str = ""  # the store that it comes from, if that is not the one of its kind

    comes_first = True
    called = ("ration", "rations")

    @property
    def supply(self) -> str:
        return self.source or self.store

    def demand(self, world: World) -> Demand | None:
        amount = self.share * half_share(world, self.store)
        return Demand(self.supply, DAY, amount, self.short and self.drawn < self.share) if self.share else None

    def on_due(self, scene: Scene, who: Actor) -> None:
        if who.sheet.offstage:  # since a save of format 2
            self.on_moved(scene, who)
            return
        half = half_share(scene.campaign, self.store)
        drawn = can_have(self.share, self.left(scene, who), half)
        short = drawn < self.share
        is_as_planned = not (short or self.short) and scene.routine is not None  # it was told when it was planned
        is_as_before = drawn == self.drawn and short == self.short
        scene.interrupted |= short and not self.short and is_looked_after(who.sheet)
        who.alter(self, due=scene.clock + DAY, drawn=drawn)
        if not (is_as_planned or (is_as_before and (drawn < FULL or not who.find(NEEDS[self.store])))):
            self.draw(scene, who, drawn)
            return
        if drawn:
            stores.take_as_usual(scene, who, self.supply, drawn * half, "J4")
        if drawn < FULL or who.find(privation.Carryover) or who.find(NEEDS[self.store]):
            self._nourish(scene, who, drawn)

    def left(self, scene: Scene, who: Actor) -> float:
        return stores.at_hand(scene.campaign, who.sheet, self.supply) or 0

    def on_resupply(self, scene: Scene, who: Actor, added: Collection[str]) -> None:
        if self.supply in added and self.drawn < self.share:
            half = half_share(scene.campaign, self.store)
            if more := can_have(self.share - self.drawn, self.left(scene, who), half):
                self.draw(scene, who, self.drawn + more, had=self.drawn)

    def on_moved(self, scene: Scene, who: Actor) -> None:
        if who.sheet.offstage and who.current(self):
            self.stop(scene, who, "ration")

    def draw(self, scene: Scene, who: Actor, drawn: int, *, had: int = NONE, told: bool = True) -> None:
        """Brings what they have had today up to `drawn`. Going short is always `told`."""
        if amount := (drawn - had) * half_share(scene.campaign, self.store):
            stores.take(scene, who, self.supply, amount)
        who.alter(self, drawn=drawn, short=drawn < self.share)
        if drawn < self.share:
            scene.log("ration.short", who, rule="J6", store=self.supply, share=SHARES[drawn])
        elif told:
            left = self.left(scene, who)
            scene.log("ration.drawn", who, rule="J5", store=self.supply, share=SHARES[drawn], left=left)
        self._nourish(scene, who, drawn)

    def _nourish(self, scene: Scene, who: Actor, drawn: int) -> None:
        if drawn == FULL:
            privation.satisfy(scene, who, NEEDS[self.store], RELIEF)
            return
        heat = {"times": THIRST_TIMES[setting(scene.campaign, "climate")]} if self.store == "water" else {}
        privation.go_short(scene, who, NEEDS[self.store], HALF_SLOWNESS if drawn == HALF else 1, **heat)

    def stop(self, scene: Scene, who: Actor, name: str) -> None:
        who.drop_all(Ration)
        for need in NEEDS.values():
            privation.satisfy(scene, who, need)
        scene.log("ration.stopped", who, rule="J4")


def draw_ahead(scene: Scene, place: str) -> int:
    """Takes at once the draws that can only go as the last did, and returns for how many seconds.

    Each ration must have been drawn in this scene. Without this, a year's forecast misses its target.
    """
    world, days, steady = scene.campaign, limits.ODDS_DURATION // DAY, []
    for sheet in scene.cast.values():
        for effect in sheet.effects:
            if isinstance(effect, Ration) and sheet.where == place and _is_steady(effect, sheet):
                steady.append((scene.actor(sheet.id), effect))
            elif effect.ticks or effect.turns is not None:
                return 0
            elif effect.due is not None:
                days = min(days, (effect.due - scene.clock) // DAY - 1)
    flows = world.processes_at(place, Flow)
    daily: Stores = defaultdict(float)
    for each in (*flows, *(each for _, each in steady)):
        if demand := each.demand(world):
            daily[demand.store] += demand.amount * ceil(DAY / demand.every)
    days = min([days, *(int(world.stores_at(place).get(store, 0) / amount) - 1 for store, amount in daily.items())])
    if days < 1 or any(flow.amount.is_percentage or (flow.amount.dice and flow.amount.sign < 0) for flow in flows):
        return 0
    for who, each in steady:
        stores.take(scene, who, each.supply, days * each.share * half_share(world, each.store))
        who.alter(each, due=(each.due or 0) + days * DAY)
    return days * DAY


def _is_steady(ration: Ration, sheet: Character) -> bool:
    is_settled = ration.drawn == ration.share and not sheet.find(privation.Carryover)
    return is_settled and ration.supply not in sheet.things


def half_share(world: World, store: Need) -> float:
    return float(setting(world, _DAILY_NEED[store])) / 2


def can_have(wanted: int, there: float, half: float) -> int:
    """Whoever cannot have a full share has a half if there is one, and otherwise nothing."""
    return min(wanted, int(round(there / half, 6)))


def ration(
    scene: Scene, who: Sequence[Actor], share: int, named: Sequence[Need] = (), source: str | None = None
) -> None:
    """Whoever was on no ration of a kind draws at once. For the rest, it takes effect at their next draw."""

    if source and len(set(named)) != 1:
        raise Refusal("ration.which-kind", store=source)
    sourced = {} if source is None else {"source": "" if source == named[0] else source}

    def kinds_for(one: Actor) -> list[Need]:
        if one.sheet.offstage:
            raise Refusal("ration.away", who=one.name)
        at_hand = {*one.sheet.things, *scene.campaign.stores_at(one.sheet.place)}
        if source and source not in at_hand:
            raise Refusal("stores.unknown", store=source)
        at_hand.update(each.store for each in one.sheet.every(Ration) if each.source)
        return [kind for kind in NEEDS if kind in (named or at_hand)]

    by_id = {one.id: kinds_for(one) for one in who}
    for kind in () if named else NEEDS:
        if any(kind not in kinds for kinds in by_id.values()):
            scene.log("ration.no-store", rule="J4", store=kind)
    before = scene.campaign
    for one in sorted(who, key=lambda one: one.id):
        kinds = by_id[one.id]
        running = [one.alter(each, share=share, **sourced) for each in one.sheet.every(Ration) if each.store in kinds]
        for due, alike in groupby(running, key=attrgetter("due")):
            scene.log("ration.changed", one, rule="J4", ration=described(list(alike)), due=due + before.clock_offset)
        new = [kind for kind in kinds if all(each.store != kind for each in running)]
        if begun := [one.alter(one.gain(Ration(kind, share, due=scene.clock + DAY)), **sourced) for kind in new]:
            scene.log("ration.begun", one, rule="J4", ration=described(begun))
        for first in begun:
            there, half = first.left(scene, one), half_share(before, first.store)
            first.draw(scene, one, can_have(share, there, half), told=False)
    stores.tell_what_was_used(scene, before)


def described(own: Sequence[Ration]) -> Message:
    """`full rations`, `half water`, `half food · no water`."""
    if len(own) > 1 and own[0].share == own[1].share and not any(each.source for each in own):
        return say(f"ration.both.{SHARES[own[0].share]}")
    return say(
        "ration.shares", shares=[say("ration.share", share=SHARES[each.share], store=each.supply) for each in own]
    )


def parse_need(text: str) -> str:
    if (amount := parse_quantity(text)) < 1:
        raise Refusal("number.too-small", word=text, lowest=1)
    if round(100 * amount) % 2:
        raise Refusal("need.no-half", word=text)
    return f"{amount:.10g}"
