"""Falls, concussion and blasts."""

from asalto.core.manifest import Manifest
from asalto.features.hazards.impacts.texts import TEXTS

MANIFEST = Manifest(TEXTS, effects="concussed")
