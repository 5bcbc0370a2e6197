"""Making and removing counters (C1, C2), and the field in which the GM's own are written."""

import re
from collections.abc import Sequence

from asalto.core import stats, stores
from asalto.core.counters import COUNTERS, Counter, counter_named, review_counters
from asalto.core.damage import shared_roll
from asalto.core.fields import FIELDS, UNSET, CounterField, Field, field_for
from asalto.core.game import foreign_stats, game_of, lacking
from asalto.core.luck import LUCK
from asalto.engine import Actor, Character, Dice, Refusal, Scene, limits, say
from asalto.engine.durations import UNITS, parse_duration
from asalto.engine.world import EACH_TURN, Regain


def missing(scene: Scene, who: Actor, counter: Counter) -> int:
    """Sanity has a ceiling, which is not what it was at the start."""
    if (maximum := counter.maximum(who.sheet)) is None or not (
        counter.starts_full or counter.id in who.sheet.max_counters
    ):
        raise Refusal("counter.never-full", who=who.name, counter=counter.id)
    return maximum - counter.left(scene, who)


def drain(scene: Scene, targets: Sequence[Actor], dice: Dice, counter: str | None = None) -> None:
    """C1. Several targets share one roll."""
    counters = [meant(who, counter or game_of(who.sheet).sheets.drained) for who in targets]
    require_counters(scene, targets, counters)
    amount = shared_roll(scene, targets, dice, "ask.drain", counter=counters[0].id)
    for who, each in zip(targets, counters, strict=True):
        each.drain(scene, who, amount)


def spend(scene: Scene, who: Actor, points: int, counter: str | None = None) -> None:
    """Or uses up a thing (V7)."""
    is_a_thing = any(counter in sheet.things for sheet in scene.cast.values()) or counter in scene.campaign.stores
    if counter and is_a_thing and counter not in who.sheet.counters:
        stores.carry(who, counter, -points)
        scene.log("thing.spent", who, rule="V7", amount=points, store=counter, left=who.sheet.things.get(counter, 0))
    else:
        meant(who, counter or game_of(who.sheet).sheets.spent).spend(scene, who, points)


def meant(who: Actor, id: str) -> Counter:
    if not id:
        usual = [each for each in COUNTERS if each not in foreign_stats(game_of(who.sheet))]
        names = [say("what.stat", stat=each) for each in dict.fromkeys([*who.sheet.counters, *usual])]
        raise Refusal("counter.which", who=who.name, names=names)
    return LUCK if id == LUCK.id else counter_named(id)


def require_counters(scene: Scene, targets: Sequence[Actor], counters: Sequence[Counter]) -> None:
    """So that nobody is asked for dice that will then be refused."""
    for who, counter in zip(targets, counters, strict=True):
        counter.left(scene, who)


_WRITTEN = re.compile(
    r"\s*(?P<name>[^;]+?)\s+(?P<value>\d+(?:/\d+)?)"
    r"(?:\s+(?:regain|recupera)\s+(?P<points>[1-9]\d{0,5})\s+(?:every|cada)\s+(?P<every>[^;]+?))?\s*",
    re.IGNORECASE,
)


def set_counter(scene: Scene, who: Actor, name: str, value: str, regain: Regain | None = None) -> None:
    """`value` is `3`, `3/5` or UNSET. What is not given stays as it was."""
    field = _field(who, name)
    if value == UNSET:
        if field.id not in COUNTERS:
            field.counter.left(scene, who)
        field.unset(scene, who)
        review_counters(scene, who)
        scene.log("counter.removed", who, rule="C1", counter=field.id)
        return
    told = _assign(scene, who, field, value, regain)
    rate = field.counter.regain_rate(scene, who)
    every = rate and (say("counter.turn") if rate.every == EACH_TURN else scene.seconds(parse_duration(rate.every)))
    regains = say("counter.rate", points=rate.points, time=every) if rate else ""
    scene.log("counter.set", who, rule=field.counter.rule, counter=field.id, value=told, regains=regains)


def _field(who: Actor, name: str) -> CounterField:
    sheet = who.sheet
    id = stats.skill_id(name, sheet)
    if id in COUNTERS and field_for(game_of(sheet), id) is not FIELDS[id]:
        raise lacking(who.name, game_of(sheet), id)
    if (id in stats.STAT_WORDS and id not in COUNTERS) or id in sheet.stats or id == UNSET or ";" in id:
        raise Refusal("counter.name-taken", word=name, who=who.name)
    if id not in sheet.counters and len(sheet.counters) >= limits.COUNTERS:
        raise Refusal("counters.too-many", who=who.name, limit=limits.COUNTERS)
    return CounterField(counter_named(id))


def _assign(scene: Scene, who: Actor, field: CounterField, value: str, regain: Regain | None) -> str:
    if regain:
        who.change(regains={**who.sheet.regains, field.id: regain})
    told = field.assign(scene, who, value, whole=False)
    if regain and field.counter.maximum(who.sheet) is None:
        raise Refusal("counter.regain-no-maximum", counter=field.id, value=told)
    return told


def _every(text: str) -> str:
    return EACH_TURN if text.lower() in ("turn", "turno") else str(parse_duration(text))


def _brief(duration: str) -> str:
    if duration == EACH_TURN:
        return duration
    seconds, rounds = parse_duration(duration)[:2]
    unit = next((unit for unit in "dhm" if not rounds and seconds % UNITS[unit] == 0), None)
    return f"{seconds // UNITS[unit]}{unit}" if unit else duration


class OwnCounters(Field):
    """`fate 3/5; charges 2/6 regain 1 every 8h`."""

    shape = "name"

    def check(self, text: str) -> None:
        self._read(text)

    def _read(self, text: str) -> list[tuple[str, str, Regain | None]]:
        found = []
        for item in filter(str.strip, re.split("[;\n]", text)):
            if len(item) > 4 * limits.NAME or not (match := _WRITTEN.fullmatch(item)):
                raise Refusal("counter.unreadable", word=item.strip()[: limits.NAME])
            regain = Regain(int(match["points"]), _every(match["every"])) if match["every"] else None
            found.append((match["name"], match["value"], regain))
        return found

    def text(self, sheet: Character, *, unhurt: bool) -> str | None:
        items = []
        for id in self._ids(sheet):
            maximum, rate = counter_named(id).maximum(sheet), sheet.regains.get(id)
            value = maximum if unhurt and maximum is not None and id not in COUNTERS else sheet.counters[id]
            item = f"{id} {value}" if maximum is None else f"{id} {value}/{maximum}"
            items.append(f"{item} regain {rate.points} every {_brief(rate.every)}" if rate else item)
        return "; ".join(items) or None

    @staticmethod
    def _ids(sheet: Character) -> list[str]:
        """A counter with a field of its own is here only for the sake of its rate."""
        return [id for id in sheet.counters if id not in COUNTERS or id in sheet.regains]

    def assign(self, scene: Scene, who: Actor, text: str, *, whole: bool) -> str:
        if whole:
            self.unset(scene, who)
        for name, value, regain in self._read(text):
            _assign(scene, who, _field(who, name), value, regain)
        return text

    def unset(self, scene: Scene, who: Actor) -> None:
        for id in who.sheet.counters.keys() - COUNTERS.keys():
            counter_named(id).remove(who)
        who.change(regains={})


OWN_COUNTERS = OwnCounters("counters", "contadores")
