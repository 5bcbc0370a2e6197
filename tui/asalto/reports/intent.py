"""What `play` would do, said beforehand."""

from asalto.engine.chance import Chance
from asalto.engine.messages import Message, say
from asalto.engine.odds import Assuming
from asalto.engine.scene import Scene
from asalto.engine.world import World
from asalto.rules import playing, tactics
from asalto.rules.core import tallies
from asalto.rules.fights import REFEREE

NAMES_SHOWN = 3
_NO_DICE = Assuming(Chance(0))  # nothing here is rolled


def intent(world: World) -> Message:
    """Of the active combatant, in a fight."""
    scene = Scene(world, _NO_DICE, REFEREE)
    who = playing.active(scene)
    against = tactics.foes_of(scene, who.sheet)
    if why := playing.why_pass(scene, who, against):
        return say("intent.passes", why=why)
    plan = tactics.plan_of(who.sheet)
    if gun := plan.to_ready:
        return say("intent.unjams" if gun.jammed else "intent.reloads", weapon=gun.name)
    weapon, natural = plan.attack.weapon if plan.attack else None, who.sheet.dice.get("damage")
    name = weapon.name if weapon else say("intent.natural", dice=natural) if natural else say("what.unarmed")
    times = min(plan.times - tallies.attacks_made(scene, who), (weapon.ammo if weapon else None) or plan.times)
    foes = few([foe.name for foe in ([tactics.weakest(against)] if who.sheet.targets_weakest else against)])
    return say("intent.times" if times > 1 else "intent.once", weapon=name, times=times, foes=foes)


def few(names: list[str]) -> list[str | Message]:
    """The first of them, and how many more there are."""
    if len(names) <= NAMES_SHOWN:
        return list(names)
    return [*names[: NAMES_SHOWN - 1], say("simulate.others", number=len(names) - NAMES_SHOWN + 1)]
