"""An open question, answered on the command line."""

from asalto.reports.state import answer_hint, question_text
from asalto.ui.late_keys import STARTS_NO_ANSWER, WHOLE_ANSWERS
from asalto.ui.panes import bars
from asalto.ui.screen_state import Mode, ScreenState
from asalto.ui.toolkit.editor import Editor
from asalto.ui.toolkit.keyboard import Paste
from asalto.ui.toolkit.lines import Line, Span, cover, fit, width_of, wrap

ROOM_TO_ANSWER = 12
_STILL_WORK = ("quit", "help", "language", "older", "newer", "up", "down", "share", "allow")


class Answering(Mode):
    """It has the keys for as long as the session has a question."""

    def __init__(self, state: ScreenState) -> None:
        self._state = state
        self._editor = Editor()

    def press(self, key: str) -> None:
        text = self._editor.text.strip()
        action = self._state.keymap.actions.get(key)
        if key == "escape" and self._editor.text:
            self._editor = Editor()
        elif line := text if text and key == "enter" else WHOLE_ANSWERS.get(key):
            if not self._state.submit(line).error:
                self._editor = Editor()
                if key == "escape":
                    self._state.drop_pasted()
        elif action in _STILL_WORK and (len(key) > 1 or (not text and self._starts_no_answer(key))):
            self._state.passed_on = key
        elif text or key != "space":
            self._editor.press(key)
        self._edited()

    def _starts_no_answer(self, key: str) -> bool:
        asking = self._state.session.asking
        return key in STARTS_NO_ANSWER or (key == "S" and asking is not None and asking.question.kind != "choice")

    def _edited(self) -> None:
        self._state.is_typing_an_answer = bool(self._editor.text)
        self._state.tell_listeners()

    def paste(self, text: str) -> None:
        if "\n" in text.strip():
            self._state.passed_on = Paste(text)
        else:
            self._editor.insert(text.strip())
            self._edited()

    def click(self, target: str) -> None:
        if target.startswith("press:"):
            self.press(target.removeprefix("press:"))

    def _lead(self) -> list[Span]:
        asking = self._state.session.asking
        text = self._state.looks.translate.message(question_text(asking.question)) if asking else ""
        return [(" ? ", "alert"), (f" {text} ", "bold")]

    def lines_above(self, width: int) -> list[Line]:
        """Why the last answer was refused, and the question if it leaves no room to answer beside it."""
        lead = self._lead()
        apart = wrap(lead, width, 4) if width_of(lead) + ROOM_TO_ANSWER > width else []
        return [*bars.notice(self._state, width), *(fit(line, width) for line in apart)]

    def draw(self, screen: list[Line], width: int) -> None:
        assert self._state.session.asking
        translate, question = self._state.looks.translate, self._state.session.asking.question
        above, lead = self.lines_above(width), self._lead()
        if width_of(lead) + ROOM_TO_ANSWER > width:
            lead = [("  ", "")]
        cover(screen, len(screen) - 2 - len(above), 0, above)
        hint = [(f"    {translate.message(answer_hint(question))} ", "")]
        escape = "clear" if self._editor.text else "cancel"
        keys = [("enter", "auto"), ("escape", escape), ("ctrl+z", "back"), ("tab", "all")]
        hints = [(translate("ui.key", key=key), translate(f"ui.answer.{label}"), f"press:{key}") for key, label in keys]
        screen[-2:] = (
            fit([*lead, ("› ", "key"), *self._editor.draw(width - width_of(lead) - 2)], width),
            fit([*hint, *bars.key_hints(hints, width - width_of(hint))], width),
        )
