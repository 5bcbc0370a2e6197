"""Who is on which side (X1, V3)."""

from asalto.engine import Character, World


def is_of_the_party(sheet: Character) -> bool:
    """X1: the PCs and their allies are one side."""
    return sheet.pc or sheet.ally


def side_of(sheet: Character) -> str:
    return "party" if is_of_the_party(sheet) else "neutral" if sheet.neutral else "foe"


def is_looked_after(sheet: Character) -> bool:
    """V3: whether their troubles stop a wait."""
    return sheet.pc or (sheet.ally and not sheet.offstage)


def party_in_view(world: World) -> list[Character]:
    sheets = world.characters.values()
    return [each for each in sheets if is_of_the_party(each) and not each.dead and each.where == world.view]
