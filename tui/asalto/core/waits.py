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
    if duration is not None:
        drop_earlier(scene)
    scene.routine = []
    left = pass_time(scene, duration, through=through)
    scene.log("waited", rule="T9", time=scene.clock - before.clock, now=scene.clock + before.clock_offset)
    summary.summarise(scene, before)
    leave_the_rest(scene, left)


def drop_earlier(scene: Scene) -> None:
    if (world := scene.world).wait_left and not world.wait_as:
        scene.log("wait.dropped", rule="T9", now=world.now + world.wait_left)


def leave_the_rest(scene: Scene, left: int, wait_as: tuple[str, ...] = ()) -> None:
    """Keeps the seconds that are left, for a bare `wait`."""
    scene.change(wait_left=left, wait_as=wait_as if left else ())
    if left and waiting.is_exhausted(scene):
        scene.log("wait.limit", rule="T9", time=left, limit=limits.WAIT_TICKS)
    elif left:
        key = f"{wait_as[0]}.stopped" if wait_as else "wait.stopped.fight" if scene.fight else "wait.stopped"
        scene.log(key, rule="T9", time=left)


def pass_time(scene: Scene, duration: Duration | None, way: waiting.Way | None = None, *, through: bool) -> int:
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
        scene.stopped_by = next(reversed(scene.events), None)
        return 0
    seconds = scene.seconds(duration or Duration(world.wait_left))
    _check_calendar(world, seconds)
    if through:
        refuse_a_flood(scene, seconds)
    way, logged = way or waiting.Way(), len(scene.events)
    if (rounds := waiting.wait(scene, seconds // world.round_length, way, through=through)) and not way.is_over:
        scene.stopped_by = next(reversed(scene.events[logged:]), None)
    return rounds * world.round_length


def _check_calendar(world: World, seconds: int) -> None:
    if world.now + seconds > calendar.last_moment(world.now):
        raise Refusal("wait.beyond")
