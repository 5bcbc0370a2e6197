"""Textual's part: the terminal, its keys and its size, for a view that draws its own lines.

Keys are handled as they come, with no focus to move and no screen to push, so a burst cannot overtake a mode.
"""

import gc
import os
import signal
import sys
import threading
import time
from asyncio import TimerHandle, get_running_loop
from collections.abc import Callable
from contextlib import ExitStack, suppress
from contextvars import copy_context
from functools import partial
from typing import ClassVar, Protocol

from rich.console import COLOR_SYSTEMS
from rich.segment import Segment
from textual import events
from textual.app import App
from textual.geometry import Region, Size
from textual.screen import Screen
from textual.strip import Strip

from asalto.ui.toolkit.keyboard import Input, Keyboard, Paste, Point, is_input
from asalto.ui.toolkit.lines import Line, fit, target_at
from asalto.ui.toolkit.output import write_directly
from asalto.ui.toolkit.painter import Painter
from asalto.ui.toolkit.palette import Palette
from asalto.ui.toolkit.worker import Abandoned, Worker

LULL = 0.025  # seconds without a key before background work goes on
PATIENCE = 0.2  # seconds of one key's work before it shows, and Escape stops it
_GLANCE = 0.1  # seconds between looks at the work and at the terminal
_LONGEST_WRITE = 8192  # as Textual's own, since Python garbles longer ones on a Windows console
_TOLD_TO_END = ("SIGTERM", "SIGHUP", "SIGINT")
_HUNG_UP, _GRACE = 1, 3  # SIGHUP's number, and the seconds that closing may then take


class View(Protocol):
    """What the app shows. It knows nothing of Textual."""

    @property
    def palette(self) -> Palette: ...

    @property
    def finished(self) -> bool: ...

    @property
    def worker(self) -> Worker: ...

    def begin(self) -> None:
        """The first frame is on the screen."""

    def draw(self, width: int, height: int) -> list[Line]:
        """Once for each frame, after whatever keys have come. Every line is exactly that wide."""

    def press(self, key: str) -> None: ...

    def paste(self, text: str) -> None: ...

    def point(self, target: str, gesture: str) -> None:
        """The gesture is `click`, or `up` or `down` on the wheel."""


class Canvas(Screen[None], inherit_css=False, inherit_bindings=False):
    """The frame as Textual sees it, for screenshots. It styles itself, so start-up is spared reading any CSS."""

    app: "TerminalApp"

    def render_lines(self, crop: Region) -> list[Strip]:
        palette = self.app.view.palette
        strips = [
            Strip([Segment(text, palette[roles]) for text, roles in line]).crop_extend(crop.x, crop.right, None)
            for line in self.app.frame[crop.y : crop.bottom]
        ]
        return strips + [Strip.blank(crop.width)] * (crop.height - len(strips))


class TerminalApp(App[None], inherit_css=False, inherit_bindings=False):
    ENABLE_COMMAND_PALETTE: ClassVar[bool] = False
    AUTO_FOCUS = None

    def __init__(
        self,
        view: View,
        title: str,
        *,
        is_paste: Callable[[str], bool] = lambda text: False,
        progress: Callable[[float, float | None], Line] = lambda seconds, done: (),
    ) -> None:
        """`is_paste` judges a burst of keys, and `progress` is the last line while a key takes long."""
        self._keyboard = Keyboard(lambda: self._soon(self._read_keys))
        self._keyboard.listen()
        write_directly()
        super().__init__()
        self.view, self.title, self._is_paste, self._progress = view, title, is_paste, progress
        view.worker.deliver = lambda act: self._soon(partial(self._handle, act))
        view.worker.put_off = self._soon
        view.worker.set_off = lambda act: self._soon(threading.Thread(target=act).start)
        view.worker.attend = self._attend
        self.frame: list[Line] = []
        self.crash: Exception | None = None
        self._canvas = Canvas()
        self._painter = Painter(COLOR_SYSTEMS.get(self.console.color_system or ""))
        self._painting = threading.Lock()
        self._paint_due = False
        self._painted_size = Size()
        self._resizes = 0
        self._lull: TimerHandle | None = None
        self._busy_since: float | None = None
        self._done: float | None = None  # of the present key's work, if it has said
        self._ending = False
        self._on_leaving = ExitStack()

    def get_default_screen(self) -> Canvas:
        return self._canvas

    def run_in_terminal(self) -> int:
        """Returns the exit status."""
        with self._on_leaving:
            self._on_leaving.callback(setattr, sys, "__stderr__", sys.__stderr__)
            setattr(sys, "__stderr__", sys.__stdout__)  # noqa: B010 - Textual paints there, and it may be a file
            for number in signal.Signals:
                if number.name in _TOLD_TO_END:
                    self._on_leaving.callback(signal.signal, number, signal.signal(number, self._end))
            self.run()
        return self.return_code or 0

    def _end(self, number: int, _: object) -> None:
        self._ending = True
        if not self.frame:
            raise SystemExit(128 + number)
        self._soon(partial(self.exit, return_code=128 + number))

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print a traceback with the values of its variables, where players may see it."""
        self.crash = self.crash or error
        self.panic()
        self.exit(return_code=1)

    def on_load(self) -> None:
        self._main_loop, self._main_context = get_running_loop(), copy_context()

    def on_mount(self) -> None:
        if not self.is_headless:  # Textual paints nothing: it would wait for its next frame, and send whole lines
            self._on_leaving.enter_context(self.batch_update())
        self._paint()
        self._main_loop.call_later(LULL, self._soon, self._begin)

    def _begin(self) -> None:
        gc.freeze()  # or a collection would go through all that start-up made, in the middle of a key
        gc.enable()
        sys.setswitchinterval(0.0002)  # how long a key may wait for the worker's thread
        self._handle(self.view.begin)
        self.view.worker.resume()
        if not self.is_headless:
            threading.Thread(target=self._keep_watch, daemon=True).start()

    def _keep_watch(self) -> None:
        # Textual would go on reading a closed terminal for ever, and what the view has open would stay locked.
        while os.isatty(0):
            with self._painting:
                if self._busy_since and (taken := time.monotonic() - self._busy_since) > PATIENCE:
                    self._send([*self.frame[:-1], fit(self._progress(taken, self._done), self._painted_size.width)])
            time.sleep(_GLANCE)
        self._end(_HUNG_UP, None)
        time.sleep(_GRACE)
        os._exit(1)

    def _attend(self, done: float | None = None, /) -> None:
        since, self._done = self._busy_since, self._done if done is None else done
        if self._ending or (since and time.monotonic() - since > PATIENCE and self._keyboard.take_escape(since)):
            raise Abandoned

    def on_resize(self) -> None:
        """It also comes on starting, and on coming back from being suspended."""
        self._resizes += 1
        if self._resizes > 1 or self.size != self._painted_size:
            self._painter.forget()
            self._paint_soon()

    async def on_event(self, event: events.Event) -> None:
        if is_input(event):  # only without a terminal
            self._keyboard.add([event])
        else:
            await super().on_event(event)

    def _soon(self, act: Callable[[], None]) -> None:
        """On the screen's own thread, from any."""

        def guarded() -> None:
            try:
                act()
            except Exception as error:
                self._handle_exception(error)

        with suppress(RuntimeError):  # the app has closed
            self._main_loop.call_soon_threadsafe(guarded, context=self._main_context)

    def _read_keys(self) -> None:
        self.view.worker.pause()
        while burst := self._keyboard.take():
            is_paste = len(burst.inputs) > 1 and self._is_paste(burst.text)
            for each in [Paste(burst.text)] if is_paste else burst.inputs:
                self._handle(partial(self._give, each))
        if self._paint_due:
            self._paint()
        if self._lull:
            self._lull.cancel()
        self._lull = self._main_loop.call_later(LULL, self.view.worker.resume)

    def _give(self, given: Input) -> None:
        if isinstance(given, Paste):
            self.view.paste(given.text)
        elif not isinstance(given, Point):
            self.view.press(given)
        elif 0 <= given.y < len(self.frame):
            self.view.point(target_at(self.frame[given.y], given.x), given.gesture)

    def _handle(self, act: Callable[[], None]) -> None:
        if self.view.finished or self._ending:
            return
        self._busy_since, self._done = time.monotonic(), None
        try:
            act()
        finally:
            self._busy_since = None
        if self.view.finished:
            self.exit()
        else:
            self._paint_soon()

    def _paint_soon(self) -> None:
        """Once for a whole burst."""
        if not self._paint_due:
            self._paint_due = True
            self._main_loop.call_soon(self._soon, lambda: self._paint() if self._paint_due else None)

    def _paint(self) -> None:
        self._paint_due = False
        if self.size != self._painted_size:
            self._painter.forget()
        width, height = self._painted_size = self.size
        self.frame = self.view.draw(width, height)
        with self._painting:
            self._send(self.frame)

    def _send(self, frame: list[Line]) -> None:
        if self.is_headless:
            self._canvas.refresh()
        elif self._driver and self._running and not self._exit:
            changes = self._painter.changes(frame, self.view.palette)
            for start in range(0, len(changes), _LONGEST_WRITE):
                self._driver.write(changes[start : start + _LONGEST_WRITE])
