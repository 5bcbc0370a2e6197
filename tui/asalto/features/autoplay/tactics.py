"""What someone whose turn plays itself would do, and to whom (X2, B5)."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from msgspec import Struct

from asalto.core import tallies, weapons
from asalto.core.condition import can_act, is_out_of_action
from asalto.core.game import Attack, game_of
from asalto.core.sides import is_of_the_party, side_of
from asalto.engine import Actor, Character, Scene, Weapon, turns
from asalto.engine.watch import Watch
from asalto.engine.world import per_sheet
from asalto.features.combat import holds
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


def grudge(scene: Scene, who: Actor, foes: list[Actor]) -> Actor | None:
    """Whom they go for, unless a die is to pick."""
    sheet = who.sheet
    if sheet.targets_weakest:
        return min(foes, key=lambda foe: foe.sheet.hp)
    if "random" in sheet.marks or not (tally := scene.tallies.get(who.id)):
        return None
    if scene.fight and tally.answers_in == scene.fight.round:
        for id in reversed(tally.provokers):
            if id in scene.cast and (foe := scene.actor(id)) in foes:
                return foe
    return foe if tally.quarry in scene.cast and (foe := scene.actor(tally.quarry)) in foes else None


def distance(scene: Scene, who: Actor, target: Actor) -> float | None:
    return tally.apart.get(target.id) if (tally := scene.tallies.get(who.id)) else None


class Plan(Struct, frozen=True):
    """An attack and how many a turn holds; or else a gun to make ready, or a hold to break; or else nothing."""

    attack: Attack | None = None
    times: int = 0
    to_ready: Weapon | None = None
    escapes: bool = False


@per_sheet
def plan_of(sheet: Character) -> Plan:
    if not game_of(sheet).attacks.can_attack or not can_act(sheet):
        return Plan()
    if any(each.bars_attacks for each in sheet.effects):
        return Plan(escapes=holds.hold_on(sheet) is not None)
    return _with_the_best_of(sheet, [*_ranked(sheet)] or [None], None)


def plan_at(sheet: Character, metres: float) -> Plan | None:
    """None if nothing reaches."""
    reaching: list[Weapon | None] = [each for each in _ranked(sheet) if each and weapons.reaches(each, metres)]
    told = Fraction(str(metres)) if "distance" in game_of(sheet).options else None
    return _with_the_best_of(sheet, reaching, told) if reaching else None


def _with_the_best_of(sheet: Character, ranked: Sequence[Weapon | None], distance: Fraction | None) -> Plan:
    for weapon in ranked:
        if not weapon or guns.is_ready(weapon):
            rules = game_of(sheet).attacks
            times = rules.per_turn(sheet, weapon, tallies.attacks_per_turn(sheet, weapon))
            return Plan(Attack(weapon, defence=rules.usual_defence, distance=distance), times) if times else Plan()
    return Plan(to_ready=ranked[0])


def _ranked(sheet: Character) -> list[Weapon]:
    """Those that are ready or can be made so, the best first."""
    usable = list(filter(guns.can_be_fired, sheet.weapons))
    if len(usable) > 1:
        usable.sort(key=lambda weapon: -game_of(sheet).attacks.expected_damage(sheet, weapon))
    return usable


def repertoire(sheet: Character) -> list[Weapon | None]:
    """Every weapon that the sheet could come to attack with, as guns empty and jam. None is unarmed."""
    if plan_of(sheet) == Plan():
        return []
    ranked = _ranked(sheet)
    for number, weapon in enumerate(ranked, 1):
        if weapon.ammo is None and weapon.jams is None and guns.is_ready(weapon):
            return [*ranked[:number]]
    return [*ranked, None] if all(weapon.spare is not None for weapon in ranked) else [*ranked]
