"""Asphyxia and drowning."""

from asalto.core.manifest import Manifest
from asalto.features.hazards.breath import rules as breath
from asalto.features.hazards.breath.texts import TEXTS

MANIFEST = Manifest(TEXTS, effects=(breath.Asphyxia, breath.Drowning))
