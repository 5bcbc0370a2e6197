"""The stores of each place, and what someone carries, which is a store of their own (J3, V6, V7)."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from asalto.engine import Actor, Character, Message, Refusal, Scene, World, limits, say
from asalto.engine.world import Stores
from asalto.text.catalogue import CATALOGUE


def put(scene: Scene, place: str, stores: Stores) -> None:
    world = scene.campaign
    if place == world.view:
        scene.change(stores=stores)
    else:
        scene.change(stores_elsewhere=with_entry(world.stores_elsewhere, place, stores))


def with_entry(by_place: dict[str, Stores], place: str, stores: Stores) -> dict[str, Stores]:
    return {name: each for name, each in (by_place | {place: stores}).items() if each}


def added(stores: Stores, more: Stores) -> Stores:
    total = stores | {name: round(stores.get(name, 0) + amount, 2) for name, amount in more.items()}
    if len(total) > limits.STORES:
        raise Refusal("stores.too-many", limit=limits.STORES)
    if (most := max(total.values(), default=0)) > limits.NUMBER:
        raise Refusal("number.too-big", word=f"{most:.0f}", limit=limits.NUMBER)
    return total


def carry(who: Actor, thing: str, amount: float) -> None:
    """So much more, or less. A thing at 0 leaves the sheet."""
    things = added(who.sheet.things, {thing: amount})
    if things[thing] < 0:
        raise Refusal("things.not-enough", who=who.name, store=thing, there=things[thing] - amount, amount=-amount)
    who.change(things={name: number for name, number in things.items() if number})


def at_hand(world: World, sheet: Character, store: str) -> float | None:
    """What they can draw on. None if nobody there counts it."""
    there = world.stores_at(sheet.where).get(store)
    return round(sheet.things[store] + (there or 0), 2) if store in sheet.things else there


def take(scene: Scene, who: Actor, store: str, amount: float) -> None:
    """What they carry goes first. There must be that much."""
    sheet = who.sheet
    if store in sheet.things:
        own = min(amount, sheet.things[store])
        carry(who, store, -own)
        amount = round(amount - own, 2)
    if amount:
        stores = scene.campaign.stores_at(sheet.place)
        put(scene, sheet.place, {**stores, store: round(stores[store] - amount, 2)})


def take_as_usual(scene: Scene, who: Actor, store: str, amount: float, rule: str) -> None:
    """A take that changes nothing else. A wait tells all of these in one line."""
    take(scene, who, store, amount)
    if scene.routine is None:
        left = at_hand(scene.campaign, who.sheet, store) or 0
        scene.log("stores.drawn", who, rule=rule, store=store, amount=amount, left=left)
    else:
        scene.routine.append((scene.clock, store, amount))


def resupply(scene: Scene, sheets: Iterable[Character], added: Collection[str]) -> None:
    """J5: whoever is owed part of a ration draws it."""
    for sheet in list(sheets) if added else ():
        for effect in sheet.effects:
            effect.on_resupply(scene, scene.actor(sheet.id), added)


def resupply_at(scene: Scene, place: str, added: Collection[str]) -> None:
    resupply(scene, (sheet for sheet in scene.cast.values() if sheet.where == place), added)


def changes(old: Stores, new: Stores) -> list[Message]:
    return [
        say("stores.from-to", store=store, before=old.get(store, 0), amount=amount)
        for store, amount in new.items()
        if amount != old.get(store, 0)
    ]


def tell_what_was_used(scene: Scene, before: World, details: Sequence[Message] = ()) -> bool:
    """Whether anything was. The first line opens into the `details`."""
    places, logged = {before.view, *before.stores_elsewhere}, len(scene.events)
    for place in sorted(places):
        if used := changes(before.stores_at(place), scene.campaign.stores_at(place)):
            more: dict[str, Any] = {"working": [say("where.at", place=place)] if len(places) > 1 else []}
            more |= {"details": details} if details and len(scene.events) == logged else {}
            scene.log("summary.stores", rule="J3", secret=not scene.is_witnessed(place), changes=used, **more)
    return len(scene.events) > logged


def told(stores: Stores) -> list[Message]:
    return [say("stores.amount", store=store, amount=amount) for store, amount in stores.items()]


def thing_told(thing: str, amount: float) -> Message:
    """One key is only named, and one of food is counted."""
    is_counted = amount != 1 or f"store.{thing}" in CATALOGUE
    return say("stores.amount" if is_counted else "store", store=thing, amount=amount)


def things_told(sheet: Character) -> list[Message]:
    return [thing_told(thing, amount) for thing, amount in sheet.things.items()]
