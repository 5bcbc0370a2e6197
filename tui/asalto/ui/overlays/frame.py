"""What every overlay has: a box over the panes, and its own keys on the last line."""

from collections.abc import Sequence

from asalto.ui.panes import bars
from asalto.ui.screen_state import Mode, ScreenState
from asalto.ui.toolkit.lines import Line, box, cover, fit, text_of


class Overlay(Mode):
    keys: Sequence[tuple[str, str]] = (("escape", "close"),)  # each with the end of its `ui.do.` label
    dims_the_panes = True
    widest = 100

    def __init__(self, state: ScreenState) -> None:
        self.state = state

    @property
    def room(self) -> tuple[int, int]:
        """The width and the height that its contents may take."""
        state = self.state
        notice = max(1, len(bars.notice(state, state.width)))
        return min(state.width, self.widest) - 4, max(1, state.height - 4 - notice)

    def close(self) -> None:
        self.state.close(self)

    def click(self, target: str) -> None:
        if target.startswith("press:"):
            self.press(target.removeprefix("press:"))

    def contents(self, width: int, height: int) -> tuple[str, list[Line], str]:
        """The title, no more than `height` lines, and a note for the corner."""
        raise NotImplementedError

    def draw(self, screen: list[Line], width: int) -> None:
        translate, notice = self.state.looks.translate, bars.notice(self.state, width)
        outer, room = min(width, self.widest), len(screen) - 2 - max(1, len(notice))
        title, lines, note = self.contents(*self.room)
        framed = box(
            [(title, "title")], [((" ", ""), *line) for line in lines], outer, len(lines) + 2, note=note, focused=True
        )
        if self.dims_the_panes:
            screen[1:] = [((text_of(line), "border"),) for line in screen[1:]]
        cover(screen, 1 + max(0, room - len(framed)) // 3, (width - outer) // 2, framed)
        hints = [
            (translate("ui.key", key=key), translate(f"ui.do.{label}"), f"press:{key}") for key, label in self.keys
        ]
        below = [*(notice or [fit((), width)]), bars.key_hints(hints, width, kept=1)]
        cover(screen, len(screen) - len(below), 0, below)
