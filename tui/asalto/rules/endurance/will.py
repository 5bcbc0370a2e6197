"""Quedarse sin Voluntad (E6, E8)."""

from asalto.engine.actor import Actor
from asalto.engine.messages import Refusal
from asalto.engine.scene import Scene
from asalto.rules.core import stats
from asalto.rules.core.incapacity import stun

BASE_POOL = 8  # S2: Endurance is this plus Athletics, and Will this plus Conviction


def require_endurance(who: Actor, word: str) -> None:
    if not stats.is_endurance(who.sheet):
        raise Refusal("only-endurance", word=word, who=who.name)


def will_left(scene: Scene, who: Actor) -> int:
    """A sheet with no Will gets it from Conviction, when first needed."""
    require_endurance(who, "will")
    if who.sheet.will is None:
        will = BASE_POOL + stats.value(scene, who, "conviction")
        who.change(will=will, max_will=will)
    return who.sheet.will or 0


def spend(scene: Scene, who: Actor, points: int, rule: str = "E8") -> None:
    if points > (left := will_left(scene, who)):
        raise Refusal("will.lacking", who=who.name, points=points, will=left)
    _lower(scene, who, points, "will.spent", rule)


def drain(scene: Scene, who: Actor, points: int) -> None:
    """A loss when already at 0 stuns for as many turns; one that only reaches 0 does not."""
    if will_left(scene, who) == 0 and points > 0:
        stun(scene, who, points)
    else:
        _lower(scene, who, max(0, points), "will.lost", "E8")


def regain(scene: Scene, who: Actor, points: int) -> None:
    before = will_left(scene, who)
    will = min(before + max(0, points), who.sheet.max_will or 0)
    who.change(will=will)
    scene.log("will.regained", who, rule="E8", points=will - before, before=before, will=will)


def pay_for_action(scene: Scene, who: Actor) -> None:
    """E6: below 0 Endurance, each of a PC's actions costs a point of Will."""
    if who.pc and who.hp < 0:
        if will_left(scene, who) == 0:
            raise Refusal("will.none-to-act", who=who.name)
        spend(scene, who, 1, "E6")


def _lower(scene: Scene, who: Actor, points: int, key: str, rule: str) -> None:
    before = will_left(scene, who)
    will = max(0, before - points)
    who.change(will=will)
    scene.log(key, who, rule=rule, points=points, before=before, will=will)
    if will == 0 < before:
        scene.log("will.gone", who, rule="E8")
