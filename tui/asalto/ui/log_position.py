"""Where the GM is in the log. Entries are counted back from the newest, which is 0."""

from collections.abc import Sequence
from itertools import islice

from asalto.engine import Event
from asalto.reports import log_entries
from asalto.reports.log_entries import Entry
from asalto.session.reply import Reply
from asalto.storage.saved import Saved

LEAP = 2_000  # the log is read as it is reached, so a key goes no further back than this


class LogPosition:
    def __init__(self, saved: Saved) -> None:
        self._saved = saved
        self.said: Sequence[Event] = ()  # an answer, which is shown after the log and not kept in it
        self.shown = self.ahead = 0  # how many entries the pane has room for: those in it, and the next page of newer
        self._reread()

    def _reread(self) -> None:
        saved = self._saved
        steps = (step.events for page in saved.log_pages(backwards=True) for step in reversed(page))
        self._unread_entries = log_entries.newest_first(steps)
        self._entries: list[Entry] = []
        self.fresh = 0  # how many the last command made
        self.back_to_the_end()

    def back_to_the_end(self) -> None:
        self.cursor = self.bottom = 0
        self.is_new = False  # other panes give way to the fresh entries, until the cursor moves
        self.at_start = False  # of those entries, if they do not all fit
        self.missed = range(0)  # those of a long result that have not been in sight yet

    def get(self, index: int) -> Entry | None:
        if index >= len(self._entries):
            self._entries += islice(self._unread_entries, index + 1 - len(self._entries))
        return self._entries[index] if index < len(self._entries) else None

    def add(self, reply: Reply) -> None:
        """Only what is new is read: a run of quiet turns may lie between one entry and the next."""
        self.said = () if reply.logged else reply.events
        if not reply.logged:
            self._reread()
            self.is_new = True
            return
        latest = self.get(0)
        new = log_entries.entries(reply.events, latest.round if latest else 0)
        self._entries[:0] = reversed(new)
        if self.missed and not any(entry.events for entry in new):  # a long result is not pushed away by a quiet turn
            self.fresh, self.bottom = self.fresh + len(new), self.bottom and self.bottom + len(new)
        else:
            self.fresh, self.bottom = len(new), 0
            self.is_new = self.at_start = True
        self.cursor = self.bottom
        self.missed = range(self.missed.start + len(new), self.missed.stop + len(new))

    def move(self, entries: int) -> None:
        """Down, towards the newest."""
        index = max(0, self.cursor - max(entries, -LEAP))
        while index and not self.get(index):
            index -= 1
        self.cursor, self.at_start = index, False

    def see(self, shown: range) -> None:
        missed = self.missed
        start = shown.stop if missed.start in shown else missed.start
        self.missed = range(start, shown.start if missed.stop - 1 in shown else missed.stop)
