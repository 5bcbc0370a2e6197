"""How long work gives way."""

from typing import Protocol


class Checkpoint(Protocol):
    """Long work calls it often, with the share `done` if it knows. It may wait, or raise to abandon the work."""

    def __call__(self, done: float | None = None, /) -> None: ...


def unwatched(done: float | None = None, /) -> None:
    """For work that nobody will stop."""
