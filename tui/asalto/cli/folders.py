"""Where the files are, and what is wrong with the GM's own."""

from asalto import paths
from asalto.cli.program import complain, translator
from asalto.session.own_files import problems
from asalto.storage.saves_folder import SavesFolder
from asalto.ui import keymap, themes


def show(saves: SavesFolder) -> None:
    places = {
        "saves": saves.root.absolute(),
        "hazards": paths.hazards(),
        "conditions": paths.conditions(),
        "weapons": paths.weapons(),
        "skills": paths.skills(),
        "tables": paths.tables(),
        "bestiary": paths.bestiary(),
        "encounters": paths.encounters(),
        "themes": paths.themes(),
        "keys": paths.keys(),
        "preferences": paths.preferences(),
        "shipped-data": paths.PACKAGE / "features",
        "shipped-themes": paths.shipped_themes(),
    }
    for name, place in places.items():
        print(f"{translator()(f'place.{name}'):<20}{place}")
    for problem in [*problems(), *themes.all_themes()[1], *keymap.Keymap().problems]:
        complain(problem)
