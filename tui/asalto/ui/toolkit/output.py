"""Writing to the terminal. Textual hands everything to another thread, which must first wake and then wait its turn.

With that, a key takes half as long again while odds are worked out, and a stalled terminal holds up every key.
"""

import os
import sys
from concurrent import futures
from contextlib import suppress
from functools import cached_property
from io import FileIO
from typing import IO

from textual.drivers import _writer_thread

_TEXTUALS_OWN = _writer_thread.WriterThread


class _Writer:
    """What the terminal takes at once is written at once. Only the rest goes to a thread, so no key waits for it."""

    def __init__(self, file: IO[str], direct: FileIO) -> None:
        self._file, self._direct = file, direct
        self._behind: futures.Future[None] | None = None

    @cached_property
    def _thread(self) -> futures.Executor:
        return futures.ThreadPoolExecutor(1)

    def write(self, text: str) -> None:
        if self._direct.closed:  # while suspended
            return
        data = text.encode(getattr(self._file, "encoding", "utf-8"), "replace")
        if not self._behind or self._behind.done():
            with suppress(OSError):
                data = data[os.write(self._direct.fileno(), data) :]
        if data:
            self._behind = self._thread.submit(self._write_all, data)

    def _write_all(self, data: bytes) -> None:
        while data:
            data = data[os.write(self._file.fileno(), data) :]

    def start(self) -> None:
        self._file.flush()

    def flush(self) -> None:
        """Nothing is held back."""

    def stop(self) -> None:
        if self._behind:
            self._thread.shutdown()
        self._direct.close()


def _writer(file: IO[str]) -> object:
    if sys.platform != "win32":
        with suppress(OSError):  # it is opened again, since the keyboard shares the first opening and must block
            descriptor = os.open(os.ttyname(file.fileno()), os.O_WRONLY | os.O_NONBLOCK | os.O_NOCTTY)
            return _Writer(file, FileIO(descriptor, "w"))
    return _TEXTUALS_OWN(file)


def write_directly() -> None:
    """Textual has no setting for its writer, which its drivers import when the first app is made."""
    setattr(_writer_thread, "WriterThread", _writer)  # noqa: B010
