"""Disease."""

from asalto.core.manifest import Manifest
from asalto.features.hazards.disease import rules as disease
from asalto.features.hazards.disease.texts import TEXTS

MANIFEST = Manifest(TEXTS, effects=(disease.Infected, disease.Relief), sections={"disease": disease.DISEASES})
