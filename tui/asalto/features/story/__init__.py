"""The GM's own account of the game."""

from asalto.core.manifest import Manifest
from asalto.features.story.texts import TEXTS

MANIFEST = Manifest(TEXTS, keys={"story": "n"})
