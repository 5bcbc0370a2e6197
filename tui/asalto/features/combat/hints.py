"""An attack's chance, for the hint while it is typed."""

from functools import reduce

from asalto.core.ahead import Ahead
from asalto.core.game import Attack, game_of
from asalto.engine import Message, World, say
from asalto.features.combat import rules
from asalto.text.declared import is_marked
from asalto.text.events import Mark


def chance(world: World, attacker: int, target: int, attack: Attack) -> list[Message]:
    """G6: what the attack would be rolled against, and how that is reached."""
    scene = Ahead(world, logs=True).scene()
    is_undefended = game_of(world.characters[attacker]).attacks.leaves_undefended(scene, scene.actor(target), attack)
    rules.attack(scene, scene.actor(attacker), scene.actor(target), attack)
    checks = (event.args for event in scene.events if is_marked(event, Mark.CHECK))
    if "chance" not in (check := next(each for each in checks if each["purpose"] == "attack")):
        return []
    steps: list[Message] = check.get("working") or [say("chance.base", chance=check["chance"])]
    told = reduce(lambda so_far, step: say("chance.then", so_far=so_far, step=step), steps)
    return [say("chance.then", so_far=check["what"], step=told), *([say("attack.undefended")] if is_undefended else [])]
