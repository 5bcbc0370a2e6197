"""The players' view. It takes no lock, writes nothing, and sees the campaign only through `reports.players`."""

import time
from contextlib import suppress

from msgspec.structs import replace

from asalto.engine import Checkpoint, Refusal
from asalto.reports import players
from asalto.session import logbook
from asalto.storage.saved import Saved
from asalto.ui.keymap import ALWAYS_QUIT, Keymap
from asalto.ui.looks import Looks
from asalto.ui.panes import bars, log
from asalto.ui.panes.roster import health_bar
from asalto.ui.toolkit.lines import Line, Span, box, cells, column, fit, joined, width_of, with_role, wrap
from asalto.ui.toolkit.palette import Palette
from asalto.ui.toolkit.scrolling import in_view
from asalto.ui.toolkit.worker import Worker

POLL = 0.04  # seconds


class PlayersView:
    def __init__(self, saved: Saved, looks: Looks) -> None:
        self._looks = looks
        self._keys = Keymap().actions
        self.worker = Worker()
        self.finished = False
        self._show(saved)

    @property
    def palette(self) -> Palette:
        return self._looks.palette

    def _show(self, saved: Saved) -> None:
        self._saved, self._world = saved, replace(saved.world, fight=players.fight_in_sight(saved.world))
        self._view = players.view(saved.world, logbook.newest_first(saved, players.LOG_PAGES))

    def begin(self) -> None:
        self.worker.start("follow", self._await_change, self._changed)

    def _await_change(self, checkpoint: Checkpoint) -> Saved:
        """A save that cannot be read just now leaves the last one showing."""
        saved = self._saved
        while True:
            checkpoint()
            with suppress(OSError, Refusal):
                if saved.has_changed():
                    return Saved(saved.folder, saved.check)
            time.sleep(POLL)

    def _changed(self, saved: Saved | Exception) -> None:
        if isinstance(saved, Saved):
            self._show(saved)
        self.begin()

    def press(self, key: str) -> None:
        action = self._keys.get(key)
        self.finished = action == "quit" or key in ALWAYS_QUIT
        if action == "language":
            self._looks.next_language()

    def paste(self, text: str) -> None:
        """There is nothing to type here."""

    def point(self, target: str, gesture: str) -> None:
        """Nor to click."""

    def draw(self, width: int, height: int) -> list[Line]:
        translate, rows, world = self._looks.translate, self._view.rows, self._world
        turn = next((index for index, row in enumerate(rows) if row.turn == "now"), None)
        active = None if turn is None else rows[turn].name
        top = bars.top_line(world, active, self._view.chapter or "", translate("ui.watching"), translate, width)
        stores = wrap([(f" {translate.message(self._view.stores)}", "")], width - 2, 3) if self._view.stores else []
        most = max(1, (height - 1) * 2 // 3 - 2 - len(stores))
        shown = in_view(turn or 0, most, len(rows))
        names = min(max((cells(row.name) for row in rows), default=0), width // 3)
        wrapped = [self._row(rows[index], names, width - 2) for index in shown]
        depth = None if sum(map(len, wrapped)) <= most else 1
        listed = [line for lines in wrapped for line in lines[:depth]] + stores
        first = max(1, len(listed)) + 2
        room = height - 3 - first
        events = reversed(self._view.events[: max(0, room)])
        told = (log.spans(event, translate, now=world.now) for event in events)
        logged = [line for spans in told for line in wrap([(" ", ""), *spans], width - 2, 7)]
        screen = [
            top,
            *box([(translate("ui.initiative" if world.fight else "ui.characters"), "title")], listed, width, first),
            *box([(translate("ui.story"), "title")], logged[-room:], width, room + 2),
        ]
        return (screen + [fit((), width)] * height)[:height]

    def _row(self, row: players.PublicRow, names: int, width: int) -> list[Line]:
        active, translate = row.turn == "now", self._looks.translate
        spans: list[Span] = [(" ▶ " if active else "   ", "key")]
        spans.append((column(row.name, names) + "  ", "title" if active else "bold" if row.health else ""))
        if row.health:
            spans += [*health_bar(*row.health, 10), ("{}/{}".format(*row.health).rjust(7) + "  ", "")]
        else:
            spans.append((" " * 19, ""))
        badges: list[Span] = [(translate.message(name), tone) for name, tone in row.conditions]
        badges += [(translate.message(figure), "") for figure in row.figures]
        if self._world.fight and not row.fighting:
            badges.append((translate("ui.not-fighting"), "calm"))
        lines = wrap(spans + joined(badges), width, width_of(spans))
        return [with_role(fit(line, width), "selected" if active else "") for line in lines]
