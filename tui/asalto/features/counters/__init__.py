"""Counters, the rules' and the GM's own."""

from asalto.core.manifest import Manifest
from asalto.features.counters import rules as counters
from asalto.features.counters.texts import TEXTS

MANIFEST = Manifest(TEXTS, effects="regaining", fields=(counters.OWN_COUNTERS,), keys={"spend": "M"})
