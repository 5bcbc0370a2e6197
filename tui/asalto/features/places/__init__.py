"""Places, and the things that characters carry."""

from asalto.core.manifest import Manifest
from asalto.features.places.fields import FIELDS
from asalto.features.places.texts import TEXTS

MANIFEST = Manifest(TEXTS, fields=FIELDS, keys={"give": "H"})
