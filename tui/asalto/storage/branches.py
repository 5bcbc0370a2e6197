"""Lines of play that were left, and moving a world along one."""

import time
from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile

from msgspec.structs import replace

from asalto.engine import Message, Refusal, say
from asalto.engine.codec import Document
from asalto.files import reason
from asalto.storage.differences import apply
from asalto.storage.history import History
from asalto.storage.records import Branch, Head, Position, Step

WORTH_KEEPING = 5  # steps: fewer are a slip that was put right


def leave(history: History, head: Head, resume: Position) -> str:
    return history.keep(Branch(replace(head, branches=[]), resume, int(time.time())))


def notice_of_undone(history: History, head: Head) -> Message | None:
    """What to say if a new step would play over enough to keep. What cannot be read just now is always kept."""
    try:
        steps = sum(step.part == 1 for _, step in history.steps_ahead(head))
    except Refusal:
        return say("branch.kept.unread")
    return say("branch.kept", steps=steps) if steps >= WORTH_KEEPING else None


def resumed(history: History, branch: Branch) -> Head:
    ahead = takewhile(lambda each: each[0] <= branch.resume, history.steps_ahead(branch.head))
    steps = (step for _, step in ahead) if branch.head.at < branch.resume else ()
    return replace(branch.head, world=moved(branch.head.world, steps, backwards=False), at=branch.resume)


def moved(world: Document, steps: Iterable[Step], *, backwards: bool) -> Document:
    for step in steps:
        try:
            world = apply(world, step.changes, backwards=backwards)
        except ValueError as error:
            raise Refusal("history.misfit", line=step.line, why=reason(error)) from error
    return world


def described(history: History, file: str, number: int) -> Message:
    """By when it was left and by its last line."""
    try:
        branch = history.branch(file)
        last = ""
        with suppress(StopIteration):
            last = next(history.steps_back(replace(branch.head, at=branch.resume)))[1].line
    except Refusal as damage:
        return say("branch.unread", number=number, why=damage.message)
    return say("branch", number=number, when=time.strftime("%Y-%m-%d %H:%M", time.localtime(branch.left_at)), line=last)
