"""Blows, healing and stunning."""

from asalto.core import fields, incapacity
from asalto.core.manifest import Manifest
from asalto.features.wounds.texts import TEXTS

MANIFEST = Manifest(
    TEXTS,
    fields=(fields.TEMP,),
    effects=(incapacity.KnockedOut, incapacity.Stunned, incapacity.Helpless, incapacity.Stable),
)
