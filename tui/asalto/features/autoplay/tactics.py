"""What someone whose turn plays itself would do, and to whom (X2)."""

from collections.abc import Callable

from msgspec import Struct

from asalto.core import tallies
from asalto.core.condition import can_act, is_out_of_action
from asalto.core.game import Attack, game_of
from asalto.core.sides import is_of_the_party, side_of
from asalto.engine import Actor, Character, Scene, Weapon, turns
from asalto.engine.watch import Watch
from asalto.engine.world import per_sheet
from asalto.features.guns import rules as guns


class Sides(Struct):
    """Those who are in the fight and in action, in the order added."""

    party: list[Actor]
    foes: list[Actor]

    def against(self, sheet: Character) -> list[Actor]:
        return self.foes if is_of_the_party(sheet) else [] if sheet.neutral else self.party


def watch_sides(scene: Scene, *, hidden_too: bool = False) -> Callable[[], Sides]:
    """Gives the sides as they stand whenever it is called, for as long as nobody joins, leaves or changes sides."""
    party, foes = (_side(scene, party=each, hidden_too=hidden_too) for each in (True, False))

    def in_action(out: dict[int, bool]) -> Sides:
        return Sides([who for who in party if not out[who.id]], [who for who in foes if not out[who.id]])

    return Watch(scene.cast, is_out_of_action, in_action).current


def foes_of(scene: Scene, sheet: Character) -> list[Actor]:
    """One of the sides, for when it is wanted only once."""
    others = () if side_of(sheet) == "neutral" else _side(scene, party=not is_of_the_party(sheet))
    return [who for who in others if not is_out_of_action(who.sheet)]


def _side(scene: Scene, *, party: bool, hidden_too: bool = False) -> list[Actor]:
    seats = turns.running(scene).seats
    sheets = [scene.cast[id] for id in sorted(seats) if side_of(scene.cast[id]) == ("party" if party else "foe")]
    return [scene.actor(each.id) for each in sheets if (hidden_too or not each.hidden)]


def weakest(foes: list[Actor]) -> Actor:
    return min(foes, key=lambda foe: foe.sheet.hp)


class Plan(Struct, frozen=True):
    """An attack and how many a turn holds; or else a gun to make ready; or else neither."""

    attack: Attack | None = None
    times: int = 0
    to_ready: Weapon | None = None


@per_sheet
def plan_of(sheet: Character) -> Plan:
    ruleset = game_of(sheet)
    if not ruleset.attacks.can_attack or not can_act(sheet) or any(each.bars_attacks for each in sheet.effects):
        return Plan()
    ranked = _ranked(sheet)
    for weapon in ranked or (None,):
        if not weapon or guns.is_ready(weapon):
            return Plan(Attack(weapon, defence=ruleset.attacks.usual_defence), tallies.attacks_per_turn(sheet, weapon))
    return Plan(to_ready=ranked[0])


def _ranked(sheet: Character) -> list[Weapon]:
    """Those that are ready or can be made so, the best first."""
    weapons = list(filter(guns.can_be_fired, sheet.weapons))
    if len(weapons) > 1:
        weapons.sort(key=lambda weapon: -game_of(sheet).attacks.expected_damage(sheet, weapon))
    return weapons


def repertoire(sheet: Character) -> list[Weapon | None]:
    """Every weapon that the sheet could come to attack with, as guns empty and jam. None is unarmed."""
    if plan_of(sheet) == Plan():
        return []
    ranked = _ranked(sheet)
    for number, weapon in enumerate(ranked, 1):
        if weapon.ammo is None and weapon.jams is None and guns.is_ready(weapon):
            return [*ranked[:number]]
    return [*ranked, None] if all(weapon.spare is not None for weapon in ranked) else [*ranked]
