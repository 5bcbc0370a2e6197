"""Ammunition and jams, on any sheet (G1, G4)."""

from typing import Any

from asalto.core import weapons
from asalto.core.condition import take_action
from asalto.engine import Actor, Message, Refusal, Scene, Weapon, say


def is_ready(weapon: Weapon) -> bool:
    return not weapon.jammed and weapon.ammo != 0


def reloadable(weapon: Weapon) -> int:
    """How many rounds could be put in."""
    room = (weapon.capacity or 0) - (weapon.ammo or 0)
    return room if weapon.spare is None else min(room, weapon.spare)


def can_be_fired(weapon: Weapon) -> bool:
    """Now, or once it has been made ready."""
    return weapon.ammo != 0 or reloadable(weapon) > 0


def make_ready(scene: Scene, who: Actor, weapon: Weapon) -> None:
    (unjam if weapon.jammed else reload)(scene, who, weapon)


def readying(weapon: Weapon) -> Message:
    return say("intent.unjams" if weapon.jammed else "intent.reloads", weapon=weapon.name)


def require_ready(who: Actor, weapon: Weapon, rounds: int) -> None:
    if weapon.jammed:
        raise Refusal("gun.is-jammed", who=who.name, weapon=weapon.name)
    if weapon.ammo == 0:
        raise Refusal("gun.is-empty" if reloadable(weapon) else "gun.no-spare", who=who.name, weapon=weapon.name)
    if weapon.burst and weapon.ammo is not None and rounds > weapon.ammo:
        raise Refusal("burst.too-long", who=who.name, weapon=weapon.name, rounds=rounds, ammo=weapon.ammo)


def fire(scene: Scene, who: Actor, target: Actor, weapon: Weapon, rounds: int, outcome: str, rule: str) -> None:
    """Logs how an attack came out. Hit or miss, it spends its rounds."""
    if weapon.ammo is not None:
        weapon = weapons.alter(who, weapon, ammo=weapon.ammo - rounds)
    if scene.logs:
        left: dict[str, Any] = {} if weapon.ammo is None else {"working": [say("working.ammo", ammo=rounds_in(weapon))]}
        scene.log(f"attack.{outcome}", who, rule=rule, target=target, **left)


def note_if_empty(scene: Scene, who: Actor, weapon: Weapon) -> None:
    if (now := weapons.named(who.sheet, weapon.name)) and not now.ammo:
        scene.log("gun.empty", who, rule="G1", weapon=weapon.name)


def jam(scene: Scene, who: Actor, weapon: Weapon) -> None:
    weapons.alter(who, weapon, jammed=True)
    scene.log("gun.jammed", who, rule="G4", weapon=weapon.name)


def reload(scene: Scene, who: Actor, weapon: Weapon, rounds: int | None = None) -> None:
    """Fills it, or puts in that many, as far as its room and its spare rounds go."""
    if weapon.ammo is None:
        raise Refusal("reload.uncounted", who=who.name, weapon=weapon.name)
    if not (most := reloadable(weapon)):
        raise Refusal("gun.no-spare" if weapon.spare == 0 else "reload.full", who=who.name, weapon=weapon.name)
    take_action(scene, who)
    rounds = min(most, rounds or most)
    spare = None if weapon.spare is None else weapon.spare - rounds
    weapon = weapons.alter(who, weapon, ammo=weapon.ammo + rounds, spare=spare)
    scene.log("gun.reloaded", who, rule="G1", weapon=weapon.name, rounds=rounds, ammo=rounds_in(weapon))


def count(scene: Scene, who: Actor, weapon: Weapon, rounds: int, *, relative: bool) -> None:
    """The GM's word: what is in it; rounds that are found, which are spare; or rounds gone, from the gun first."""
    if weapon.ammo is None:
        raise Refusal("reload.uncounted", who=who.name, weapon=weapon.name)
    ammo, spare = weapon.ammo, weapon.spare
    if not relative:
        ammo = rounds
    elif rounds >= 0 and spare is None:
        raise Refusal("ammo.no-limit", who=who.name, weapon=weapon.name, rounds=rounds)
    elif rounds >= 0:
        spare = (spare or 0) + rounds
    elif -rounds > ammo + (spare or 0):
        raise Refusal("ammo.lacking", who=who.name, weapon=weapon.name, ammo=rounds_in(weapon))
    else:
        ammo, spare = max(0, ammo + rounds), spare and spare + min(0, ammo + rounds)
    figures = {"ammo": f"{ammo}/{weapon.capacity}"} | ({} if spare is None else {"spare": str(spare)})
    checked = weapons.specified(weapon, figures)
    weapon = weapons.alter(who, weapon, ammo=checked.ammo, spare=checked.spare)
    scene.log("gun.counted", who, rule="G1", weapon=weapon.name, ammo=rounds_in(weapon))


def unjam(scene: Scene, who: Actor, weapon: Weapon) -> None:
    if not weapon.jammed:
        raise Refusal("unjam.clear", who=who.name, weapon=weapon.name)
    take_action(scene, who)
    weapons.alter(who, weapon, jammed=False)
    scene.log("gun.unjammed", who, rule="G4", weapon=weapon.name)


def rounds_in(weapon: Weapon) -> Message:
    key = "figure.ammo" if weapon.spare is None else "figure.ammo.spare"
    return say(key, ammo=weapon.ammo, capacity=weapon.capacity, spare=weapon.spare)
