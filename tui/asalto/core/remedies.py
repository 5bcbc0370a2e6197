"""The commands that a status may name as its help."""

from typing import Any

from asalto.engine import Dice, Effect, Status, say
from asalto.engine.effects import Remedy

AID = Remedy("aid")
DISORDER = Remedy("disorder")
DRINK = Remedy("drink")
EAT = Remedy("eat")
HEAL = Remedy("heal")
HOSPITAL = Remedy("hospital")
INJURY = Remedy("injury")
RELIEVE = Remedy("relieve")


def stop(effect: str) -> Remedy:
    return Remedy("stop", effect)


def each_turn(effect: Effect, dice: Dice, rule: str, ended_by: str, **fields: Any) -> Status:
    """The status of what takes its dice each turn, until it is stopped."""
    usual = effect.status(say("next.loses", dice=str(dice)), rule, "danger", remedy=stop(ended_by))
    return usual._replace(each_turn=True, worst=dice.highest, **fields)
