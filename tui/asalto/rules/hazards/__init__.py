"""Otras fuentes de daño: the hazards, which serve both rulesets."""
