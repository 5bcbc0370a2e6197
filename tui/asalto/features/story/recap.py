"""A chapter in a few lines (J10). It is the GM's, secrets and all."""

from collections import Counter, deque
from collections.abc import Iterable
from itertools import islice

from asalto.core import stores
from asalto.core.statuses import badge, statuses_of
from asalto.engine import Checkpoint, Event, Message, Refusal, World, say
from asalto.engine.checkpoint import unwatched
from asalto.features.clock import report as clock_report
from asalto.features.journeys import report as journeys_report
from asalto.features.places import report as places_report
from asalto.features.sanity.rules import SANITY
from asalto.text.declared import is_marked, text_of
from asalto.text.events import Mark

MOST_EVENTS = 5_000  # a chapter longer than this is told from its end
STORY_LINES = 5
NAMES = 6
RUNNING = 8


def recap(world: World, newest_first: Iterable[Event], checkpoint: Checkpoint = unwatched) -> list[Message]:
    events = _chapter(newest_first, checkpoint)
    if world.chapter:
        lines = [say("recap.chapter", name=world.chapter.name, time=world.clock - world.chapter.began, now=world.now)]
    else:
        lines = [say("recap.title", now=world.now)]
    return [*lines, *_happened(events), *_whereabouts(world), *_running(world)]


def recap_of_chapter(number: int, log: Iterable[Event], checkpoint: Checkpoint) -> list[Message] | None:
    """Counted from the first. None if it is the one that is still being played."""
    headings: list[Event] = []
    events: deque[Event] = deque(maxlen=MOST_EVENTS + 1)
    for event in log:
        checkpoint()
        if is_marked(event, Mark.CHAPTER):
            if len(headings) == number:
                name, began = headings[-1].args["name"], headings[-1].time
                return [say("recap.past", number=number, name=name, at=began), *_happened(list(events))]
            headings.append(event)
        elif len(headings) == number:
            events.append(event)
    if len(headings) < number:
        raise Refusal("recap.unknown" if headings else "recap.no-chapters", number=number, last=len(headings))
    return None


def _chapter(newest_first: Iterable[Event], checkpoint: Checkpoint) -> list[Event]:
    """Its events, oldest first: one more than are told, if it is too long."""
    events = []
    for event in islice(newest_first, MOST_EVENTS + 1):
        checkpoint()
        if Mark.CHAPTER in text_of(event).marks:
            break
        events.append(event)
    return events[::-1]


def _happened(events: list[Event]) -> list[Message]:
    marked: dict[Mark, list[Event]] = {mark: [] for mark in Mark}
    for event in events[-MOST_EVENTS:]:
        for mark in text_of(event).marks:
            marked[mark].append(event)
    cut = [say("recap.cut", lines=MOST_EVENTS)] if len(events) > MOST_EVENTS else []
    scars = (*_latest(marked[Mark.MADNESS]), *_latest(marked[Mark.LASTING]))
    return [*cut, *_latest(marked[Mark.STORY]), *_blood(marked), *_sanity(marked[Mark.DRAINED]), *scars]


def _latest(told: list[Event]) -> list[Message]:
    lines = [say("recap.story", at=each.time, text=Message(each.key, each.args)) for each in told[-STORY_LINES:]]
    return [say("recap.earlier", n=len(told) - STORY_LINES), *lines] if len(told) > STORY_LINES else lines


def _sanity(drains: list[Event]) -> list[Message]:
    lost: Counter[str] = Counter()
    for event in sorted(drains, key=lambda event: event.npc):
        if event.args["counter"] == SANITY.id:
            lost[event.args["who"]] += event.args["before"] - event.args["value"]
    shaken = [say("recap.lost", who=who, points=points) for who, points in lost.items() if points]
    return [say("recap.sanity", names=_few(shaken))] if shaken else []


def _blood(marked: dict[Mark, list[Event]]) -> list[Message]:
    lines = []
    if fights := marked[Mark.FIGHT_START]:
        lines.append(say("recap.fights", n=len(fights), at=fights[-1].time))
    lost: Counter[str] = Counter()
    for event in sorted(marked[Mark.HURT], key=lambda event: event.npc):
        lost[event.args["who"]] += event.args["before"] - event.args["hp"]
    dead = list(dict.fromkeys(event.args["who"] for event in sorted(marked[Mark.DEATH], key=lambda event: event.npc)))
    if hurt := [say("recap.lost", who=who, points=points) for who, points in lost.items() if who not in dead]:
        lines.append(say("recap.hurt", names=_few(hurt)))
    if dead:
        lines.append(say("recap.dead", names=_few([say("plain", text=who) for who in dead])))
    return lines


def _few(names: list[Message]) -> list[Message]:
    return [*names[:NAMES], say("recap.more", n=len(names) - NAMES)] if len(names) > NAMES else names


def _whereabouts(world: World) -> list[Message]:
    is_anyone_away = any(sheet.offstage and not sheet.dead for sheet in world.characters.values())
    lines = places_report.whereabouts(world) if places_report.has_places(world) or is_anyone_away else []
    carrying = sorted((sheet for sheet in world.characters.values() if sheet.things), key=lambda sheet: not sheet.pc)
    return lines + [say("things.of", who=sheet.name, things=stores.things_told(sheet)) for sheet in carrying]


def _running(world: World) -> list[Message]:
    lines = []
    if world.fight and world.active:
        lines.append(say("recap.fighting", round=world.fight.round, who=world.active.name))
    affected = []
    for sheet in sorted(world.characters.values(), key=lambda sheet: not sheet.pc):
        statuses = () if sheet.dead else statuses_of(sheet)
        if badges := [badge(status, sheet, world) for status in statuses if status.name.key]:
            affected.append(say("recap.running", who=sheet.name, hp=sheet.hp, max=sheet.max_hp, badges=badges))
    lines += affected[:RUNNING]
    if len(affected) > RUNNING:
        lines.append(say("recap.more.running", n=len(affected) - RUNNING))
    lines += _rations(world)
    if world.stores:
        lines.append(say("stores.line", amounts=journeys_report.stores_in_full(world)))
    return lines + (clock_report.reminder_lines(world)[:3] if world.reminders else [])


def _rations(world: World) -> list[Message]:
    """A line for each ration that anyone is on."""
    groups: dict[str, tuple[Message, list[Message]]] = {}
    for sheet in world.characters.values():
        if ration := journeys_report.rations(sheet):
            groups.setdefault(repr(ration), (ration, []))[1].append(say("plain", text=sheet.name))
    return [say("recap.ration", names=_few(names), ration=ration) for ration, names in groups.values()]
