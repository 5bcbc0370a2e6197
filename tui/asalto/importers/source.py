"""What an importer is given, and what it gives back."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePath
from typing import Any, Protocol, TypeVar

from asalto import files
from asalto.core.armoury import WeaponPreset
from asalto.core.game import DEFAULT_GAME
from asalto.engine import Checkpoint, Message
from asalto.engine.checkpoint import unwatched
from asalto.importers import documents
from asalto.records.records import Record
from asalto.records.weapon_text import Poisons

T = TypeVar("T")
_JSON_START = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_FENCED_DATA = re.compile(r"```(?:json|ya?ml)?\n((?=[\[{]|_id:|name:).*)```", re.DOTALL)  # as a chat gives it
_FOUNDRY_YAML = re.compile(r"^(?:system|data):\s*\n +\w+:", re.MULTILINE)


@dataclass
class Source:
    contents: bytes | str
    poisons: Poisons
    file: str = ""  # none for pasted text
    ruleset: str = DEFAULT_GAME  # for those who do not show their own
    checkpoint: Checkpoint = unwatched
    weapons: Sequence[WeaponPreset] = ()  # the library's

    def watched(self, items: Iterable[T]) -> Iterator[T]:
        """So that a long import can show progress, and be stopped."""
        for item in items:
            self.checkpoint()
            yield item

    @property
    def path(self) -> PurePath:
        return PurePath(self.file)

    @cached_property
    def text(self) -> str:
        given = self.contents  # a terminal pastes line ends as returns
        text = files.decode(given, self.file) if isinstance(given, bytes) else files.with_newlines(given)
        text = _COLOUR_CODE.sub("", text).replace("\xa0", " ")
        return fenced[1] if (fenced := _FENCED_DATA.fullmatch(text.strip())) else text

    @cached_property
    def notation(self) -> str:
        """`JSON`, `YAML`, or nothing for any other text."""
        suffix = self.path.suffix.lower()
        if _JSON_START.match(self.text) or suffix in (".json", ".jsonl", ".db"):
            return "JSON"
        is_yaml = suffix in (".yaml", ".yml") or (suffix != ".md" and _FOUNDRY_YAML.search(self.text))
        return "YAML" if is_yaml else ""

    @cached_property
    def documents(self) -> list[dict[str, Any]]:
        """The objects in a JSON or YAML text, whether it has one, a list, or several one after another."""
        read = {"JSON": documents.from_json, "YAML": documents.from_yaml}.get(self.notation)
        found = [each for document in (read(self.text) if read else ()) for each in documents.objects(document)]
        documents.check_count(len(found))
        return found


@dataclass
class Found:
    records: list[Record] = field(default_factory=list)
    skipped: list[Message] = field(default_factory=list)  # what may have been a character, and why it is left out
    passed_over: list[str] = field(default_factory=list)  # titles and remarks, which are about no character
    is_exact: bool = False  # a GM's own roster says what it means, and is not checked against any rule of thumb


class Importer(Protocol):
    """A module with these two functions, and a place in `registry.IMPORTERS`."""

    def recognises(self, source: Source) -> bool: ...

    def read(self, source: Source) -> Found: ...
