"""The one loop that finds a line's complete readings, best first."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from asalto.commands.grammar.reader import Keyword, Missing, Rank, Reader, Slot, Step
from asalto.commands.grammar.small_words import ASIDES, CLOSINGS, IN_A_QUESTION, MANAGES, plays
from asalto.commands.grammar.syntax import Saying, Verb, keyword
from asalto.commands.grammar.tokens import Word
from asalto.engine.messages import Refusal
from asalto.text.translator import LANGUAGES, Translator

MOST_STEPS = 3_000


class Incomplete(Refusal):
    """More words could mend the line."""


class Opening(NamedTuple):
    """A verb that was found in a line, and the slots that the words around it may fill."""

    verb: Verb
    words: Sequence[Word]
    start: int
    end: int
    slots: Sequence[Slot]  # in the order of the documented command
    before: Sequence[Slot] = ()  # those of them that may come before the verb
    after: Sequence[Slot] = ()
    spanish: bool = False
    rank: Rank = Rank.WHOLE
    saying: Saying | None = None  # None for the documented form
    idle: Keyword = Keyword(())

    @property
    def only_answers(self) -> bool:
        mode = self.verb.mode
        return mode == "query" or (mode == "either" and all(slot.name != "value" for slot in self.slots))

    @property
    def is_a_question(self) -> bool:
        """And not a query in the form of a command, where a small word may be short for a name."""
        return self.only_answers and (self.start > 0 or self.words[0].plain not in self.verb.keyword.spellings)

    @property
    def has_text(self) -> bool:
        return any(slot.kind and slot.kind.rank is Rank.FREE and not slot.unspoken for slot in self.slots)


class Reading(NamedTuple):
    opening: Opening
    reader: Reader
    problem: Refusal | Missing | None = None

    @property
    def before_verb(self) -> bool:
        return self.reader.verb_end > self.reader.position or len(self.reader.words) < len(self.opening.words)

    def open_slots(self) -> list[Slot]:
        slots = self.opening.before if self.before_verb else self.opening.after
        return [slot for slot in slots if slot.repeats or slot.name not in self.reader.args]


class Found(NamedTuple):
    best: list[Reading]  # complete, and all equally good
    failed: list[Reading]  # with no problem, it is stuck at a word that no slot would take


def search(blank: Reader, openings: Iterable[Opening], *, finished: bool = True) -> Found:
    """Unless the line is `finished`, a reading is complete once it has used up the words."""
    found, order = Found([], []), count()
    queue: list[tuple[tuple[Rank, ...], int, Reading]] = []
    for opening in openings:
        reader = blank.fork()
        reader.words, reader.verb_end = opening.words[: opening.start], opening.end
        reader.spanish, reader.loose = opening.spanish, opening.saying is not None
        reader.idle = opening.idle
        reader.options = [slot.keyword for slot in opening.slots if slot.keyword]
        queue.append(((), next(order), Reading(opening, reader)))
    while queue:
        ranks, serial, reading = heappop(queue)
        if found.best and ranks > _standing(found.best[0].reader):
            break
        if serial > MOST_STEPS:
            raise Refusal("line.tangled")
        if reading.reader.peek():
            following = list(_steps(reading))
            if all(isinstance(each.problem, Missing) for each in following):
                found.failed.append(reading)
        elif reading.before_verb:
            following = [_past_verb(reading)]
        elif finished and (problem := _finish(reading)):
            following = [reading._replace(problem=problem)]
        else:
            found.best.append(reading)
            continue
        for each in following:
            if each.problem:
                found.failed.append(each)
            else:
                heappush(queue, (_standing(each.reader), next(order), each))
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
                others = search(barred, [reading.opening]).best
                yield from (each for each in others if Rank.UNKNOWN not in each.reader.ranks)


def _standing(reader: Reader) -> tuple[Rank, ...]:
    """Word by word. In a loose line, where the verb may be any of them, the worst-read words count first."""
    if reader.loose:
        return tuple(sorted((rank for rank in reader.ranks if rank > Rank.WHOLE), reverse=True))
    return reader.ranks


def _past_verb(reading: Reading) -> Reading:
    opening, reader = reading.opening, reading.reader
    reader.words = opening.words
    for index in range(opening.end - opening.start):
        reader.take(1, Rank.WHOLE if index else opening.rank, "")
    return reading


def _steps(reading: Reading) -> Iterator[Reading]:
    """Every way to go on by one slot, or by one idle word."""
    reader, slots = reading.reader, _in_turn(reading.open_slots())
    reader.target_open = any(slot.aimed for slot in slots)
    if reader.position == reader.verb_end and not reader.loose:
        slots = [slot for slot in slots if slot.kind and not slot.keyword and slot.kind.claims(reader)] or slots
    for slot in slots:
        free = slot.kind is not None and not slot.keyword and slot.kind.rank is Rank.FREE
        for number in reader.links(slot.links, lower_case=free):
            linked = reader.fork().pass_over(number, slot.links) if number else reader
            if linked.peek() is None:
                if slot.kind and not slot.keyword and (slot.required or slot.aimed) and not reading.before_verb:
                    yield Reading(reading.opening, linked, Missing(slot.kind))
            elif slot.fits(linked):
                yield from _fill(reading, slot, linked)
    if reader.loose and (number := _idle(reading)):
        yield Reading(reading.opening, reader.fork().pass_over(number, ("to",)))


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
            yield Reading(reading.opening, reader, problem)
            continue
        if (
            start <= reader.no_name < reader.position
            and slot.kind
            and slot.kind.is_target
            and reader.spelt[reader.no_name]
        ):
            continue
        worst = max(reader.ranks[start:], default=Rank.UNKNOWN)
        if reader.loose and worst >= (Rank.FREE if reading.before_verb else Rank.UNKNOWN):
            continue
        reader.args[slot.name] = [*reader.args.get(slot.name, ()), value] if slot.repeats else value
        reader.steps += (Step(slot, start, reader.position),)
        yield Reading(reading.opening, reader)


def _idle(reading: Reading) -> int:
    """How many words add nothing here: an idle word with the small ones before it, or what leads up to the verb."""
    reader, opening = reading.reader, reading.opening
    links = reader.links(("the", "a", "of", "in", "to"))
    if _text_starts_here(reading):  # it loses no word, but for the verb's own: `remind me`
        return 0 if reader.steps else reader.at(opening.idle)
    for number in reversed(links):
        if length := reader.fork().pass_over(number).at(opening.idle):
            return number + length
    if plays(reader.word.plain, "aside") or (opening.is_a_question and reader.word.plain in IN_A_QUESTION):
        return 1
    if length := reader.at(keyword(ASIDES)) or (reader.at(keyword(MANAGES)) if reading.before_verb else 0):
        return length
    if not reading.before_verb and reader.at(keyword(CLOSINGS)) == len(reader.rest):
        return len(reader.rest)
    if not opening.has_text and (length := _said_again(reading, links[-1])):
        return length
    if not reading.before_verb:
        return 0
    return (
        1
        if plays(reader.word.plain, "is", "does", "undergoes", "leads")
        else links[-1]
        if not reader.peek(links[-1])
        else 0
    )


def _text_starts_here(reading: Reading) -> bool:
    slots = () if reading.before_verb else reading.open_slots()
    return any(slot.kind and slot.kind.is_text and not slot.keyword and slot.fits(reading.reader) for slot in slots)


def _said_again(reading: Reading, links: int) -> int:
    """Another word for the same verb: `envenenado con un veneno`, `oops go back`."""
    after, verb = reading.reader.fork().pass_over(links), reading.opening.verb
    if reading.before_verb or verb.says[:1] != (reading.opening.saying,):
        return 0
    length = after.phrase(lambda text: verb in after.said_by(text))
    return length and links + length


def _finish(reading: Reading) -> Refusal | None:
    opening, reader = reading.opening, reading.reader
    for slot in opening.slots:
        if slot.required and slot.name not in reader.args:
            if slot.unspoken and not slot.kind:  # the command has no such word to ask for
                return Incomplete("line.nearly", usage=opening.verb.usages())
            return missing(opening.verb, *(each for each in opening.slots if each.name == slot.name))
    for slot in opening.slots:
        if slot.aimed and slot.kind and slot.name not in reader.args:
            try:
                reader.args[slot.name] = slot.kind.default(reader)
            except Refusal as refusal:
                reader.doubt = reader.doubt or refusal
                continue
            if reader.args[slot.name] is None:
                return Incomplete("target.needed", usage=opening.verb.usages())
    return None


def missing(verb: Verb, *slots: Slot) -> Refusal:
    what = {language: "|".join(slot.usage(Translator(language)) for slot in slots) for language in LANGUAGES}
    return Incomplete("argument.missing", what=what, usage=verb.usages())
