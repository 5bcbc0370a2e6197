"""Fire, and burning clothes."""

from asalto.core.manifest import Manifest
from asalto.features.hazards.fire.texts import TEXTS

MANIFEST = Manifest(TEXTS, effects="fire")
