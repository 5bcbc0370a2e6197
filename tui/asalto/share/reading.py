"""The log as the phones read it. This is done on the server's thread, while the game moves on."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice

from asalto.engine import Event
from asalto.reports import players, story
from asalto.reports.log_entries import Entry
from asalto.storage.records import Page
from asalto.storage.saved import Saved
from asalto.text.declared import is_marked
from asalto.text.events import Mark


class Reading:
    """As the campaign stood when this was made."""

    def __init__(self, saved: Saved, give_way: Callable[[], None], before: "Reading | None" = None) -> None:
        self._saved, self._head, self._give_way = saved, saved.head, give_way
        self.world = saved.world
        self._sealed: dict[Page, list[Event]] = before._sealed if before else {}  # the whispers on each

    def _page(self, index: int) -> Iterator[Event]:
        if index < self._head.at.page - 1:  # the reading is turning out long
            self._give_way()
        return (event for step in reversed(self._saved.log_page(self._head, index)) for event in reversed(step.events))

    def story(self, *, whole: bool) -> Iterator[Entry]:
        """Newest first. A frame has only the latest pages, and the rest are read when a phone asks."""
        pages = islice(range(self._head.at.page, -1, -1), None if whole else players.LOG_PAGES)
        told = players.events(_without_idle_turns(event for index in pages for event in self._page(index)), self.world)
        entries = story.folded(told, newest_first=True)
        return (entry for entry in entries if not is_marked(entry.events[0], Mark.TURN))

    @cached_property
    def whispers(self) -> list[Event]:
        """Everyone's, newest first. A sealed page never changes, so it is searched only once."""

        def on_page(index: int) -> list[Event]:
            return [event for event in self._page(index) if is_marked(event, Mark.TOLD)]

        found = on_page(last := self._head.at.page)
        for index in reversed(range(last)):
            if (page := self._head.pages[index]) not in self._sealed:
                self._sealed[page] = on_page(index)
            found += self._sealed[page]
        return found


def _without_idle_turns(log: Iterable[Event]) -> Iterator[Event]:
    """Of turns in which nothing happened, one is enough to keep what came before apart from what came after."""
    was_turn = False
    for event in log:
        is_turn = is_marked(event, Mark.TURN)
        if not event.secret and not (is_turn and was_turn):
            yield event
            was_turn = is_turn
