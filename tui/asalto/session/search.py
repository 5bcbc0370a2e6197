"""Searching the whole log, as it reads in one language."""

import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from asalto.engine import Checkpoint, Event, Refusal
from asalto.engine.words import fold_text
from asalto.session.skimming import Sieve, Skimmer
from asalto.storage.records import Head, Page, Step
from asalto.storage.saved import Saved
from asalto.text.translator import Translator

CONTEXT = 8


class Hit(NamedTuple):
    before: Sequence[Event]
    event: Event
    after: Sequence[Event]


class LogIndex:
    """Putting events into words is most of a search, so a sealed page's words are kept, compressed, in memory."""

    def __init__(self, saved: Saved, translate: Translator) -> None:
        self._saved, self._translate = saved, translate
        self._texts: dict[Page, bytes] = {}  # by segment, which never changes
        self._unreadable: set[Page] = set()
        self._put_off: tuple[object, set[int]] = None, set()

    def read_ahead(self, pages: int, checkpoint: Checkpoint) -> bool:
        """Gets a few more pages ready, newest first. Returns whether any are left."""
        tried = self._texts.keys() | self._unreadable
        unread = [page for page in reversed(self._saved.head.pages) if page not in tried]
        for page in unread[:pages]:
            self._sealed_text(page, checkpoint)
        return len(unread) > pages

    def search(self, query: str, checkpoint: Checkpoint) -> Iterator[Hit]:
        """The events whose line has every word of the query, newest first. A name is found only whole."""
        words, saved = fold_text(query).split(), self._saved
        head = saved.head
        names = {fold_text(sheet.name) for sheet in saved.world.characters.values()}
        wholes = [re.compile(rf"(?<!\w){re.escape(word)}(?!\w)") for word in words if word in names]
        for index in self._likely_first(head, words, checkpoint):
            checkpoint()
            if index < head.at.page:
                text = self._sealed_text(head.pages[index], checkpoint)
            else:
                text = self._text(_events(saved.log_page(head, index)), checkpoint)
            lines = text.split("\n") if text and all(word in text for word in words) else []
            places = [place for place, line in enumerate(lines) if all(word in line for word in words)]
            if places := [place for place in places if all(whole.search(lines[place]) for whole in wholes)]:
                page = _events(saved.log_page(head, index))
                for at in reversed([place for place in places if place < len(page)]):  # short if damaged since
                    yield Hit(page[max(0, at - CONTEXT) : at], page[at], page[at + 1 : at + 1 + CONTEXT])

    def _likely_first(self, head: Head, words: list[str], checkpoint: Checkpoint) -> Iterator[int]:
        """Every page, newest first, except that one which is not ready and looks to have no hit waits to the end.
        There it is left out, if it is sure to have none.

        Without this, the first search of a long log misses its 250 ms.
        """
        if self._put_off[0] != (head.revision, words):  # the same search must go in the same order
            self._put_off = (head.revision, words), set()
        skimmer, put_off, history = Skimmer(words, self._translate.language), self._put_off[1], self._saved.history
        for index in range(head.at.page, -1, -1):
            checkpoint()
            if index < head.at.page and index not in put_off and (page := head.pages[index]) not in self._texts:
                with suppress(Refusal):
                    if not skimmer.finds(history.saved_events(page)):
                        put_off.add(index)
            if index not in put_off:
                yield index
        sieve = Sieve(words, self._translate, checkpoint)
        for index in sorted(put_off, reverse=True):
            checkpoint()
            with suppress(Refusal, ValueError):
                if (page := head.pages[index]) not in self._texts and sieve.rules_out(history.saved_events(page)):
                    continue
            yield index

    def _sealed_text(self, page: Page, checkpoint: Checkpoint) -> str:
        if page not in self._texts:
            try:
                text = self._text(self._saved.history.events(page, Event), checkpoint)
            except Refusal:  # it may be back by the next search
                self._unreadable.add(page)
                return self._text(_events(self._saved.history.readable_steps(page)), checkpoint)
            self._texts[page] = zlib.compress(text.encode(), 1)
        return zlib.decompress(self._texts[page]).decode()

    def _text(self, events: Iterable[Event], checkpoint: Checkpoint) -> str:
        lines = []
        for event in events:
            checkpoint()
            lines.append(fold_text(self._translate.event(event)).replace("\n", " "))
        return "\n".join(lines)


def _events(steps: Sequence[Step]) -> list[Event]:
    return [event for step in steps for event in step.events]
