"""Waiting: many rounds, one by one, at a cost only for those in which something happens (T9)."""

from collections.abc import Collection

from msgspec.structs import replace

from asalto.engine import agenda, limits, turns
from asalto.engine.scene import Scene


def wait(scene: Scene, rounds: int, *, through: bool) -> int:
    """Passes the rounds, or stops early for the GM or at the limit. Returns how many are left."""
    alarms = _Alarms(scene)
    while rounds and not is_exhausted(scene):
        rounds -= skip_to_next_event(scene, rounds - 1)
        scene.interrupted = False
        pass_round(scene)
        rounds -= 1
        if not through and (alarms.raised() or scene.interrupted):
            break
    return rounds


def wait_for_news(scene: Scene) -> bool:
    """Passes rounds until something is logged. False if nothing ever would be."""
    logged = len(scene.events)
    while len(scene.events) == logged and not is_exhausted(scene):
        if (quiet := agenda.quiet_rounds(scene)) is None:
            return False
        agenda.skip_quiet_rounds(scene, quiet)
        agenda.move_clock(scene)
    return True


def is_exhausted(scene: Scene) -> bool:
    return scene.ticks >= limits.WAIT_TICKS or scene.turns >= limits.WAIT_TURNS


def skip_to_next_event(scene: Scene, at_most: int) -> int:
    """Passes the rounds in which nothing happens, and returns how many they were."""
    quiet = agenda.quiet_rounds(scene)
    rounds = at_most if quiet is None else min(quiet, at_most)
    if not rounds or (scene.fight and not turns.is_steady(scene)):
        return 0
    agenda.skip_quiet_rounds(scene, rounds)
    if scene.fight:
        scene.fight = replace(scene.fight, round=scene.fight.round + rounds)
    return rounds


def pass_round(scene: Scene) -> None:
    """In a fight, comes back to the same combatant, or to the next one that a turn stops at."""
    if not scene.fight:
        agenda.move_clock(scene)
        return
    anchor, goal, start = scene.fight.active, scene.fight.round + 1, scene.clock
    turns.next_turn(scene)
    while (fight := scene.fight) and not (
        fight.round > goal or (fight.round == goal and (anchor in fight.done or turns.nobody_to_stop_at(scene)))
    ):
        turns.next_turn(scene)
    if scene.clock == start:  # the fight ended before the round did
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
