"""Giving, changing and taking away weapons."""

from asalto.core.manifest import Manifest
from asalto.features.weapons.texts import TEXTS

MANIFEST = Manifest(TEXTS)
