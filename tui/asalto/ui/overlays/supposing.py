"""An answer beside a supposed one. Enter plays the supposed lines as one step, and Escape changes nothing."""

from collections.abc import Sequence

from asalto.engine import Refusal
from asalto.language.syntax import Command
from asalto.language.tokens import several_lines
from asalto.ui.overlays.frame import Overlay
from asalto.ui.prompt import Prompt
from asalto.ui.screen_state import ScreenState
from asalto.ui.toolkit import scrolling
from asalto.ui.toolkit.lines import Line, wrap


class Supposing(Overlay):
    lines: Sequence[str] = ()

    def __init__(self, state: ScreenState) -> None:
        super().__init__(state)
        self.context = state.session.context(state.request(""))
        self._top = 0

    def work_out(self, lines: str) -> None:
        """Raises Refusal, and changes nothing, if they cannot be played."""
        raise NotImplementedError

    def body(self, width: int) -> list[Line]:
        raise NotImplementedError

    def heading(self) -> tuple[str, list[str]]:
        """The title, and notes for the corner."""
        raise NotImplementedError

    def own_keys(self) -> list[tuple[str, str]]:
        return []

    def suppose(self, lines: Sequence[str]) -> None:
        self.work_out("; ".join(lines))
        self.lines = [line for each in lines for line in several_lines(each)]

    @property
    def keys(self) -> Sequence[tuple[str, str]]:  # type: ignore[override]
        playing = [("enter", "play-it"), ("backspace", "take-back")] if self.lines else []
        return [*playing[:1], *self.own_keys(), (":", "suppose"), *playing[1:], ("escape", "close")]

    def press(self, key: str) -> None:
        width, height = self.room
        if key == "enter" and self.lines:
            self._play()
        elif key in ("escape", "enter", "q"):
            self.close()
        elif key == ":":
            self.state.modes.append(Prompt(self.state, self._typed, backdrop=self))
        elif key == "backspace":
            self.suppose(self.lines[:-1])
        elif (top := scrolling.moved(key, self._top, height, max(0, len(self._all(width)) - height))) is not None:
            self._top = top

    def _typed(self, line: str, command: Command | None) -> bool:
        try:
            self.suppose([*self.lines, line])
        except Refusal as refusal:
            self.state.say(refusal.message, error=True)
            return False
        return True

    def _play(self) -> None:
        batch = self.context.grammar.verbs["batch"].keyword.shown(self.state.session.language)
        if not self.state.submit(f"{batch} {'; '.join(self.lines)}" if self.lines[1:] else self.lines[0]).error:
            self.close()

    def _all(self, width: int) -> list[Line]:
        supposed = self.state.looks.translate("if.forecast", lines="; ".join(self.lines)).removesuffix(":")
        return [*(wrap([(supposed, "accent")], width, 2)[:3] if self.lines else ()), *self.body(width)]

    def contents(self, width: int, height: int) -> tuple[str, list[Line], str]:
        lines, (title, notes) = self._all(width), self.heading()
        top = min(self._top, max(0, len(lines) - height))
        if len(lines) > height:
            notes.append(f"↑↓ {top + 1}–{top + height}/{len(lines)}")
        return title, lines[top : top + height], " · ".join(notes)
