"""How long each store lasts (J7)."""

from bisect import bisect_right
from collections import Counter, defaultdict
from typing import NamedTuple

from asalto.engine import World


class _Taking(NamedTuple):
    first: int  # seconds from now
    every: int
    amount: float


def lasts(world: World) -> dict[str, int]:
    """For each store that is drawn on, the seconds until someone first goes short; 0 if someone already has.

    It supposes that all who draw on it now go on doing so.
    """
    demands: dict[str, Counter[_Taking]] = defaultdict(Counter)
    short: set[str] = set()
    for sheet in world.characters.values() if world.stores else ():
        for effect in sheet.effects:
            if demand := effect.demand(world):
                demands[demand.store][_Taking((effect.due or 0) - world.clock, demand.every, demand.amount)] += 1
                short |= {demand.store} if demand.is_short else set()
    return {
        store: 0 if store in short else _until_exceeded(demands[store], there)
        for store, there in world.stores.items()
        if store in demands
    }


def _until_exceeded(demands: Counter[_Taking], there: float) -> int:
    def wanted_by(time: int) -> float:
        return sum(
            ((time - first) // every + 1) * amount * takers
            for (first, every, amount), takers in demands.items()
            if first <= time
        )

    at_the_latest = min(first + int(there // amount) * every for first, every, amount in demands)
    return bisect_right(range(at_the_latest), there, key=wanted_by)
