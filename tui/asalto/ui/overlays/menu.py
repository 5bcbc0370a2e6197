"""A list to choose from, filtered as you type, and a box that asks for one line."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from asalto.engine.words import fold_text
from asalto.ui.overlays.frame import Overlay
from asalto.ui.screen_state import ScreenState
from asalto.ui.toolkit import scrolling
from asalto.ui.toolkit.editor import Editor
from asalto.ui.toolkit.lines import Line, cells, column, wrap

_SAME = {"tab": "down", "shift+tab": "up"}


class Item(NamedTuple):
    label: str
    about: str
    choose: Callable[[], None]
    key: str = ""
    also: str = ""  # other words that should find it
    is_shy: bool = False  # it is listed only when it is looked for


class Chooser(Overlay):
    """A line to type on, over rows of which one is chosen."""

    keys = (("up", "move"), ("enter", "choose"), ("escape", "close"))

    def __init__(self, state: ScreenState, title: str) -> None:
        super().__init__(state)
        self.title = title
        self.editor = Editor()
        self.position = 0

    def count(self) -> int:
        raise NotImplementedError

    def row(self, index: int, width: int) -> Line:
        raise NotImplementedError

    def choose(self) -> None:
        raise NotImplementedError

    def typed(self) -> None:
        self.position = 0

    def press(self, key: str) -> None:
        text = self.editor.text
        if key == "escape":
            self.close()
        elif key == "enter":
            if self.count():
                self.choose()
        elif (position := scrolling.moved(_SAME.get(key, key), self.position, 10, self.count() - 1)) is not None:
            self.position = position
        elif self.editor.press(key) and self.editor.text != text:
            self.typed()

    def paste(self, text: str) -> None:
        self.editor.insert(text.strip())
        self.typed()

    def click(self, target: str) -> None:
        super().click(target)
        if target.startswith("pick:"):
            self.position = int(target.removeprefix("pick:"))
            self.press("enter")

    def listing(self, width: int, rows: int) -> list[Line]:
        lines = scrolling.choices(lambda index: self.row(index, width), self.position, rows, self.count())
        return [(("› ", "key"), *self.editor.draw(width - 2)), *lines, *[()] * (rows - len(lines))]


class Menu(Chooser):
    def __init__(self, state: ScreenState, title: str, items: Sequence[Item]) -> None:
        super().__init__(state, title)
        self.items, self.shown = items, [item for item in items if not item.is_shy]
        self._labels = min(30, max((cells(item.label) for item in items), default=0))

    def count(self) -> int:
        return len(self.shown)

    def typed(self) -> None:
        super().typed()
        query = fold_text(self.editor.text).strip()
        found = [item for item in self.items if all(word in _words(item) for word in query.split())]
        found = found if query else [item for item in found if not item.is_shy]
        self.shown = sorted(
            found, key=lambda item: (fold_text(item.label) != query, not fold_text(item.label).startswith(query))
        )

    def choose(self) -> None:
        self.close()
        self.shown[self.position].choose()

    def row(self, index: int, width: int) -> Line:
        item = self.shown[index]
        about = column(item.about, max(0, width - self._labels - 3 - cells(item.key)))
        return ((column(item.label, self._labels) + "  ", "bold"), (about, "muted"), (f" {item.key}", "key"))

    def contents(self, width: int, height: int) -> tuple[str, list[Line], str]:
        lines = self.listing(width, max(1, min(len(self.items), height - 1)))
        return self.title, lines, f"{min(self.position + 1, self.count())}/{self.count()}"


def _words(item: Item) -> str:
    return fold_text(f"{item.label} {item.about} {item.also}")


class Ask(Overlay):
    keys = (("enter", "accept"), ("escape", "cancel"))

    def __init__(self, state: ScreenState, title: str, about: str, accept: Callable[[str], None]) -> None:
        """If `accept` refuses, the box stays, to be corrected."""
        super().__init__(state)
        self._title, self._about, self._accept = title, about, accept
        self._editor = Editor()

    def press(self, key: str) -> None:
        if key == "enter":
            self._accept(self._editor.text.strip())
        if key in ("enter", "escape"):
            self.close()
        else:
            self._editor.press(key)

    def paste(self, text: str) -> None:
        self._editor.insert(text.strip())

    def contents(self, width: int, height: int) -> tuple[str, list[Line], str]:
        lines = [*wrap([(self._about, "muted")], width), (("› ", "key"), *self._editor.draw(width - 2))]
        return self._title, lines[-height:], ""
