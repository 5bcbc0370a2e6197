"""How long each store lasts (J7)."""

from bisect import bisect_right
from collections import Counter, defaultdict
from functools import partial
from typing import NamedTuple

from asalto.engine import World, limits
from asalto.features.journeys.stock import Flow

MOST_CHANGES = 120


class _Taking(NamedTuple):
    first: int  # seconds from now
    every: int
    amount: float
    carried: float  # which goes first


def lasts(world: World) -> dict[str, int]:
    """For each store in view that is drawn on, the seconds until someone first goes short; 0 if someone already has.

    It supposes that all who draw on it now go on doing so, and leaves out changes that are rolled.
    """
    demands: dict[str, Counter[_Taking]] = defaultdict(Counter)
    short: set[str] = set()
    flows = world.processes_at(world.view, Flow)
    for flow in flows:
        if demand := flow.demand(world):
            demands[demand.store][_Taking((flow.due or 0) - world.clock, demand.every, demand.amount, 0)] += 1
            short |= {demand.store} if demand.is_short and world.stores.get(demand.store, 0) < demand.amount else set()
    for sheet in world.characters.values() if world.stores else ():
        for effect in sheet.effects if sheet.where == world.view else ():
            if demand := effect.demand(world):
                first, carried = (effect.due or 0) - world.clock, sheet.things.get(demand.store, 0)
                demands[demand.store][_Taking(first, demand.every, demand.amount, carried)] += 1
                short |= {demand.store} if demand.is_short else set()
    others = [flow for flow in flows if not (flow.demand(world) or flow.amount.dice)]
    found = {
        store: 0
        if store in short
        else _until_short(demands[store], there, world, [f for f in others if f.store == store])
        for store, there in world.stores.items()
        if store in demands
    }
    return {store: seconds for store, seconds in found.items() if seconds is not None}


def _until_short(demands: Counter[_Taking], there: float, world: World, flows: list[Flow]) -> int | None:
    """`flows` are its gains and its percentages. None if they keep it up for as far as this looks."""
    next_at = [(flow.due or 0) - world.clock for flow in flows]
    for _ in range(MOST_CHANGES):
        end = _until_exceeded(demands, there)
        if not flows or end < (time := min(next_at)):
            return end
        if end > limits.DURATION:
            break
        amount, every = (flow := flows[index := next_at.index(time)]).amount, flow.every
        times = (end - time) // every + 1 if all(each.amount.is_fixed for each in flows) else 1
        left = there - _wanted_by(demands, time - 1)
        there += amount.sign * times * (amount.of(left) if amount.sign > 0 else min(left, amount.of(left)))
        next_at[index] += times * every
    return None


def _wanted_by(demands: Counter[_Taking], time: int) -> float:
    wanted = (
        max(0, ((time - first) // every + 1) * amount - carried) * takers
        for (first, every, amount, carried), takers in demands.items()
        if first <= time
    )
    return round(sum(wanted), 2)


def _until_exceeded(demands: Counter[_Taking], there: float) -> int:
    at_the_latest = min(first + (int((there + own) / amount) + 1) * every for first, every, amount, own in demands)
    return bisect_right(range(at_the_latest), round(there, 2), key=partial(_wanted_by, demands))
