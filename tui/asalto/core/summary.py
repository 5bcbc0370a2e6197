"""What a wait comes to: its routine in one line and, if it was long, a line for each character who changed."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from asalto.core import stores
from asalto.core.condition import statuses
from asalto.engine import Character, Message, Scene, Status, World, say
from asalto.engine.durations import DAY, HOUR

LONG_WAIT = 8 * HOUR
MOST_ROWS = 60  # in an opened routine; beyond that, a row covers several days


def tell_routine(scene: Scene, takes: list[tuple[int, str, float]]) -> None:
    """The event's `details` are what it opens into."""
    if not takes:
        return
    offset = scene.campaign.clock_offset
    first, last = ((take[0] + offset) // DAY for take in (takes[0], takes[-1]))
    span = (last - first) // MOST_ROWS + 1
    rows: dict[int, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for (clock, store, amount), times in Counter(takes).items():
        day = (clock + offset) // DAY
        rows[day - (day - first) % span][store] += amount * times
    total: dict[str, float] = defaultdict(float)
    details = []
    for day, used in rows.items():
        for store, amount in used.items():
            total[store] += amount
        key = "routine.day" if span == 1 else "routine.days"
        details.append(say(key, day=day * DAY, last=min(day + span - 1, last) * DAY, used=stores.told(used)))
    scene.log("routine", rule="J4", used=stores.told(total), details=details)


def summarise(scene: Scene, before: World) -> None:
    if scene.clock - before.clock >= LONG_WAIT:
        for id, sheet in scene.cast.items():
            if sheet is not (old := before.characters[id]) and (changes := list(_changes(old, sheet))):
                scene.log("summary", scene.actor(id), rule="T9", changes=changes)
    stores.tell_what_was_used(scene, before)


def _changes(old: Character, new: Character) -> Iterable[Message]:
    if new.hp != old.hp:
        yield say("summary.hp", before=old.hp, hp=new.hp, max=new.max_hp)
    was, now = ([status for status in statuses(sheet) if status.name.key] for sheet in (old, new))
    if gained := [status.name for status in now if all(status.name != other.name for other in was)]:
        yield say("summary.gained", states=gained)
    if not new.dead and (lost := [status.name for status in was if not any(_goes_on(status, each) for each in now)]):
        yield say("summary.lost", states=lost)


def _goes_on(old: Status, new: Status) -> bool:
    """Thirst goes on as dehydration."""
    return old.name == new.name or (old.since is not None and (old.rule, old.since) == (new.rule, new.since))
