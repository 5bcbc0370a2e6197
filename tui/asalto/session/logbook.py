"""Reading the log of a campaign, however long it is."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from asalto.engine.messages import Event
from asalto.engine.words import fold, fold_text
from asalto.storage.saved import Saved
from asalto.text.catalogue import CATALOGUE
from asalto.text.translator import LANGUAGES, Translator

_HISTORY_PAGES = 4
_CONTEXT = 8
# Wording that a line may have without its key being among the event's own.
_SHARED_WORDING = ("term.", "cause.", "purpose.", "result.", "word.effect.", "stopped.")
_ANYWHERE = ("unit.", "list.", "moment", "roll.typed")


def events(saved: Saved) -> Iterator[Event]:
    for steps in saved.log_pages(backwards=False):
        for step in steps:
            yield from step.events


def newest_first(saved: Saved, pages: int | None = None) -> Iterator[Event]:
    for steps in islice(saved.log_pages(backwards=True), pages):
        for step in reversed(steps):
            yield from reversed(step.events)


class Hit(NamedTuple):
    before: Sequence[Event]
    event: Event
    after: Sequence[Event]


def search(saved: Saved, query: str, translate: Translator, checkpoint: Callable[[], None]) -> Iterator[Hit]:
    """The events whose line has every word of the query, newest first."""
    words = fold_text(query).split()
    column = LANGUAGES.index(translate.language)
    # A sealed page lists its keys and texts, so most pages need not be put into words at all.
    letters = [run for word in words for run in re.findall(r"[^\W\d_]+", word)]
    telling = [run for run in letters if run not in _wording(_ANYWHERE, column)]

    def wanted(texts: Sequence[str]) -> bool:
        checkpoint()
        worded = " ".join([_worded(text, column) for text in texts])
        return all(run in worded for run in telling)

    for steps in saved.log_pages(backwards=True, wanted=wanted if telling else None):
        page = [event for step in steps for event in step.events]
        for index in reversed(range(len(page))):
            checkpoint()
            line = fold_text(translate.event(page[index]))
            if all(word in line for word in words):
                yield Hit(page[max(0, index - _CONTEXT) : index], page[index], page[index + 1 : index + 1 + _CONTEXT])


@cache
def _wording(prefixes: tuple[str, ...], column: int) -> str:
    return fold_text(" ".join(texts[column] for key, texts in CATALOGUE.items() if key.startswith(prefixes)))


def _worded(text: str, column: int) -> str:
    """A key or an argument, with all that it could be shown as."""
    return _shown_as(text, column) if len(text) < 40 else fold_text(text)


@cache
def _shown_as(text: str, column: int) -> str:
    keys = (text, *(prefix + text for prefix in _SHARED_WORDING))
    return " ".join([fold(text), *(fold_text(CATALOGUE[key][column]) for key in keys if key in CATALOGUE)])


def health_history(saved: Saved, id: int, most: int, checkpoint: Callable[[], None]) -> list[int]:
    """The character's hit points after each of their latest changes, oldest first."""
    points: list[int] = []
    earliest = None
    for event in newest_first(saved, _HISTORY_PAGES):
        checkpoint()
        if event.about and event.about[0] == id and isinstance(hp := event.args.get("hp"), int):
            points += [hp] * (points[-1:] != [hp])
            earliest = event.args.get("before") if "amount" in event.args else None
            if len(points) >= most:
                break
    if isinstance(earliest, int) and earliest != points[-1]:
        points.append(earliest)
    return points[:most][::-1]
