"""What each combatant has done this round, the attack that they last made, and whom they face (K4, N6, B5)."""

from collections.abc import Collection

from msgspec.structs import replace

from asalto.core import stats
from asalto.core.game import Attack
from asalto.engine import Actor, Character, Scene, Weapon, World, limits
from asalto.engine.world import Aim, Tally

_NOTHING = Tally()


def tally(at: World | Scene, id: int) -> Tally:
    """The clock stands still within a round, so counts from any other time are an earlier round's."""
    found = at.tallies.get(id, _NOTHING)
    return found if found.clock == at.clock else replace(found, clock=at.clock, attacks=0, defences=0, bursts=0)


def defences_made(scene: Scene, id: int) -> int:
    return found.defences if (found := scene.tallies.get(id)) and found.clock == scene.clock else 0


def count_attack(scene: Scene, who: Actor, target: Actor, attack: Attack) -> None:
    """The target's grudge is kept with it."""
    kept, clock = scene.tallies, scene.clock
    own, distance = kept.get(who.id, _NOTHING), None if attack.distance is None else float(attack.distance)
    attacks, defences, bursts = (own.attacks, own.defences, own.bursts) if own.clock == clock else (0, 0, 0)
    aim = None
    if scene.logs:  # only a line repeats an attack
        weapon = attack.weapon.name if attack.weapon else ""
        aim = Aim(target.id, weapon, attack.unarmed, distance, attack.burst, attack.nonlethal)
    bursts += attack.burst > 0
    kept[who.id] = Tally(clock, attacks + 1, defences, aim, bursts, target.id, own.provokers, own.answers_in, own.apart)
    if fight := scene.fight:
        other, round = kept.get(target.id, _NOTHING), fight.round + (target.id in fight.done)
        earlier = other.provokers if other.answers_in == round else ()
        kept[target.id] = replace(other, provokers=earlier + (who.id,), answers_in=round)  # noqa: RUF005
    if distance is not None or own.apart:
        _set_apart(scene, who, target, distance)


def close_in(scene: Scene, who: Actor, target: Actor) -> None:
    """B5: it ends the distance for both, and for an attack that either repeats."""
    _set_apart(scene, who, target, None)
    scene.tallies[who.id] = replace(scene.tallies[who.id], quarry=target.id)
    for one, other in ((who, target), (target, who)):
        if (last := scene.tallies[one.id].last) and last.target == other.id:
            scene.tallies[one.id] = replace(scene.tallies[one.id], last=replace(last, distance=None))


def _set_apart(scene: Scene, who: Actor, target: Actor, distance: float | None) -> None:
    for one, other in ((who.id, target.id), (target.id, who.id)):
        kept = scene.tallies.get(one, _NOTHING)
        apart = {id: metres for id, metres in (kept.apart | {other: distance}).items() if metres is not None}
        scene.tallies[one] = replace(kept, apart=apart)


def count_defence(scene: Scene, who: Actor) -> None:
    so_far = tally(scene, who.id)
    scene.tallies[who.id] = replace(so_far, defences=so_far.defences + 1)


def forget(scene: Scene, ids: Collection[int]) -> None:
    scene.tallies = {id: each for id, each in scene.tallies.items() if id not in ids}


def attacks_per_turn(sheet: Character, weapon: Weapon | None) -> int:
    return min(max(stats.assumed(sheet, "attacks"), weapon.rate if weapon else 1), limits.ATTACKS)
