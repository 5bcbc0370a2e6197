"""Endurance, Will and 2D6 tests."""

from asalto.core.fields import CounterField, Gauge
from asalto.core.manifest import Manifest
from asalto.core.settings import OFF, ON, Setting, whole_number
from asalto.engine.durations import parse_duration
from asalto.games.endurance import will
from asalto.games.endurance.texts import TEXTS

MANIFEST = Manifest(
    TEXTS,
    effects="winded seriously-wounded bleeding fading period-of-rest",
    fields=(Gauge("endurance", "resistencia"), CounterField(will.WILL, "voluntad"), will.Absorbs("absorbs", "absorbe")),
    settings=(
        Setting("untrained", "sin-entrenar", "0", "E0", other=whole_number),
        Setting("offer-will", "ofrecer-voluntad", "on", "E0", (ON, OFF)),
        Setting("bleed", "sangrado", "once", "E4", (("once", "una-vez"),), parse_duration),
        Setting("npc-dying", "agonía-pnj", "10m", "E7", other=parse_duration),
    ),
    game=("endurance", "resistencia", "2d6"),
)
