"""The commands that a status may name as its help."""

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
