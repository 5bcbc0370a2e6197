"""Aid, rest, hospital and surgery."""

from asalto.core.manifest import Manifest
from asalto.features.care.texts import TEXTS

MANIFEST = Manifest(TEXTS, effects="aid-tried treated surgery")
