"""What comes of a line."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from asalto.engine import Event, Message


class Reply(NamedTuple):
    events: Sequence[Event] = ()
    error: Message | None = None
    report: dict[str, Any] | None = None
    logged: bool = False  # the events are in the campaign's log, and not only an answer
    notices: Sequence[Message] = ()  # about the campaign's files
