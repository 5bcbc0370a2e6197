"""Aid, rest, hospital and surgery."""

from asalto.core.manifest import Manifest
from asalto.features.care import rules as care
from asalto.features.care.texts import TEXTS

MANIFEST = Manifest(TEXTS, effects=(care.AidTried, care.Treated, care.Surgery))
