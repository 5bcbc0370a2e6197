"""Attacks and holds."""

from asalto.core.manifest import Manifest
from asalto.features.combat.texts import TEXTS

MANIFEST = Manifest(TEXTS, effects="holding")
