"""Who goes before whom (T3)."""

from collections.abc import Mapping
from functools import partial
from sys import maxsize

from msgspec.structs import replace

from asalto.engine import World
from asalto.engine.actor import Actor
from asalto.engine.identity import replaced
from asalto.engine.scene import Referee, Scene
from asalto.engine.watch import Watch
from asalto.engine.world import Character, Fight, Seat

SortKey = tuple[int, tuple[int, ...]] | tuple[()]  # the lower goes first


def initiative(sheet: Character, fight: Fight, referee: Referee) -> int:
    seat = fight.seats[sheet.id]
    value = referee.initiative(sheet, seat.initiative)
    return value // 2 if seat.surprised and fight.round == 1 else value


def order(characters: Mapping[int, Character], fight: Fight, referee: Referee) -> list[int]:
    return list(_by_place({id: _place(fight, referee, characters[id]) for id in fight.seats}))


def is_in_the_same_order(before: World, after: World, referee: Referee) -> bool:
    """Only the sheets that have changed are read."""
    old, new = before.fight, after.fight
    if not (old and new and old.seats == new.seats and (old.round == 1) == (new.round == 1)):
        return False
    changed = (id for id in replaced(before.characters, after.characters) if id in new.seats)
    return all(
        _place(old, referee, before.characters[id]) == _place(new, referee, after.characters[id]) for id in changed
    )


def current_order(scene: Scene, fight: Fight) -> tuple[int, ...]:
    """The order, sorted again only when someone's place has changed."""
    known = scene.order_cache
    if not known or known[0] is not fight.seats or fight.round not in known[1]:
        surprise = any(seat.surprised for seat in fight.seats.values())
        rounds = range(maxsize) if not surprise else range(2) if fight.round == 1 else range(2, maxsize)
        places = Watch(scene.cast, partial(_place, fight, scene.referee), _by_place)
        known = scene.order_cache = fight.seats, rounds, places
    return known[2].current()


def goes_before(scene: Scene, fight: Fight, one: int, other: int) -> bool:
    return _place(fight, scene.referee, scene.cast[one]) < _place(fight, scene.referee, scene.cast[other])


def _place(fight: Fight, referee: Referee, sheet: Character) -> SortKey:
    """Empty for someone who is not in the fight."""
    seat = fight.seats.get(sheet.id)
    return () if seat is None else (-initiative(sheet, fight, referee), _rank(sheet, seat))


def _by_place(places: dict[int, SortKey]) -> tuple[int, ...]:
    return tuple(sorted(filter(places.__getitem__, places), key=places.__getitem__))


def seat_beside(scene: Scene, fight: Fight, who: Actor, other: Actor, *, before: bool) -> Seat:
    """A seat with the other's initiative, and nobody in between."""
    seat = fight.seats[other.id]
    latest = 1 + max((abs(step) for each in fight.seats.values() for step in each.rank), default=0)
    # Ranks end in 0, so a longer one sorts just to one side of it, and the latest move sorts nearest.
    side = (-1, latest, 0) if before else (1, -latest, 0)
    rank = _rank(other.sheet, seat)[:-1] + side
    unhurried = unhalved(other.sheet, seat, scene.referee) - scene.referee.initiative(who.sheet, 0)
    return replace(seat, initiative=unhurried, rank=rank)


def unhalved(sheet: Character, seat: Seat, referee: Referee) -> int:
    return referee.initiative(sheet, seat.initiative)


def _rank(sheet: Character, seat: Seat) -> tuple[int, ...]:
    return seat.rank or (0 if sheet.pc else 1, sheet.id, 0)
