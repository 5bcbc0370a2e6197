"""Characters on their way in from files: a module or package for each format."""

from asalto.core.manifest import Manifest
from asalto.importers.texts import TEXTS

MANIFEST = Manifest(TEXTS)
