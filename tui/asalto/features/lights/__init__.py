"""Torches, candles and lamps."""

from asalto.core.manifest import Manifest
from asalto.features.lights.texts import TEXTS

MANIFEST = Manifest(TEXTS, effects="light", keys={"light": "l"})
