"""Noticing that a head is older than what lies beside it, as happens in synced folders."""

from contextlib import suppress
from itertools import takewhile

from msgspec.structs import replace

from asalto.engine import Refusal, say
from asalto.invocation import spelled
from asalto.storage.branches import moved, resumed
from asalto.storage.history import History
from asalto.storage.records import Branch, Head, Page, Position
from asalto.storage.saved import Damaged, Saved, copies


def age(saved: Saved) -> tuple[int, ...]:
    """Greater is newer. Format 1 did not count its saves, and only the length of its history can tell."""
    head = saved.head
    return (
        (head.revision,)
        if head.revision or not head.pages
        else (0, head.next_segment, len(saved.history.steps(head.pages[-1])))
    )


def check_newest(saved: Saved) -> None:
    newer = [
        copy.told_by
        for copy in copies(saved.folder, saved.check, unlike=saved.database.storage.data)
        if age(copy) > age(saved)
    ]
    if later := later_segment(saved.history, saved.head):
        newer.append(saved.history.path(later).name)
    if newer:
        outdated = Damaged(
            "save.outdated",
            file=str(saved.database.path),
            newer=newer[0],
            command=spelled("recover", saved.folder),
        )
        outdated.question = say("ask.recover-newest")
        raise outdated


def later_segment(history: History, head: Head) -> str | None:
    """The last one sealed after this head's time. One from its very next save is only what a crash leaves."""
    found = []
    for file, number in history.segments_from(head.next_segment).items():
        with suppress(Refusal):
            if (revision := history.segment(file).revision) > head.revision + 1:
                found.append((revision, number, file))
    return max(found)[2] if found else None


def carried_to(history: History, head: Head, last: str) -> Head:
    """The head as it was when a later segment was sealed."""
    segment, known = history.segment(last), {page.file: index for index, page in enumerate(head.pages)}
    chain, page = [Page(last)], segment.after
    while page and page.file not in known:
        known[page.file] = -1
        chain.append(page)
        page = history.segment(page.file).after
    shared = known[page.file] if page else 0
    if shared < 0:
        raise Refusal("history.damaged", file=str(history.path(last)), why=say("plain", text="`after`"))
    pages = [*head.pages[:shared], *([page] if page else []), *reversed(chain)]
    fork = min(head.at, Position(shared, 0))
    back = takewhile(lambda each: each[0] >= fork, history.steps_back(head))
    world = moved(head.world, (step for _, step in back), backwards=True)
    start = replace(head, world=world, pending=None, pages=pages, at=fork, steps=[], revision=segment.revision)
    return resumed(history, Branch(start, start.end, 0))
