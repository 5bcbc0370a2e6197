"""Torches, candles and lamps."""

from asalto.core.manifest import Manifest
from asalto.features.lights import rules as lights
from asalto.features.lights.texts import TEXTS

MANIFEST = Manifest(TEXTS, effects=(lights.Light,), sections={"light": lights.KINDS}, keys={"light": "l"})
