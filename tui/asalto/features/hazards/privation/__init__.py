"""Hunger, thirst, cold, heat and the weather."""

from asalto.core.manifest import Manifest
from asalto.core.settings import Setting
from asalto.features.hazards.privation.texts import TEXTS

_HOW_SOON = (("tolerance", "tolerancia"), ("at-once", "inmediata"))
MANIFEST = Manifest(
    TEXTS,
    effects="hunger weakness thirst deprived cold heat weather carryover spell",
    settings=(Setting("privation", "privación", "tolerance", "H12", _HOW_SOON, reviews=True),),
)
