"""The log as it is read away from the GM's screen, on a phone or in a journal, with its routine folded."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from asalto.engine import Event
from asalto.engine.durations import DAY
from asalto.reports.log_entries import Entry, entries
from asalto.text.declared import is_marked, text_of
from asalto.text.events import Mark
from asalto.text.translator import Translator, time_of_day

FATEFUL = frozenset((Mark.DEATH, Mark.MADNESS, Mark.LASTING))
_ALONE = FATEFUL | {Mark.TURN, Mark.CHAPTER, Mark.STORY, Mark.TRAVEL, Mark.FIGHT_START, Mark.FIGHT_END}
_AT_A_TIME = 200  # events
_NAMED = 5  # more names than this are only counted


def folded(log: Iterable[Event], *, newest_first: bool = False) -> Iterator[Entry]:
    """By the GM's folds, but from turn to turn: where a command ends could tell of one that was secret."""
    step = -1 if newest_first else 1
    for (is_alone, _), run in groupby(log, lambda event: (not _ALONE.isdisjoint(text_of(event).marks), event.secret)):
        if is_alone:
            yield from (Entry([event], event.round) for event in run)
        while events := list(islice(run, _AT_A_TIME)):
            yield from [entry for entry in entries(events[::step], 0, groups=False) if entry.events][::step]


def in_words(entry: Entry, translate: Translator) -> str:
    parts = [translate.message(event) for event in entry.events]
    if entry.alike[_NAMED:] or (entry.alike and is_marked(entry.events[0], Mark.CREATION)):  # whose figures differ
        parts.append(translate("ui.log.others", number=len(entry.alike)))
    elif entry.alike:
        parts.append(translate("ui.log.also", names=[event.args["who"] for event in entry.alike]))
    if entry.earlier:
        parts.append(translate("ui.log.times", number=len(entry.earlier) + 1))
    return " · ".join(parts)


def stamp(event: Event, translate: Translator, today: int) -> str:
    """Its round, or else its hour, or else its day if that is not today."""
    if event.round:
        return translate("stamp.round", round=event.round)
    return time_of_day(event.time) if event.time // DAY == today else translate.near_day(event.time)
