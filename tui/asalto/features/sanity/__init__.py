"""Sanity, madness and disorders."""

from asalto.core.manifest import Manifest
from asalto.core.settings import OFF, ON, Setting
from asalto.features.sanity import rules as sanity
from asalto.features.sanity.texts import TEXTS

MANIFEST = Manifest(
    TEXTS,
    effects="shaken mad disorder-due insane",
    fields=sanity.FIELDS,
    settings=(Setting("secret-sanity", "cordura-secreta", "off", "V4", (ON, OFF)),),
)
