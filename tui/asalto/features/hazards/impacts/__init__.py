"""Falls, concussion and blasts."""

from asalto.core.manifest import Manifest
from asalto.features.hazards.impacts import rules as impacts
from asalto.features.hazards.impacts.texts import TEXTS

MANIFEST = Manifest(TEXTS, effects=(impacts.Concussed,), sections={"explosive": impacts.EXPLOSIVES})
