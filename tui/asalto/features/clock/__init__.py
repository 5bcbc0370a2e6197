"""Waiting, reminders, the date and the sky."""

from asalto.core.manifest import Manifest
from asalto.core.settings import OFF, Setting
from asalto.features.clock import sky
from asalto.features.clock.texts import TEXTS

MANIFEST = Manifest(TEXTS, settings=(Setting("latitude", "latitud", "off", "J2", (OFF,), sky.parse_latitude),))
