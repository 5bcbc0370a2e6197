"""What each combatant has done this round, and the attack that they last made (K4, N6)."""

from collections.abc import Collection

from msgspec.structs import replace

from asalto.core import stats
from asalto.core.game import Attack
from asalto.engine import Actor, Character, Scene, Weapon, World, limits
from asalto.engine.world import Aim, Tally

_NOTHING = Tally()


def tally(world: World, id: int, clock: int) -> Tally:
    """The clock stands still within a round, so counts from any other time are an earlier round's."""
    found = world.tallies.get(id, _NOTHING)
    return found if found.clock == clock else Tally(clock, last=found.last)


def attacks_made(scene: Scene, who: Actor) -> int:
    found = scene.campaign.tallies.get(who.id)
    return found.attacks if found and found.clock == scene.clock else 0


def count_attack(scene: Scene, who: Actor, target: Actor, attack: Attack) -> None:
    so_far = tally(scene.campaign, who.id, scene.clock)
    weapon, distance = attack.weapon.name if attack.weapon else "", attack.distance
    aim = Aim(
        target.id, weapon, attack.unarmed, None if distance is None else float(distance), attack.burst, attack.nonlethal
    )
    _keep(scene, who, Tally(scene.clock, so_far.attacks + 1, so_far.defences, aim))


def count_defence(scene: Scene, who: Actor) -> None:
    so_far = tally(scene.campaign, who.id, scene.clock)
    _keep(scene, who, replace(so_far, defences=so_far.defences + 1))


def _keep(scene: Scene, who: Actor, counted: Tally) -> None:
    scene.change(tallies={**scene.campaign.tallies, who.id: counted})


def forget(scene: Scene, ids: Collection[int]) -> None:
    if not scene.campaign.tallies.keys().isdisjoint(ids):
        scene.change(tallies={id: each for id, each in scene.campaign.tallies.items() if id not in ids})


def attacks_per_turn(sheet: Character, weapon: Weapon | None) -> int:
    return min(max(stats.assumed(sheet, "attacks"), weapon.rate if weapon else 1), limits.ATTACKS)
