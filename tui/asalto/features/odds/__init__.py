"""One character's fate if nobody helps."""

from asalto.core.manifest import Manifest
from asalto.features.odds.texts import TEXTS

MANIFEST = Manifest(TEXTS)
