"""Adding characters, and editing their sheets."""

from asalto.core.manifest import Manifest
from asalto.features.cast.texts import TEXTS

MANIFEST = Manifest(TEXTS)
