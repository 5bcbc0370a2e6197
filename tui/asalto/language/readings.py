"""The one loop that finds a line's complete readings, best first."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from asalto.engine import Refusal
from asalto.language.reader import Missing, Rank, Reader, Slot, Taken
from asalto.language.syntax import Verb
from asalto.text.translator import LANGUAGES, Translator

MOST_STEPS = 3_000


class Incomplete(Refusal):
    """More words could mend the line."""


class Opening(NamedTuple):
    """The verb that a line starts with."""

    verb: Verb
    end: int
    spanish: bool


class Reading(NamedTuple):
    verb: Verb
    reader: Reader
    problem: Refusal | Missing | None = None

    def open_slots(self) -> list[Slot]:
        return [slot for slot in self.verb.slots if slot.repeats or slot.name not in self.reader.args]


class Readings(NamedTuple):
    best: list[Reading]  # complete, and all equally good
    failed: list[Reading]  # with no problem, it is stuck at a word that no slot would take


def search(blank: Reader, openings: Iterable[Opening], *, finished: bool = True) -> Readings:
    """Unless the line is `finished`, a reading is complete once it has used up the words."""
    found, order = Readings([], []), count()
    queue: list[tuple[tuple[Rank, ...], int, Reading]] = []
    for verb, end, spanish in openings:
        reader = blank.fork()
        reader.take(end, spelt="")
        reader.verb_end, reader.spanish = end, spanish
        reader.options = [slot.keyword for slot in verb.slots if slot.keyword]
        queue.append(((), next(order), Reading(verb, reader)))
    while queue:
        ranks, serial, reading = heappop(queue)
        if found.best and ranks > found.best[0].reader.ranks:
            break
        if serial > MOST_STEPS:
            raise Refusal("line.tangled")
        if reading.reader.peek():
            following = list(_steps(reading))
            if all(isinstance(each.problem, Missing) for each in following):
                found.failed.append(reading)
        elif finished and (problem := _finish(reading)):
            following = [reading._replace(problem=problem)]
        else:
            found.best.append(reading)
            continue
        for each in following:
            if each.problem:
                found.failed.append(each)
            else:
                heappush(queue, (each.reader.ranks, next(order), each))
    return found


def rivals(blank: Reader, reading: Reading) -> Iterator[Reading]:
    """Where it takes one of the verb's keywords for a name, the best that do not, however they read later words."""
    reader = reading.reader
    for slot, start, end in reader.steps:
        for place in range(start, end) if slot.kind and slot.kind.is_target else ():
            here = reader.fork()
            here.position = place
            if reader.spelt[place] and reader.ranks[place] is not Rank.SURE and any(map(here.at, reader.options)):
                barred = blank.fork()
                barred.no_name = place
                others = search(barred, [Opening(reading.verb, reader.verb_end, reader.spanish)]).best
                yield from (each for each in others if Rank.UNKNOWN not in each.reader.ranks)


def _steps(reading: Reading) -> Iterator[Reading]:
    """Every way to go on by one slot."""
    reader, slots = reading.reader, _in_turn(reading.open_slots())
    reader.target_open = any(slot.aimed for slot in slots)
    if reader.position == reader.verb_end:
        slots = [slot for slot in slots if slot.kind and not slot.keyword and slot.kind.claims(reader)] or slots
    for slot in slots:
        free = slot.kind is not None and not slot.keyword and slot.kind.rank is Rank.FREE
        for number in reader.links(slot.links, lower_case=free):
            linked = reader.fork().pass_over(number, slot.links) if number else reader
            if linked.peek() is None:
                if slot.kind and not slot.keyword and (slot.required or slot.aimed):
                    yield Reading(reading.verb, linked, Missing(slot.kind))
            elif slot.fits(linked):
                yield from _fill(reading, slot, linked)


def _in_turn(slots: Sequence[Slot]) -> list[Slot]:
    """Slots that nothing but their place tells apart are filled in order."""
    first: dict[object, Slot] = {}
    for index, slot in enumerate(slots):
        first.setdefault(
            (type(slot.kind), slot.links) if slot.kind and slot.kind.ordered and not slot.keyword else index, slot
        )
    return list(first.values())


def _fill(reading: Reading, slot: Slot, linked: Reader) -> Iterator[Reading]:
    start = reading.reader.position
    for reader in linked.forks():
        try:
            value = slot.read(reader)
        except (Refusal, Missing) as problem:
            yield Reading(reading.verb, reader, problem)
            continue
        if (
            start <= reader.no_name < reader.position
            and slot.kind
            and slot.kind.is_target
            and reader.spelt[reader.no_name]
        ):
            continue
        if reader.loose and max(reader.ranks[start:], default=Rank.UNKNOWN) is Rank.UNKNOWN:
            continue
        reader.args[slot.name] = [*reader.args.get(slot.name, ()), value] if slot.repeats else value
        reader.steps += (Taken(slot, start, reader.position),)
        yield Reading(reading.verb, reader)


def _finish(reading: Reading) -> Refusal | None:
    verb, reader, _ = reading
    for slot in verb.slots:
        if slot.required and slot.name not in reader.args:
            return missing(verb, *(each for each in verb.slots if each.name == slot.name))
    for slot in verb.slots:
        if slot.aimed and slot.kind and slot.name not in reader.args:
            try:
                reader.args[slot.name] = slot.kind.default(reader)
            except Refusal as refusal:
                reader.doubt = reader.doubt or refusal
                continue
            if reader.args[slot.name] is None:
                return Incomplete("target.needed", usage=verb.usages())
    return None


def missing(verb: Verb, *slots: Slot) -> Refusal:
    what = {language: "|".join(slot.usage(Translator(language)) for slot in slots) for language in LANGUAGES}
    return Incomplete("argument.missing", what=what, usage=verb.usages())
