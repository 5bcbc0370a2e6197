"""The GM's own conditions, and ending any effect."""

from asalto.core.manifest import Manifest
from asalto.features.conditions.texts import TEXTS

MANIFEST = Manifest(TEXTS, effects="tag unconscious-tag")
