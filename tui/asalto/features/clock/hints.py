"""What a wait would run into, for the hint while it is typed."""

from collections.abc import Callable

from asalto.core import stores
from asalto.core.ahead import Ahead, Watchful
from asalto.core.sides import is_looked_after
from asalto.engine import Checkpoint, Message, Scene, World, say
from asalto.text.declared import is_marked
from asalto.text.events import Mark


def of_a_wait(world: World, wait: Callable[[Scene], None], checkpoint: Checkpoint) -> list[Message]:
    """Where it would end and why, what it would use up, and what it would do to the party's health."""
    oracle = Watchful()
    wait(scene := Ahead(world, checkpoint, logs=True).scene(oracle=oracle))
    now = scene.world.now
    told = [say("plan.by-chance")] if oracle.guessed_for else []
    if why := scene.stopped_by:
        told.append(say("plan.wait.stops", now=now, why=Message(why.key, why.args)))
    else:
        told.append(say("plan.wait", now=now))
    told += [Message(each.key, each.args) for each in scene.events if is_marked(each, Mark.TRAVEL)]
    told += stores.changes(world.stores, scene.campaign.stores)
    pcs = ((sheet, world.characters[id].hp) for id, sheet in scene.cast.items() if is_looked_after(sheet))
    return told + [say("plan.hp", who=sheet.name, before=hp, hp=sheet.hp) for sheet, hp in pcs if sheet.hp != hp]
