"""What the players may know. The players' view and their journal see the campaign only through here."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from asalto.engine.effects import Tone
from asalto.engine.messages import Event, Message, say
from asalto.engine.order import order
from asalto.engine.world import Character, World
from asalto.reports.outlook import statuses_of
from asalto.rules.fights import REFEREE
from asalto.text.catalogue import CATALOGUE

# Of an NPC, these would tell what is on the sheet or what the GM has yet to decide.
_UNSEEN_ON_NPCS = ("term.injury-due", "term.weak", "term.relieve")
_ONE_STATE = ("public.passed-out", "public.knocked-out")  # one blow can bring both
_WORDS = ("who", "target", "patient", "tag", "effect", "round")


class Row(NamedTuple):
    name: str
    health: tuple[int, int] | None  # only a PC's
    conditions: list[tuple[Message, Tone]]
    fighting: bool
    active: bool


def rows(world: World) -> list[Row]:
    """Those in the fight, in order, then the PCs who are not."""
    fight = world.fight
    ids = order(world.characters, fight, REFEREE) if fight else []
    fighting = [sheet for id in ids if not (sheet := world.characters[id]).hidden]
    seated = set(ids)
    others = [sheet for sheet in world.characters.values() if sheet.pc and not sheet.hidden and sheet.id not in seated]
    marked = _marked(world, fighting)
    return [
        Row(
            sheet.name,
            (sheet.hp, sheet.max_hp) if sheet.pc else None,
            _seen(sheet),
            sheet.id in seated,
            sheet.id == marked,
        )
        for sheet in (*fighting, *others)
    ]


def _marked(world: World, fighting: list[Character]) -> int | None:
    """While someone hidden acts the marker stays with a neighbour, since its absence would give them away."""
    fight = world.fight
    if not fight or not fighting:
        return None
    visible = {sheet.id for sheet in fighting}
    if fight.active in visible:
        return fight.active
    stops = [sheet.id for sheet in fighting if not (sheet.dead or REFEREE.is_passed_over(sheet))]
    earlier = (id for id in reversed(fight.done) if id in stops)
    return next(earlier, stops[0] if stops else fighting[0].id)


def _seen(sheet: Character) -> list[tuple[Message, Tone]]:
    seen: list[tuple[Message, Tone]] = []
    for status in statuses_of(sheet):
        name = say("term.unconscious") if status.name.key == "term.out-cold" else status.name
        unseen = status.secret or not name.key or (not sheet.pc and name.key in _UNSEEN_ON_NPCS)
        if not unseen and all(name != other for other, _ in seen):
            seen.append((name, status.tone))
    return seen


def events(log: Iterable[Event], world: World) -> Iterator[Event]:
    """Without dice or rules. Of an NPC they hear only what has a `public.` wording, which has no numbers."""
    hidden = {sheet.id for sheet in world.characters.values() if sheet.hidden}.union(world.gone_unseen)
    old_names = list(set(world.names_unseen) - {sheet.name for sheet in world.characters.values()})
    last = None
    for event in log:
        if event.secret or not hidden.isdisjoint(event.about):
            continue
        if old_names and any(value in old_names for value in event.args.values()):
            continue
        if not event.npc:
            args = {name: value for name, value in event.args.items() if name != "working"}
            yield Event(event.key, args, event.time, event.round)
        elif (key := f"public.{event.key}") in CATALOGUE:
            args = {name: event.args[name] for name in _WORDS if name in event.args}
            told, last = last, (CATALOGUE[key], args, event.time)
            if told != last or key not in _ONE_STATE:
                yield Event(key, args, event.time, event.round)
