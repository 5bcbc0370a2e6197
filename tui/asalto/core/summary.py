"""What a wait comes to: its routine in one line and, if it was long, a line for each character who changed."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from operator import attrgetter

from asalto.core import stores
from asalto.core.condition import statuses
from asalto.engine import Character, Event, Message, Scene, Status, World, say
from asalto.engine.durations import DAY, HOUR
from asalto.engine.world import Stores
from asalto.text.declared import is_marked
from asalto.text.events import Mark

LONG_WAIT = 8 * HOUR
MOST_ROWS = 60  # in an opened routine; beyond that, a row covers several days


def _routine(scene: Scene, takes: list[tuple[int, str, float]]) -> tuple[Stores, list[Message]]:
    """What was used in all, and day by day. A gain is a take of less than nothing."""
    offset = scene.campaign.clock_offset
    first, last = ((take[0] + offset) // DAY for take in (takes[0], takes[-1]))
    span = (last - first) // MOST_ROWS + 1
    rows: dict[int, dict[tuple[str, bool], float]] = defaultdict(lambda: defaultdict(float))
    total: Stores = defaultdict(float)
    for (clock, store, amount), times in Counter(takes).items():
        day = (clock + offset) // DAY
        rows[day - (day - first) % span][store, amount < 0] += amount * times
        total[store] += max(0, amount) * times
    key, details = "routine.day" if span == 1 else "routine.days", []
    for day, used in rows.items():
        told = [
            say("stores.gain" if is_a_gain else "stores.amount", store=store, amount=round(abs(amount), 2))
            for (store, is_a_gain), amount in used.items()
        ]
        details.append(say(key, day=day * DAY, last=min(day + span - 1, last) * DAY, used=told))
    return {store: round(amount, 2) for store, amount in total.items()}, details


def summarise(scene: Scene, before: World) -> None:
    """An event's `details` are what it opens into."""
    if scene.clock - before.clock >= LONG_WAIT:
        events: dict[int, list[Event]] = defaultdict(list)
        for event in filter(attrgetter("about"), scene.events):
            events[event.about[0]].append(event)
        now = scene.world.now
        for id, sheet in scene.cast.items():
            if sheet is not (old := before.characters[id]) and (changes := [*_changes(old, sheet, events[id], now)]):
                points = [say("summary.hp", before=old.hp, hp=sheet.hp, max=sheet.max_hp)] * (old.hp != sheet.hp)
                scene.log("summary", scene.actor(id), rule="T9", changes=changes, working=points)
    total, details = _routine(scene, scene.routine) if scene.routine else ({}, [])
    scene.routine = None
    if not stores.tell_what_was_used(scene, before, details) and details:
        scene.log("routine", rule="J4", used=stores.told(total), details=details)


def _changes(old: Character, new: Character, events: list[Event], now: int) -> Iterable[Message]:
    """But for the states whose rule has only just spoken."""
    if new.hp > old.hp:
        yield say("summary.healed", points=new.hp - old.hp)
    elif new.hp < old.hp:
        causes = [event.args.get("cause") for event in events if is_marked(event, Mark.HURT)]
        cause = say("summary.cause", cause=causes[0]) if causes and causes.count(causes[0]) == len(causes) else ""
        yield say("summary.hurt", points=old.hp - new.hp, cause=cause)
    just_told = {event.rule for event in events if event.time == now and not is_marked(event, Mark.HURT)}
    was, present = ([status for status in statuses(sheet) if status.name.key] for sheet in (old, new))
    fresh = (each for each in present if each.rule not in just_told and not (new.dead and just_told))
    if gained := [status.name for status in fresh if all(status.name != other.name for other in was)]:
        yield say("summary.gained", states=gained)
    over = (each for each in was if each.rule not in just_told and not new.dead)
    if lost := [status.name for status in over if not any(_goes_on(status, each) for each in present)]:
        yield say("summary.lost", states=lost)


def _goes_on(old: Status, new: Status) -> bool:
    """Thirst goes on as dehydration."""
    return old.name == new.name or (old.since is not None and (old.rule, old.since) == (new.rule, new.since))
