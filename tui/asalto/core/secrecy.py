"""Sheets and chances as the players would have them, who know of nothing secret.

They are shown that chance, and not none, since a chance that went missing would itself tell of a secret.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from asalto.engine import Actor, Audience, Character, Scene, Status
from asalto.engine.actor import Cast

T = TypeVar("T")


def is_public(status: Status, sheet: Character) -> bool:
    return status.audience is Audience.TABLE or (status.audience is Audience.PARTY and sheet.pc)


def overt(sheet: Character) -> Character:
    """Without the penalties of whatever the players cannot see."""
    effects = tuple(
        effect.as_seen()
        for effect in sheet.effects
        if not effect.penalties(sheet) or any(is_public(status, sheet) for status in effect.statuses(sheet))
    )
    return sheet if effects == sheet.effects else replace(sheet, effects=effects)


def both_ways(scene: Scene, reckon: Callable[..., T], *involved: Actor) -> tuple[T, T]:
    """What follows from these characters: in truth, and as the players would work it out."""
    true = reckon(*involved)
    if not scene.logs or not any(who.sheet.effects for who in involved):
        return true, true
    seen = Cast({})
    for who in involved:
        seen[who.id] = overt(who.sheet) if scene.is_in_sight(who.sheet) else replace(who.sheet, effects=())
    return true, reckon(*(Actor(seen, who.id) for who in involved))


def told_instead(argument: str, true: int, seen: int) -> dict[str, Any]:
    """For `Scene.log`: the figure that the players read in place of the true one."""
    return {} if seen == true else {"overt": {argument: seen}}
