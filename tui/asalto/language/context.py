"""What a command has at hand besides its own words."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from asalto.engine import Checkpoint, Event, Message, Scene, World
from asalto.engine.checkpoint import unwatched
from asalto.language.situation import Request, Situation
from asalto.language.syntax import Command

if TYPE_CHECKING:
    from asalto.language.parser import Grammar


@dataclass
class Context(Situation):
    grammar: Grammar
    bare: Callable[[World, Request], Context]  # makes one with no campaign behind it
    title: str = ""  # the campaign's name
    journal: Callable[[], Iterator[Event]] = lambda: iter(())
    latest: Callable[[], Iterator[Event]] = lambda: iter(())  # the same, newest first
    search: Callable[[str], Iterator[Event]] = lambda words: iter(())  # likewise, those that have all the words
    archive: Callable[[Path], bytes] = lambda file: b""  # the whole campaign, to be written there
    checkpoint: Checkpoint = unwatched
    not_offered: Callable[[], Collection[str]] = lambda: ()  # the ids of verbs and slots that completion leaves out
    report: dict[str, Any] = field(default_factory=dict)  # added to the JSON reply
    writes: list[Callable[[], None]] = field(default_factory=list)  # done only once the command is through

    def __reduce__(self) -> tuple[object, ...]:
        """Another process gets one that can try lines out, with its own grammar and its own reading of the files."""
        return self.bare, (self.scene.world, self.request)

    def on(self, scene: Scene) -> Context:
        """For trying something out."""
        return replace(self, scene=scene, report={}, writes=[])

    def run(self) -> None:
        """Carries out the request's line on this context's scene."""
        self.carry_out(self.grammar.parse(self, self.request.line))

    def carry_out(self, command: Command) -> None:
        if command.verb.run:
            command.verb.run(self, **command.args)

    def tell(self, messages: Iterable[Message]) -> None:
        """Answers a query."""
        self.scene.events += [Event(message.key, message.args, secret=True) for message in messages]
