"""Blows, healing and stunning."""

from asalto.core import fields
from asalto.core.manifest import Manifest
from asalto.features.wounds.texts import TEXTS

MANIFEST = Manifest(
    TEXTS,
    fields=(fields.TEMP,),
    effects="knocked-out stunned helpless stable",
)
