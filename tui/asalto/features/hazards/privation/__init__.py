"""Hunger, thirst, cold, heat and the weather."""

from asalto.core.manifest import Manifest
from asalto.core.settings import Setting
from asalto.features.hazards.privation import rules as privation
from asalto.features.hazards.privation.texts import TEXTS

_HOW_SOON = (("tolerance", "tolerancia"), ("at-once", "inmediata"))
MANIFEST = Manifest(
    TEXTS,
    effects=(
        privation.Hunger,
        privation.Weakness,
        privation.Thirst,
        privation.Deprived,
        privation.Cold,
        privation.Heat,
        privation.Weather,
    ),
    settings=(Setting("privation", "privación", "tolerance", "H12", _HOW_SOON, reviews=True),),
)
