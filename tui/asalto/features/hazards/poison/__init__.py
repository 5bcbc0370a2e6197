"""Poison."""

from asalto.core.manifest import Manifest
from asalto.features.hazards.poison.texts import TEXTS

MANIFEST = Manifest(TEXTS, effects="poisoned")
