"""How long each store lasts (J7)."""

from bisect import bisect_right
from collections import Counter, defaultdict
from typing import NamedTuple

from asalto.engine import World


class _Taking(NamedTuple):
    first: int  # seconds from now
    every: int
    amount: float
    carried: float  # which goes first


def lasts(world: World) -> dict[str, int]:
    """For each store in view that is drawn on, the seconds until someone first goes short; 0 if someone already has.

    It supposes that all who draw on it now go on doing so.
    """
    demands: dict[str, Counter[_Taking]] = defaultdict(Counter)
    short: set[str] = set()
    for sheet in world.characters.values() if world.stores else ():
        for effect in sheet.effects if sheet.where == world.view else ():
            if demand := effect.demand(world):
                first, carried = (effect.due or 0) - world.clock, sheet.things.get(demand.store, 0)
                demands[demand.store][_Taking(first, demand.every, demand.amount, carried)] += 1
                short |= {demand.store} if demand.is_short else set()
    return {
        store: 0 if store in short else _until_exceeded(demands[store], there)
        for store, there in world.stores.items()
        if store in demands
    }


def _until_exceeded(demands: Counter[_Taking], there: float) -> int:
    def wanted_by(time: int) -> float:
        return sum(
            max(0, ((time - first) // every + 1) * amount - carried) * takers
            for (first, every, amount, carried), takers in demands.items()
            if first <= time
        )

    at_the_latest = min(first + int((there + own) // amount) * every for first, every, amount, own in demands)
    return bisect_right(range(at_the_latest), there, key=wanted_by)
