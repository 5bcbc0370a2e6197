"""Disease."""

from asalto.core.manifest import Manifest
from asalto.features.hazards.disease.texts import TEXTS

MANIFEST = Manifest(TEXTS, effects="infected relief")
