"""Reading the log of a campaign, however long it is."""

from collections.abc import Iterator
from itertools import islice

from asalto.engine import Checkpoint, Event
from asalto.storage.saved import Saved

_HISTORY_PAGES = 4


def events(saved: Saved, checkpoint: Checkpoint = lambda: None) -> Iterator[Event]:
    for steps in saved.log_pages(backwards=False):
        checkpoint()
        for step in steps:
            yield from step.events


def newest_first(saved: Saved, pages: int | None = None) -> Iterator[Event]:
    """The log as it is at this call, even if it is read later or on another thread."""
    latest = islice(saved.log_pages(backwards=True), pages)
    return (event for steps in latest for step in reversed(steps) for event in reversed(step.events))


def health_history(saved: Saved, id: int, most: int, checkpoint: Checkpoint) -> list[int]:
    """The character's hit points after each of their latest changes, oldest first."""
    points: list[int] = []
    earliest = None
    for event in newest_first(saved, _HISTORY_PAGES):
        checkpoint()
        if event.about and event.about[0] == id and isinstance(hp := event.args.get("hp"), int):
            if points[-1:] != [hp]:
                points.append(hp)
            earliest = event.args.get("before") if "amount" in event.args else None
            if len(points) >= most:
                break
    if isinstance(earliest, int) and earliest != points[-1]:
        points.append(earliest)
    return points[:most][::-1]
