"""Reading the log of a campaign, however long it is."""

from collections.abc import Iterator
from itertools import islice

from asalto.engine import Checkpoint, Event
from asalto.engine.checkpoint import unwatched
from asalto.storage.saved import Saved


def events(saved: Saved, checkpoint: Checkpoint = unwatched) -> Iterator[Event]:
    for page, steps in enumerate(saved.log_pages(backwards=False)):
        checkpoint(page / (saved.head.at.page + 1))
        for step in steps:
            yield from step.events


def newest_first(saved: Saved, pages: int | None = None) -> Iterator[Event]:
    """The log as it is at this call, even if it is read later or on another thread."""
    latest = islice(saved.log_pages(backwards=True), pages)
    return (event for steps in latest for step in reversed(steps) for event in reversed(step.events))
