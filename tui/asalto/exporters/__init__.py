"""Journals, rosters and whole campaigns on their way out to files."""

from asalto.core.manifest import Manifest
from asalto.exporters.texts import TEXTS

MANIFEST = Manifest(TEXTS)
