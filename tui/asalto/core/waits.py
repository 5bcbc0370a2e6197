"""Letting time pass (T9)."""

from asalto.core import summary
from asalto.core.condition import conditions
from asalto.core.sides import is_looked_after
from asalto.engine import Duration, Refusal, Scene, World, calendar, limits, waiting


def refuse_a_flood(scene: Scene, seconds: int) -> None:
    """Before a wait that nothing will stop."""
    end = scene.clock + seconds
    times = {each: (end - each.due) // each.every + 1 for each in scene.campaign.reminders if each.every}
    if (total := sum(max(0, count) for count in times.values())) > limits.WAIT_TICKS:
        worst = max(times, key=times.__getitem__)
        raise Refusal("reminder.flood", text=worst.text, times=total, limit=limits.WAIT_TICKS)


CANNOT_WAIT = frozenset(("dying", "bleeding"))


def wait(scene: Scene, duration: Duration | None, *, through: bool = False) -> None:
    before = scene.world
    if before.wait_left and duration is not None:
        scene.log("wait.dropped", rule="T9", now=before.now + before.wait_left)
    scene.routine = []
    left = pass_time(scene, duration, through=through)
    summary.tell_routine(scene, scene.routine)
    scene.routine = None
    scene.change(wait_left=left)
    scene.log("waited", rule="T9", time=scene.clock - before.clock, now=scene.clock + before.clock_offset)
    summary.summarise(scene, before)
    if left and waiting.is_exhausted(scene):
        scene.log("wait.limit", rule="T9", time=left, limit=limits.WAIT_TICKS)
    elif left:
        scene.log("wait.stopped.fight" if scene.fight else "wait.stopped", rule="T9", time=left)


def pass_time(scene: Scene, duration: Duration | None, *, through: bool) -> int:
    """Returns the seconds that are left, if it stops early.

    With no duration it finishes a wait that stopped early, or goes on to the next thing to be logged.
    """
    if duration is None and scene.fight:
        raise Refusal("wait.in-fight")
    for sheet in () if through else scene.cast.values():
        if is_looked_after(sheet) and (grave := conditions(sheet) & CANNOT_WAIT):
            raise Refusal("wait.guarded", who=sheet.name, state=min(grave))
    world = scene.world
    if duration is None and not world.wait_left:
        if not waiting.wait_for_news(scene):
            raise Refusal("wait.nothing")
        _check_calendar(world, scene.clock - world.clock)
        return 0
    seconds = scene.seconds(duration or Duration(world.wait_left))
    _check_calendar(world, seconds)
    if through:
        refuse_a_flood(scene, seconds)
    return waiting.wait(scene, seconds // world.round_length, through=through) * world.round_length


def _check_calendar(world: World, seconds: int) -> None:
    if world.now + seconds > calendar.last_moment(world.now):
        raise Refusal("wait.beyond")
