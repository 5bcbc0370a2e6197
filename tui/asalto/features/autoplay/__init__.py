"""Turns that play themselves, and fights that are simulated."""

from asalto.core.manifest import Manifest
from asalto.features.autoplay.texts import TEXTS

MANIFEST = Manifest(TEXTS)
