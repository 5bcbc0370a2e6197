"""What a wait would run into, for the hint while it is typed."""

from asalto.core import stores, waits
from asalto.core.ahead import Ahead, Watchful
from asalto.core.sides import is_looked_after
from asalto.engine import Checkpoint, Duration, Message, World, say


def of_a_wait(world: World, duration: Duration | None, checkpoint: Checkpoint, *, through: bool) -> list[Message]:
    """Where it would end and why, what it would use up, and what it would do to the party's health."""
    oracle = Watchful()
    scene = Ahead(world, checkpoint, logs=True).scene(oracle=oracle)
    scene.routine = []
    left = waits.pass_time(scene, duration, through=through)
    now = scene.world.now
    if scene.events and (left or (duration is None and not world.wait_left)):
        why = scene.events[-1]
        told = [say("plan.wait.stops", now=now, why=Message(why.key, why.args))]
    else:
        told = [say("plan.wait", now=now)]
    if oracle.guessed_for:
        told.insert(0, say("plan.by-chance"))
    told += stores.used_since(scene, world)
    pcs = ((sheet, world.characters[id].hp) for id, sheet in scene.cast.items() if is_looked_after(sheet))
    return told + [say("plan.hp", who=sheet.name, before=hp, hp=sheet.hp) for sheet, hp in pcs if sheet.hp != hp]
