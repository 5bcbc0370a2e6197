"""A command that is waiting for an answer."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from asalto.engine import Event
from asalto.engine.chance import Chance
from asalto.engine.questions import Answer, Question, Recorded, Tape
from asalto.language.situation import Request


class Pending(Struct, frozen=True, omit_defaults=True):
    """As it is saved."""

    request: Request
    answers: tuple[Recorded, ...] = ()
    spare: tuple[Recorded, ...] = ()  # given under other rules, and not asked for again yet


class Asking(NamedTuple):
    pending: Pending
    question: Question
    so_far: Sequence[Event]


class Replay(Tape):
    """A tape that outlasts a change of rules: a question added or dropped since costs no other answer."""

    def __init__(self, pending: Pending, chance: Chance, dice: str) -> None:
        super().__init__(pending.answers, chance, dice)
        self._pending, self._spare = pending, list(pending.spare)

    @property
    def pending(self) -> Pending:
        return Pending(self._pending.request, tuple(self.recorded), tuple(self._spare))

    def answer(self, question: Question) -> Answer:
        if self._spare and self._position == len(self.recorded):
            given = next((each for each in self._spare if each.signature == question.signature), None)
            if given:
                self._spare.remove(given)
                self.recorded.append(given)
        return super().answer(question)
