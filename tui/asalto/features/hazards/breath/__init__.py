"""Asphyxia and drowning."""

from asalto.core.manifest import Manifest
from asalto.features.hazards.breath.texts import TEXTS

MANIFEST = Manifest(TEXTS, effects="asphyxia drowning")
