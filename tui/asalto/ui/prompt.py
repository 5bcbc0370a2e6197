"""The command line: it completes, hints and previews as it is typed."""

from collections.abc import Callable, Sequence

from asalto.engine import Checkpoint, Message, fold
from asalto.language.completion import Assistance, assist
from asalto.language.syntax import Command, in_both
from asalto.ui.panes import bars
from asalto.ui.screen_state import Mode, ScreenState
from asalto.ui.toolkit import scrolling
from asalto.ui.toolkit.editor import Editor
from asalto.ui.toolkit.keyboard import Paste
from asalto.ui.toolkit.lines import Line, Span, box, cells, column, cover, fit, spread, wrap

LISTED = 8
HINT_LINES = 3
NAMES_SHOWN = 30


class Prompt(Mode):
    def __init__(
        self,
        state: ScreenState,
        run: Callable[[str, Command | None], bool],
        text: str = "",
        *,
        picking: bool = False,
        groups: Sequence[str] = (),
        backdrop: Mode | None = None,
    ) -> None:
        """`run` says whether a line was accepted. While `picking`, Enter takes the first choice offered."""
        self._state, self._run, self._backdrop = state, run, backdrop
        self._picking, self._groups = picking, groups
        self._editor = Editor(text)
        self._recalled: list[str] = []  # the lines stepped over in the history, from the one being typed
        self._changed()

    def _changed(self) -> None:
        self._known: Assistance | None = None
        self._moved_to: int | None = None
        self._preview_asked = False
        self._preview: list[Message] = []
        self._state.worker.cancel("preview")

    @property
    def _help(self) -> Assistance:
        """Worked out when it is needed, which in a burst of keys is only at the end."""
        if self._known is None:
            state, line = self._state, self._editor.text
            self._context = state.session.context(state.request(line))
            self._known = found = assist(self._context, line, groups=self._groups)
            if self._editor.cursor < len(line):
                self._known = found._replace(suggestions=())
        return self._known

    def prepare(self) -> None:
        state, command = self._state, self._help.command
        if command and (foresee := command.verb.preview) and not self._preview_asked:
            context, self._preview_asked = self._context, True

            def preview(checkpoint: Checkpoint) -> list[Message]:
                context.checkpoint = checkpoint
                return foresee(context, command)

            state.work("preview", preview, lambda lines: setattr(self, "_preview", lines), quiet=True)

    @property
    def _partial(self) -> str:
        return self._editor.text[self._help.start :]

    @property
    def _chosen(self) -> int | None:
        """What Enter would take. A name is never chosen for the GM."""
        help = self._help
        if self._moved_to is not None or not help.suggestions or help.suggestions[0].is_target:
            return self._moved_to
        if self._picking:
            return 0 if self._partial or not help.command else None
        return 0 if self._partial and not help.command and len(help.suggestions) == 1 else None

    def press(self, key: str) -> None:
        editor = self._editor
        if key == "escape" or (key == "backspace" and not editor.text):
            self._close()
            self._state.drop_pasted()
        elif key == "enter":
            self._enter()
        elif key == "tab" or (key == "right" and editor.cursor == len(editor.text)):
            self._complete(self._chosen or 0)
        elif key in ("up", "down", "shift+tab", "ctrl+p", "ctrl+n"):
            self._step(1 if key in ("down", "ctrl+n") else -1)
        elif key == "space" and self._picking and " " not in editor.text and self._partial and self._chosen is not None:
            self._complete(self._chosen)
        elif editor.press(key):
            self._recalled = []
            self._changed()

    def paste(self, text: str) -> None:
        if "\n" in text.strip() and not self._editor.text.strip() and not self._backdrop:
            self._close()
            self._state.passed_on = Paste(text)
        else:
            self._editor.insert(text.strip("\n"))
            self._changed()

    def click(self, target: str) -> None:
        if target.startswith("pick:"):
            self._complete(int(target.removeprefix("pick:")))

    def _close(self) -> None:
        self._changed()
        self._state.close(self)

    def _complete(self, index: int) -> None:
        help = self._help
        if index < len(help.suggestions):
            text = help.suggestions[index].text
            ending = "" if text.rstrip('"').endswith("/") else " "
            self._editor.replace(help.start, len(self._editor.text), (text if ending else text.rstrip('"')) + ending)
            self._changed()

    def _step(self, step: int) -> None:
        """Down goes into the choices, and up from above them into the history."""
        chosen, number = self._chosen, len(self._help.suggestions)
        if not self._recalled and number and (step > 0 or chosen is not None):
            self._moved_to = ((-1 if chosen is None else chosen) + step) % number
            return
        if step < 0:
            seen = [*self._recalled, self._editor.text]
            earlier = (
                line for line in reversed(self._state.history.lines) if line not in seen and line.startswith(seen[0])
            )
            if line := next(earlier, None):
                self._recalled = seen
                self._editor.set(line)
        elif self._recalled:
            self._editor.set(self._recalled.pop())
        self._changed()

    def _enter(self) -> None:
        if (chosen := self._chosen) is not None:
            self._complete(chosen)
            if not self._help.command or not self._editor.text.endswith(" "):
                return
        line, command = self._editor.text.strip(), self._help.command
        self._close()
        if line and self._run(line, command):
            self._state.history.add(line, self._state.worker.put_off)
        elif line:
            self._picking = False
            self._state.modes.append(self)

    def draw(self, screen: list[Line], width: int) -> None:
        if self._backdrop:
            self._backdrop.draw(screen, width)
        help, chosen = self._help, self._chosen
        offer = help.suggestions[chosen or 0].text if help.suggestions else ""
        begun = self._partial and fold(offer).startswith(fold(self._partial))
        line = [(" : ", "key"), *self._editor.draw(width - 4, offer[len(self._partial) :] if begun else "")]
        number = f"({len(help.targets)}) " if len(help.targets) > 1 else ""
        targets = [(f"→ {number}{' · '.join(help.targets[:NAMES_SHOWN])} ", "title")] if help.targets else []
        hint = self._hint()
        *more, last = wrap(hint, width, 3)[:HINT_LINES] if self._preview else [hint]
        above = bars.notice(self._state, width) or self._choices(width, len(screen))
        lines = [*above, spread(line, targets, width), *(fit(each, width) for each in (*more, last))]
        cover(screen, len(screen) - len(lines), 0, lines)

    def _hint(self) -> list[Span]:
        """A loose line is shown as the command that it means, which teaches the short form."""
        command = self._help.command
        meant = [(f"   = {command.short}", "accent")] if command and command.short else []
        return meant + self._advice(expecting=not meant)

    def _advice(self, *, expecting: bool) -> list[Span]:
        help, translate = self._help, self._state.looks.translate
        if self._preview:
            return [("   " + "   ".join(map(translate.message, self._preview)), "dice")]
        if help.problem and not self._state.notice:
            return [("   " + translate.message(help.problem), "warning")]
        if help.verb:
            expected = [(f"   {help.expected}", "")] if help.expected and expecting else []
            return [*expected, ("   " + translate.message(in_both(help.verb.about)), "muted")]
        return [("   " + translate("ui.prompt.keys"), "muted")]

    def _choices(self, width: int, height: int) -> list[Line]:
        """Plain words go on one line, which leaves the panes in view."""
        suggestions, chosen = self._help.suggestions, self._chosen
        if not suggestions or (len(suggestions) == 1 and self._partial and not suggestions[0].about):
            return []
        if not suggestions[0].about:
            first = max(0, (chosen or 0) - 3)
            few = enumerate(suggestions[first : first + NAMES_SHOWN], first)
            spans = [(f" {each.text} ", self._role(index)) for index, each in few]
            return [fit([(" ⇥ ", "muted"), *spans], width)]
        rows = max(1, min(max(LISTED, height // 2 - 4), len(suggestions), height - 8))
        names = min(24, max(cells(suggestions[i].text) for i in scrolling.in_view(chosen or 0, rows, len(suggestions))))
        translate, inner = self._state.looks.translate, width - 2

        def row(index: int) -> Line:
            each = suggestions[index]
            about = translate.message(each.about) if each.about else ""
            return (f" {column(each.text, names)}  ", "bold"), (about, "muted")

        lines = scrolling.choices(row, chosen, rows, len(suggestions))
        title = [(translate("ui.choices"), "muted")]
        return box(title, lines, inner + 2, rows + 2, note=f"{(chosen or 0) + 1}/{len(suggestions)}", focused=True)

    def _role(self, index: int) -> str:
        return f"selected @pick:{index}" if index == self._chosen else f"@pick:{index}"
