"""An open question, answered on the command line."""

from time import monotonic

from asalto.reports.state import answer_hint, question_text
from asalto.ui.panes import bars
from asalto.ui.screen_state import Mode, ScreenState
from asalto.ui.toolkit.editor import Editor
from asalto.ui.toolkit.keyboard import Paste
from asalto.ui.toolkit.lines import Line, Span, cover, fit, width_of, wrap

ROOM_TO_ANSWER = 12
_STILL_WORK = ("quit", "help", "language", "older", "newer", "up", "down", "share", "allow")
_WHOLE_ANSWERS = {"enter": "auto", "escape": "cancel", "ctrl+z": "undo", "tab": "auto all"}
_STARTS_NO_ANSWER = "q?LKJ+"
REACTION = 0.75  # seconds in which nobody can have seen that a question has gone, and stopped
PAUSE = 1.5  # seconds, at most, between the keys of one answer
BOUNCE = 0.3  # seconds in which a key that ends an answer may come twice


class LateKeys:
    """Keys that were meant for a question which a player has just answered."""

    def __init__(self) -> None:
        self._until = 0.0
        self._has_begun = False

    def expect(self) -> None:
        self._until = max(self._until, monotonic() + REACTION)

    def catch(self, key: str) -> bool:
        """Whether it is one. An answer that begins in time is caught to its end."""
        if monotonic() >= self._until or key == ":" or (key == "space" and not self._has_begun):
            self._until, self._has_begun = 0.0, False
            return False
        if key in _WHOLE_ANSWERS:
            self._until, self._has_begun = monotonic() + BOUNCE, False
        elif key in ("space", "backspace") or (len(key) == 1 and (self._has_begun or key not in _STARTS_NO_ANSWER)):
            self._until, self._has_begun = monotonic() + PAUSE, True
        else:
            return False
        return True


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
        elif line := text if text and key == "enter" else _WHOLE_ANSWERS.get(key):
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
        return key in _STARTS_NO_ANSWER or (key == "S" and asking is not None and asking.question.kind != "choice")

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
