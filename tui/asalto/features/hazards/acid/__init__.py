"""Acid."""

from asalto.core.manifest import Manifest
from asalto.features.hazards.acid.texts import TEXTS

MANIFEST = Manifest(TEXTS, effects="acid")
