"""Poison."""

from asalto.core.hazards import POISON
from asalto.core.manifest import Manifest
from asalto.features.hazards.poison import rules as poison
from asalto.features.hazards.poison.texts import TEXTS

MANIFEST = Manifest(TEXTS, effects=(poison.Poisoned,), sections={"poison": POISON})
