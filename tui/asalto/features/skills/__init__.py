"""Opposed skills, and experience."""

from asalto.core.manifest import Manifest
from asalto.features.skills.texts import TEXTS

MANIFEST = Manifest(TEXTS, effects="ticked")
