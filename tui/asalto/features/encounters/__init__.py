"""Prepared encounters."""

from asalto.core.manifest import Manifest
from asalto.features.encounters.texts import TEXTS

MANIFEST = Manifest(TEXTS)
