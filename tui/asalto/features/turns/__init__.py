"""Fights and turns."""

from asalto.core.manifest import Manifest
from asalto.features.turns.texts import TEXTS

MANIFEST = Manifest(TEXTS)
