"""Ammunition and jams."""

from asalto.core.manifest import Manifest
from asalto.features.guns.texts import TEXTS

MANIFEST = Manifest(TEXTS, keys={"reload": "R"})
