"""Sanity, madness and disorders."""

from asalto.core.manifest import Manifest
from asalto.features.sanity import rules as sanity
from asalto.features.sanity.texts import TEXTS

MANIFEST = Manifest(TEXTS, effects=sanity.EFFECTS, fields=sanity.FIELDS)
