"""Who goes before whom (T3)."""

from collections.abc import Mapping

from msgspec.structs import replace

from asalto.engine.actor import Actor
from asalto.engine.scene import Referee, Scene
from asalto.engine.world import Character, Fight, Seat


def initiative(sheet: Character, fight: Fight, referee: Referee) -> int:
    seat = fight.seats[sheet.id]
    value = _unhalved(sheet, seat, referee)
    return value // 2 if seat.surprised and fight.round == 1 else value


def order(characters: Mapping[int, Character], fight: Fight, referee: Referee) -> list[int]:
    def place(id: int) -> tuple[int, tuple[int, ...]]:
        sheet = characters[id]
        return -initiative(sheet, fight, referee), _rank(sheet, fight.seats[id])

    return sorted(fight.seats, key=place)


def current_order(scene: Scene, fight: Fight) -> list[int]:
    """The order, sorted again only when something has changed."""
    state = (scene.cast.changes, fight.seats, fight.round == 1)
    if scene.order_cache[0] != state:
        scene.order_cache = state, order(scene.cast, fight, scene.referee)
    return scene.order_cache[1]


def seat_beside(scene: Scene, fight: Fight, other: Actor, *, before: bool) -> Seat:
    """A seat with the other's initiative, and nobody in between."""
    seat = fight.seats[other.id]
    latest = 1 + max((abs(step) for each in fight.seats.values() for step in each.rank), default=0)
    # Ranks end in 0, so a longer one sorts just to one side of it, and the latest move sorts nearest.
    side = (-1, latest, 0) if before else (1, -latest, 0)
    rank = _rank(other.sheet, seat)[:-1] + side
    return replace(seat, initiative=_unhalved(other.sheet, seat, scene.referee), rank=rank)


def _unhalved(sheet: Character, seat: Seat, referee: Referee) -> int:
    return referee.initiative(sheet) if seat.initiative is None else seat.initiative


def _rank(sheet: Character, seat: Seat) -> tuple[int, ...]:
    return seat.rank or (int(not sheet.pc), sheet.id, 0)
