"""Rolls and checks."""

from asalto.core.manifest import Manifest
from asalto.features.checks.texts import TEXTS

MANIFEST = Manifest(TEXTS)
