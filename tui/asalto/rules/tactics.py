"""What someone whose turn plays itself would do, and to whom (X2)."""

from collections.abc import Callable
from itertools import filterfalse

from msgspec import Struct

from asalto.engine import turns
from asalto.engine.actor import Actor, Watch
from asalto.engine.scene import Scene
from asalto.engine.world import Character, Weapon, per_sheet
from asalto.rules.core import guns, tallies
from asalto.rules.core.condition import can_act, is_out_of_action
from asalto.rules.core.ruleset import Attack, ruleset_of
from asalto.rules.hazards.impacts import Concussed
from asalto.rules.sides import is_of_the_party


class Sides(Struct):
    """Those who are in the fight and in action, in the order added."""

    party: list[Actor]
    foes: list[Actor]

    def against(self, sheet: Character) -> list[Actor]:
        return self.foes if is_of_the_party(sheet) else self.party


def watch_sides(scene: Scene, *, hidden_too: bool = False) -> Callable[[], Sides]:
    """Gives the sides as they stand whenever it is called, for as long as nobody joins, leaves or changes sides."""
    party, foes = (_side(scene, party=each, hidden_too=hidden_too) for each in (True, False))

    def in_action(out: dict[int, bool]) -> Sides:
        return Sides([who for who in party if not out[who.id]], [who for who in foes if not out[who.id]])

    return Watch(scene.cast, is_out_of_action, in_action).current


def foes_of(scene: Scene, sheet: Character) -> list[Actor]:
    """One of the sides, for when it is wanted only once."""
    return [who for who in _side(scene, party=not is_of_the_party(sheet)) if not is_out_of_action(who.sheet)]


def _side(scene: Scene, *, party: bool, hidden_too: bool = False) -> list[Actor]:
    seats = turns.running(scene).seats
    sheets = (filter if party else filterfalse)(is_of_the_party, scene.cast.values())
    return [scene.actor(each.id) for each in sheets if each.id in seats and (hidden_too or not each.hidden)]


def weakest(foes: list[Actor]) -> Actor:
    return min(foes, key=lambda foe: foe.sheet.hp)


class Plan(Struct, frozen=True):
    """An attack and how many a turn holds; or else a gun to make ready; or else neither."""

    attack: Attack | None = None
    times: int = 0
    to_ready: Weapon | None = None


@per_sheet
def plan_of(sheet: Character) -> Plan:
    ruleset = ruleset_of(sheet)
    if not ruleset.can_attack or not can_act(sheet) or sheet.find(Concussed):
        return Plan()
    ranked = _ranked(sheet)
    for weapon in ranked or (None,):
        if not weapon or guns.is_ready(weapon):
            return Plan(Attack(weapon, defence=ruleset.usual_defence), tallies.attacks_per_turn(sheet, weapon))
    return Plan(to_ready=ranked[0])


def _ranked(sheet: Character) -> list[Weapon]:
    """Those that are ready or can be made so, the best first."""
    weapons = [weapon for weapon in sheet.weapons if weapon.ammo != 0 or guns.reloadable(weapon)]
    if len(weapons) > 1:
        weapons.sort(key=lambda weapon: -ruleset_of(sheet).expected_damage(sheet, weapon))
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
