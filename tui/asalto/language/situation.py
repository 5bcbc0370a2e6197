"""What a line is read against."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from asalto.engine import Actor, Scene

T = TypeVar("T")


class Request(Struct, frozen=True, omit_defaults=True):
    line: str
    selected: tuple[int, ...] = ()  # the screen's marked rows, or else its selected one
    marked: bool = False
    attachment: str = ""  # pasted text, or the lines of a form
    language: str = "en"
    on_screen: bool = False  # someone is there to answer a question that a script would not expect


class FileCache:
    """Things read from the GM's files, read again when those files change."""

    def __init__(self) -> None:
        self._kept: dict[object, tuple[object, Any]] = {}

    def get(self, load: Callable[[], T], files: Sequence[Path]) -> T:
        stamp = [(path, _stamp(path)) for path in files]
        if load not in self._kept or self._kept[load][0] != stamp:
            self._kept[load] = stamp, load()
        loaded: T = self._kept[load][1]
        return loaded


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


@dataclass
class Situation:
    scene: Scene
    request: Request
    file_cache: FileCache

    def default_targets(self) -> list[Actor]:
        """The screen's marked or selected rows, or else the active combatant."""
        fight = self.scene.fight
        ids = self.request.selected or ((fight.active,) if fight and fight.active else ())
        return [self.scene.actor(id) for id in ids if id in self.scene.cast]
