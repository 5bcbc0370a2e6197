"""Questions, and where their answers come from.

A missing answer aborts the command, which is run again once there is one more answer on the tape.
"""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Protocol

from msgspec import Struct

from asalto.engine.chance import Chance
from asalto.engine.dice import Dice, Group, Keep
from asalto.engine.messages import Message


class Overt(NamedTuple):
    """What a player may know of their question. No chance is shown to them but this one."""

    target: int | None = None
    passing: range | None = None
    text: Message | None = None  # if the GM's wording would tell too much


NO_CHANCE = Overt()


class Question(NamedTuple):
    kind: Literal["roll", "choice", "stat"]
    text: Message
    who: str | None = None
    by_player: bool = False  # a player would hold these dice, or make this choice
    group: Group | None = None
    totals: tuple[int, int] = (0, 0)  # the lowest and highest total that could be called
    target: int | None = None  # the chance of a check, or the difficulty of a test
    passing: range | None = None  # the sums of `group` that count as `pass`
    grade: Callable[[int], int] | None = None  # ranks the sums, where more matters than passing
    stat: str | None = None
    suggestion: int = 0  # what `auto` takes: a value, or 1 for yes
    helps: bool = False  # the more that the dice show, the better for whoever they are about
    whole: Dice | None = None  # the expression that `group` is a part of
    options: tuple[str, ...] = ()  # a choice's verdicts from 2 up, after no and yes. Each names a `choice.` text
    overt: Overt = NO_CHANCE
    keep: Keep | None = None  # how `group` comes by its result

    @property
    def signature(self) -> str:
        return f"{self.text.key} {self.group or self.stat or ' '.join(self.options)}"


class Answer(Struct, frozen=True, omit_defaults=True):
    """`faces` are each die or only their sum; `total` is called out; `verdict` is pass or yes (1), or not (0)."""

    form: Literal["faces", "total", "verdict", "value"]
    values: tuple[int, ...]
    typed: bool = False
    sent: bool = False  # from the player's phone


class Recorded(Struct, frozen=True, array_like=True):
    signature: str
    answer: Answer
    asked: bool = False  # the GM gave this one, if only with `auto`


class Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.question = question


class Oracle(Protocol):
    chance: Chance

    def answer(self, question: Question) -> Answer:
        """Raises Unanswered if there is no answer to be had yet."""


def automatic(question: Question, chance: Chance) -> Answer:
    if question.group and question.keep:
        return Answer("faces", chance.kept(question.keep, question.group.sides, question.group.number))
    if question.group:
        return Answer("faces", chance.faces(question.group.number, question.group.sides))
    return Answer("verdict" if question.kind == "choice" else "value", (question.suggestion,))


class Tape:
    """Replays the answers so far, then rolls whatever the dice setting leaves to the program."""

    def __init__(self, recorded: Sequence[Recorded], chance: Chance, dice: str) -> None:
        self.recorded = list(recorded)
        self._position = 0
        self.chance = chance
        self._dice = dice  # "auto", "players", "typed", or "all" to take every suggestion as well

    def answer(self, question: Question) -> Answer:
        position = self._position
        self._position += 1
        if position < len(self.recorded):
            if self.recorded[position].signature == question.signature:
                return self.recorded[position].answer
            del self.recorded[position:]  # a file or a rule has changed since those were given
        if self._must_ask(question):
            raise Unanswered(question)
        answer = automatic(question, self.chance)
        self.recorded.append(Recorded(question.signature, answer))
        return answer

    def _must_ask(self, question: Question) -> bool:
        if self._dice == "all":
            return False
        return question.kind != "roll" or self._dice == "typed" or (self._dice == "players" and question.by_player)
