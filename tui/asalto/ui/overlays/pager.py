"""A page to read. Any key that does not scroll it closes it, and then does what it always does."""

from collections.abc import Callable, Sequence

from asalto.ui.lines import Line, wrap
from asalto.ui.overlays.frame import Overlay, scrolled
from asalto.ui.table import Table

_SAME = {"j": "down", "k": "up"}


class Pager(Overlay):
    keys = (("up", "scroll"), ("pagedown", "page"), ("escape", "close"))

    def __init__(
        self,
        table: Table,
        title: str,
        paragraphs: Sequence[Line],
        *,
        start: int = 0,
        indent: int = 2,
        then: Callable[[str], None] | None = None,
    ) -> None:
        """It opens at the paragraph `start`. A key that it has no use for goes to `then`."""
        super().__init__(table)
        self._title, self._paragraphs, self._indent, self._then = title, paragraphs, indent, then
        self._start: int | None = start
        self._lines: list[Line] = []
        self._width = self._top = 0
        self._page = 1

    def press(self, key: str) -> None:
        top = scrolled(_SAME.get(key, key), self._top, self._page, max(0, len(self._lines) - self._page))
        if top is not None:
            self._top = top
        elif key in ("escape", "enter", "q", "?"):
            self.close()
        elif self._then and key in self.table.keymap.actions:
            self.close()
            self._then(key)

    def contents(self, width: int, height: int) -> tuple[str, list[Line], str]:
        if width != self._width:
            wrapped = [wrap(paragraph, width, self._indent) for paragraph in self._paragraphs]
            self._lines, self._width = [line for lines in wrapped for line in lines], width
            if self._start is not None:
                self._top, self._start = sum(map(len, wrapped[: self._start])), None
        self._page, total = height, len(self._lines)
        self._top = min(self._top, max(0, total - height))
        note = f"{self._top + 1}–{self._top + height}/{total}" if total > height else ""
        return self._title, self._lines[self._top : self._top + height], note
