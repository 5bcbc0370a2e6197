"""Who is on which side (X1)."""

from asalto.engine import Character


def is_of_the_party(sheet: Character) -> bool:
    """X1: the PCs and their allies are one side."""
    return sheet.pc or sheet.ally
