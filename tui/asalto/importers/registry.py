"""Every importer but those of rosters, which `formats` tries first. The first that recognises a source reads it."""

from asalto.importers import blocks, corrections
from asalto.importers.programs import (
    dholes_house,
    foundry_coc7,
    foundry_d100,
    foundry_delta_green,
    improved_initiative,
    obsidian,
)
from asalto.importers.source import Importer

IMPORTERS: list[Importer] = [
    corrections,
    foundry_d100,
    foundry_coc7,
    foundry_delta_green,
    dholes_house,
    improved_initiative,
    obsidian,
    blocks,
]
