"""Tables to roll on."""

from asalto.core.manifest import Manifest
from asalto.features.tables.texts import TEXTS

MANIFEST = Manifest(TEXTS)
