"""Every feature and game. Help and completion offer their commands in this order."""

from asalto.core.manifest import install

PACKAGES = (
    "features.turns",
    "features.autoplay",
    "features.clock",
    "features.wounds",
    "features.care",
    "features.hazards.fire",
    "features.hazards.breath",
    "features.hazards.impacts",
    "features.hazards.acid",
    "features.hazards.poison",
    "features.hazards.disease",
    "features.hazards.privation",
    "features.conditions",
    "features.magic",
    "features.sanity",
    "features.counters",
    "features.combat",
    "features.guns",
    "features.weapons",
    "features.checks",
    "features.odds",
    "features.cast",
    "features.creatures",
    "features.journeys",
    "features.lights",
    "features.story",
    "games.percentile",
    "games.endurance",
    "games.plain",
    "importers",
    "exporters",
    "features.encounters",
)
install(PACKAGES)
