"""Searching the whole campaign's log."""

from functools import partial
from itertools import islice

from asalto.engine import Checkpoint, Event
from asalto.session.search import Hit
from asalto.ui.overlays.menu import Chooser
from asalto.ui.overlays.pager import Pager
from asalto.ui.panes import log
from asalto.ui.screen_state import ScreenState
from asalto.ui.toolkit.lines import Line, with_role

BATCH = 100


class Search(Chooser):
    """Hits come from the worker as they are found, and more are looked for as the list is scrolled."""

    keys = (("up", "move"), ("enter", "context"), ("escape", "close"))
    widest = 180  # a hit has one line

    def __init__(self, state: ScreenState, words: str = "") -> None:
        super().__init__(state, state.looks.translate("ui.search"))
        self.editor.set(words)
        self.typed()

    def count(self) -> int:
        return len(self._hits)

    def close(self) -> None:
        self.state.worker.cancel("search")
        super().close()

    def typed(self) -> None:
        super().typed()
        self._hits: list[Hit] = []
        self._wanted = 0
        self._look_further()

    def press(self, key: str) -> None:
        super().press(key)
        if self._wanted == self.count() <= self.position + BATCH // 2:
            self._look_further()

    def _look_further(self) -> None:
        state, hits, query = self.state, self._hits, self.editor.text
        known, self._wanted, self._searching = len(hits), 2 * self._wanted + BATCH, True
        wanted = self._wanted

        def find(checkpoint: Checkpoint) -> None:
            found = state.index.search(query, checkpoint)
            for hit in islice(found, known, wanted):
                state.worker.deliver(partial(hits.append, hit))

        state.work("search", find, lambda _: setattr(self, "_searching", False))

    def row(self, index: int, width: int) -> Line:
        return self._dated(self._hits[index].event)

    def _dated(self, event: Event, *, fresh: bool = True) -> Line:
        translate = self.state.looks.translate
        day = translate.day(event.time) + " " if event.time else ""
        return ((day, "muted"), *log.spans(event, translate, fresh=fresh))

    def choose(self) -> None:
        before, event, after = self._hits[self.position]
        lines = [self._dated(each, fresh=False) for each in (*before, *after)]
        lines.insert(len(before), with_role(self._dated(event), "selected"))
        self.state.modes.append(Pager(self.state, self.title, lines, start=max(0, len(before) - 4), indent=6))

    def contents(self, width: int, height: int) -> tuple[str, list[Line], str]:
        key = "ui.searching" if self._searching else "ui.found.more" if self.count() == self._wanted else "ui.found"
        return self.title, self.listing(width, max(1, height - 1)), self.state.looks.translate(key, number=self.count())
