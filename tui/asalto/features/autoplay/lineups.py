"""The same fight with more of some kind of foe, or fewer."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from asalto.core import cast, sheets
from asalto.core.condition import is_out_of_action
from asalto.core.sides import side_of
from asalto.engine import Character, Scene, turns
from asalto.engine.words import base_and_number


def kind_of(sheet: Character) -> str:
    """Copies of one name are one kind."""
    return base_and_number(sheet.name)[0]


def foes_by_kind(combatants: Iterable[Character]) -> dict[str, list[Character]]:
    kinds: dict[str, list[Character]] = {}
    for sheet in combatants:
        if side_of(sheet) == "foe" and not is_out_of_action(sheet):
            kinds.setdefault(kind_of(sheet), []).append(sheet)
    return kinds


def vary(scene: Scene, changes: Iterable[tuple[Sequence[Character], int]]) -> None:
    """So many more of each kind. Newcomers are unhurt copies of the last of it, and the last are the first to go."""
    for foes, change in changes:
        if change > 0:
            last = scene.cast[foes[-1].id]
            sheets.add(scene, replace(sheets.to_draft(last, unhurt=True), name=kind_of(last)), change)
        elif change < 0:
            cast.remove(scene, [scene.actor(sheet.id) for sheet in foes[change:]])
    turns.carry_on(scene)
