"""What the list has a row for: the place in view, and one folded line for each group of the others."""

from collections.abc import Collection, Sequence

from asalto.core.places import stocked_places
from asalto.engine import Character, World
from asalto.engine.identity import replaced
from asalto.ui.toolkit.lines import Line

AWAY, DEAD = "\0away", "\0dead"  # no place can be called these


class Fold:
    """Its `id` is below 0, so that the cursor can rest on it as on a character."""

    def __init__(self, id: int, name: str) -> None:
        self.id, self.name = id, name
        self.sheets: list[Character] = []
        self.is_open = False
        self.drawn: tuple[object, Line] | None = None  # what its line was about, and the line


class Listing:
    def __init__(self) -> None:
        self._by_name: dict[str, Fold] = {}
        self.folds: dict[int, Fold] = {}
        self.here: list[int] = []  # who is in view, and not in the fight

    def sort_out(self, world: World, before: World | None) -> None:
        if before and _only_combatants_differ(before, world):
            return
        seats, view = world.fight.seats if world.fight else (), world.view
        groups: dict[str, list[Character]] = {view: []}
        for sheet in world.characters.values():
            if sheet.id not in seats:
                name = DEAD if sheet.dead and not sheet.pc else AWAY if sheet.offstage else sheet.place
                groups.setdefault(name, []).append(sheet)
        self.here = [sheet.id for sheet in sorted(groups.pop(view), key=lambda sheet: not sheet.pc)]
        for place in stocked_places(world):
            groups |= {} if place in groups or place == view else {place: []}
        with_a_pc = {sheet.where for sheet in world.characters.values() if sheet.pc}
        self.folds = {}
        for name in sorted(groups, key=lambda name: (name == DEAD, name == AWAY, name not in with_a_pc)):
            fold = self._by_name.get(name) or self._by_name.setdefault(name, Fold(-1 - len(self._by_name), name))
            fold.sheets, self.folds[fold.id] = groups[name], fold

    def rows(self, fighting: Sequence[int], wanted: Collection[int]) -> list[int]:
        """Those who are `wanted`, being selected or marked, show under their line even while it is closed."""
        rows = [*fighting, *self.here]
        is_any_folded = any(id > 0 for id in {*wanted}.difference(rows))
        for fold in self.folds.values():
            rows.append(fold.id)
            if fold.is_open or is_any_folded:
                rows += [sheet.id for sheet in fold.sheets if fold.is_open or sheet.id in wanted]
        return rows


def _only_combatants_differ(before: World, after: World) -> bool:
    """As after most keys in a fight, when sorting out a large cast again would be a tenth of the key's time."""
    old, new = before.fight, after.fight
    if not (old and new and old.seats == new.seats and len(before.characters) == len(after.characters)):
        return False
    same_places = (before.view, before.stores_elsewhere, before.caches) == (
        after.view,
        after.stores_elsewhere,
        after.caches,
    )
    return same_places and all(id in new.seats for id in replaced(before.characters, after.characters))
