"""The party's stores (J3)."""

from asalto.engine import Actor, Message, Scene, World, say


def take(scene: Scene, store: str, amount: float) -> None:
    """There must be that much."""
    stores = scene.campaign.stores
    scene.change(stores={**stores, store: stores[store] - amount})


def take_as_usual(scene: Scene, who: Actor, store: str, amount: float, rule: str) -> None:
    """A take that changes nothing else. A wait tells all of these in one line."""
    take(scene, store, amount)
    if scene.routine is None:
        scene.log("stores.drawn", who, rule=rule, store=store, amount=amount, left=scene.campaign.stores[store])
    else:
        scene.routine.append((scene.clock, store, amount))


def used_since(scene: Scene, before: World) -> list[Message]:
    return [
        say("stores.from-to", store=store, before=before.stores[store], amount=amount)
        for store, amount in scene.campaign.stores.items()
        if amount != before.stores[store]
    ]


def tell_what_was_used(scene: Scene, before: World) -> None:
    if used := used_since(scene, before):
        scene.log("summary.stores", rule="J3", changes=used)
