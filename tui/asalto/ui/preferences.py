"""What the screen remembers between runs: its language and theme, and the lines typed in a campaign."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec

from asalto import files, paths
from asalto.engine.words import clean
from asalto.text.translator import LANGUAGES
from asalto.ui import themes

LINES_KEPT = 500


class Preferences(msgspec.Struct):
    language: str | None = None
    theme: str = themes.DEFAULT

    @classmethod
    def load(cls) -> "Preferences":
        try:
            found = msgspec.json.decode(paths.preferences().read_bytes(), type=cls)
        except (OSError, ValueError):
            return cls()
        return found if found.language in LANGUAGES else cls(theme=found.theme)

    def save(self) -> None:
        files.write(paths.preferences(), msgspec.json.encode(self), make_folders=True)


class LineHistory:
    """A convenience: it is not synced, and a failure to keep it is not worth a message."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "typed.txt"
        self.lines: list[str] = []
        with suppress(OSError):
            kept = self._path.read_text(encoding="utf-8", errors="ignore").splitlines()
            self.lines = [clean(line) for line in kept[-LINES_KEPT:]]
            if len(kept) > 2 * LINES_KEPT:
                self._path.write_text("".join(f"{line}\n" for line in self.lines), encoding="utf-8")

    def add(self, line: str, later: Callable[[Callable[[], None]], None]) -> None:
        if self.lines[-1:] != [line]:
            self.lines.append(line)
            later(lambda: self._write(line))

    def _write(self, line: str) -> None:
        with suppress(OSError), self._path.open("a", encoding="utf-8") as file:
            file.write(f"{line}\n")
