"""What the checks of every game have in common."""

from asalto.core import stats
from asalto.core.counters import COUNTERS, counter_named
from asalto.core.settings import setting
from asalto.engine import Actor, Character, Scene


def rolled_by_player(scene: Scene, who: Actor) -> bool:
    """Whether the last attempt was surely the player's. Under `dice typed` it may have been the GM's, in secret."""
    return who.pc and scene.attempt_typed and setting(scene.campaign, "dice") == "players"


def is_counter(sheet: Character, stat: str) -> bool:
    return stat in sheet.counters or (stat in COUNTERS and stat not in sheet.stats)


def rating(scene: Scene, who: Actor, stat: str) -> int:
    """A stat after its penalties, or a counter as it stands (C1)."""
    return counter_named(stat).left(scene, who) if is_counter(who.sheet, stat) else stats.value(scene, who, stat)
