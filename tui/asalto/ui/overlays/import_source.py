"""Asking what to import."""

import re

from asalto.ui.overlays.menu import Ask
from asalto.ui.screen_state import Mode, ScreenState


def preview(state: ScreenState, line: str, attachment: str = "") -> Mode:
    """Raises Refusal if nothing can be read."""
    from asalto.ui.overlays.import_preview import Preview  # with every importer, which is slow to load

    return Preview(state, line, attachment)


class AskSource(Ask):
    """A path is typed, or the text itself is pasted."""

    def __init__(self, state: ScreenState) -> None:
        translate = state.looks.translate
        super().__init__(state, translate("ui.import"), translate("ui.import.about"), self._file)

    def _file(self, path: str) -> None:
        self.state.modes.append(preview(self.state, f"{import_word(self.state)} {path}"))

    def paste(self, text: str) -> None:
        if is_a_path(text):
            super().paste(text)
        else:
            self.state.modes.append(preview(self.state, import_word(self.state), text))
            self.close()


def import_word(state: ScreenState) -> str:
    return state.session.grammar.verbs["import"].keyword.shown(state.session.language)


def is_a_path(text: str) -> bool:
    return re.fullmatch(r"[^\r\n]*\.[A-Za-z]{2,5}['\"]?", text.strip()) is not None
