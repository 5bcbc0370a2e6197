"""What becomes of each of the party in view if nothing changes (J7): `wait … through`, played on a copy."""

from typing import NamedTuple

from msgspec.structs import replace

from asalto.core.ahead import Ahead, Watchful, bearing_on, only, troubles_of
from asalto.core.sides import party_in_view
from asalto.engine import Character, Checkpoint, World, agenda, limits, waiting

TROUBLES = ("dead", "unconscious", "dehydrated", "starving")  # gravest first
MOST_TICKS = 8_000  # a year for ten; for more, it looks less far ahead


class Prospect(NamedTuple):
    stages: list[tuple[int, frozenset[str]]]  # from each of these times on, in seconds from now, these troubles
    by_chance: int | None  # from this time on, dice or a missing value had a say

    def first(self, trouble: str) -> int | None:
        return next((time for time, troubles in self.stages if trouble in troubles), None)

    def firsts(self) -> dict[str, int | None]:
        return {trouble: self.first(trouble) for trouble in TROUBLES}

    def at(self, time: int) -> frozenset[str]:
        return next(troubles for since, troubles in reversed(self.stages) if since <= time)

    def coming(self) -> list[tuple[int, str]]:
        """When each trouble that they do not yet have begins, soonest first."""
        return sorted((time, trouble) for trouble, time in self.firsts().items() if time)

    def is_sure(self, time: int) -> bool:
        return self.by_chance is None or time < self.by_chance


class Forecast(NamedTuple):
    by_id: dict[int, Prospect]
    horizon: int  # how far ahead it looked, in seconds


def forecast(world: World, checkpoint: Checkpoint) -> Forecast:
    party = [sheet.id for sheet in party_in_view(world)]
    oracle = Watchful()
    scene = Ahead(replace(only(world, bearing_on(world, party)), fight=None)).scene(oracle=oracle)
    scene.routine = []
    sheets = {id: scene.cast[id] for id in party}
    stages = {id: [(0, _troubles(sheet))] for id, sheet in sheets.items()}
    by_chance: dict[int, int] = {}
    rounds = limits.ODDS_DURATION // world.round_length
    goal = waiting.Goal.after(scene.world, rounds)
    while rounds and sheets and scene.ticks < MOST_TICKS and agenda.quiet_rounds(scene) is not None:
        checkpoint()
        rounds -= waiting.step(scene, goal, rounds)
        time, guessed_for = scene.clock - world.clock, oracle.guessed_for
        for id, old in list(sheets.items()):
            if (sheet := scene.cast[id]) is old:
                continue
            sheets[id], troubles = sheet, _troubles(sheet)
            if sheet.name in guessed_for:
                by_chance.setdefault(id, time)
            if troubles != stages[id][-1][1]:
                stages[id].append((time, troubles))
            if sheet.dead:
                del sheets[id]
    horizon = scene.clock - world.clock if scene.ticks >= MOST_TICKS else limits.ODDS_DURATION
    return Forecast({id: Prospect(own, by_chance.get(id)) for id, own in stages.items()}, horizon)


def _troubles(sheet: Character) -> frozenset[str]:
    return frozenset(troubles_of(sheet).intersection(TROUBLES))
