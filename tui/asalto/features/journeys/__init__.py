"""Stores, rations, routes and the forecast."""

from asalto.core.manifest import Manifest
from asalto.core.settings import Setting
from asalto.features.journeys import rations, rules
from asalto.features.journeys.texts import TEXTS

MANIFEST = Manifest(
    TEXTS,
    effects="ration route pace flow",
    settings=(
        Setting("food-need", "comida-diaria", "1", "J3", other=rations.parse_need),
        Setting("water-need", "agua-diaria", "1", "J3", other=rations.parse_need),
        Setting("climate", "clima", "mild", "J5", (("mild", "templado"), ("hot", "caluroso"), ("desert", "desierto"))),
        Setting("march", "marcha", "08:00", "J12", other=rules.parse_hour),
    ),
    keys={"stores": "P", "ration": "v"},
)
