"""Waiting: many rounds, one by one, at a cost only for those in which something happens (T9)."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from asalto.engine import agenda, limits, turns
from asalto.engine.scene import Scene
from asalto.engine.world import World


class Goal(NamedTuple):
    """Where a wait ends. It is fixed at the start, so that passing over someone on the way does not shift it."""

    time: int
    anchor: int | None  # whose turn it comes back to

    @classmethod
    def after(cls, world: World, rounds: int) -> "Goal":
        return cls(world.clock + rounds * world.round_length, world.fight.active if world.fight else None)


class Way:
    """How time is spent. A subclass does something as it passes."""

    is_over = False  # whatever time is left

    def step(self, scene: Scene, goal: Goal, rounds_left: int) -> int:
        return step(scene, goal, rounds_left)


def wait(scene: Scene, rounds: int, way: Way, *, through: bool) -> int:
    """Passes the rounds, or stops early for the GM or at the limit. Returns how many are left."""
    alarms, goal, asked = _Alarms(scene), Goal.after(scene.world, rounds), rounds
    while rounds and not (way.is_over or is_exhausted(scene)):
        scene.checkpoint(1 - rounds / asked)
        scene.interrupted = False
        rounds -= way.step(scene, goal, rounds)
        if not through and (alarms.raised() or scene.interrupted):
            break
    return rounds


def step(scene: Scene, goal: Goal, rounds_left: int) -> int:
    """Through the next round in which anything happens, or the last. Returns how many have passed."""
    passed = _skip_to_next_event(scene, rounds_left - 1) + 1
    _go_on(scene, goal.time - (rounds_left - passed) * scene.campaign.round_length, goal.anchor)
    return passed


def wait_for_news(scene: Scene) -> bool:
    """Passes rounds until something is logged. False if nothing ever would be."""
    logged = len(scene.events)
    while len(scene.events) == logged and not is_exhausted(scene):
        scene.checkpoint()
        if (quiet := agenda.quiet_rounds(scene)) is None:
            return False
        agenda.skip_quiet_rounds(scene, quiet)
        agenda.move_clock(scene)
    return True


def is_exhausted(scene: Scene) -> bool:
    return scene.ticks >= limits.WAIT_TICKS or scene.turns >= limits.WAIT_TURNS


def _skip_to_next_event(scene: Scene, at_most: int) -> int:
    """Passes the rounds in which nothing happens, and returns how many they were."""
    quiet = agenda.quiet_rounds(scene)
    rounds = at_most if quiet is None else min(quiet, at_most)
    if not rounds or (scene.fight and not turns.is_steady(scene)):
        return 0
    agenda.skip_quiet_rounds(scene, rounds)
    if scene.fight:
        scene.fight = replace(scene.fight, round=scene.fight.round + rounds)
    return rounds


def _go_on(scene: Scene, time: int, anchor: int | None) -> None:
    """To a time at most a round away and, in a fight, to the anchor's turn or the next one that is stopped at."""
    while (fight := scene.fight) and (
        scene.clock < time or (scene.clock == time and anchor not in fight.done and not turns.nobody_to_stop_at(scene))
    ):
        turns.next_turn(scene)
    if scene.clock < time:  # there is no fight, or it ended before the round did
        agenda.move_clock(scene)


class _Alarms:
    """Notices the states that stop a wait, as they are gained."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._sheets = dict(scene.cast)
        self._known = {id: scene.referee.alarms(sheet) for id, sheet in scene.cast.items()}

    def raised(self) -> bool:
        gained = False
        for id, sheet in self._scene.cast.items():
            if sheet is not self._sheets[id]:
                alarms: Collection[str] = self._scene.referee.alarms(sheet)
                gained |= any(alarm not in self._known[id] for alarm in alarms)
                self._sheets[id], self._known[id] = sheet, alarms
        return gained
