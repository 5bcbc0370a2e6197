"""The traits of creatures."""

from asalto.core.manifest import Manifest
from asalto.features.creatures import rules as creatures, sides
from asalto.features.creatures.texts import TEXTS

MANIFEST = Manifest(TEXTS, effects="regeneration", fields=(*creatures.FIELDS, *sides.FIELDS))
