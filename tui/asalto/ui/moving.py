"""Moving about the panes, which changes nothing in the campaign."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from asalto.ui.table import Pane, Table

FAR = 1_000_000
LOG_LEAP = 2_000  # the log is read as it is reached, so a key goes no further back than this


def step(table: Table, rows: int, pane: Pane | None = None) -> None:
    """Down by so many rows, in the pane named or else the one in focus."""
    table.focus = pane or table.focus
    if table.focus == "log":
        index = max(0, table.log_cursor - max(rows, -LOG_LEAP))
        while index and not table.log.get(index):
            index -= 1
        table.log_cursor = index
    elif table.focus == "status":
        table.status_cursor = max(0, table.status_cursor + rows)
    elif table.rows:
        row = table.rows.index(table.cursor) + rows
        select(table, table.rows[row % len(table.rows) if abs(rows) == 1 else max(0, min(row, len(table.rows) - 1))])


def select(table: Table, id: int) -> None:
    if id in table.world.characters:
        table.cursor, table.focus, table.status_cursor = id, "roster", 0


def page_log(table: Table, pages: int) -> None:
    table.log_cursor = table.log_bottom
    step(table, pages * max(1, table.log_shown - 1), "log")
    table.log_bottom = table.log_cursor
    if not table.log_bottom and pages > 0:
        table.focus = "roster"


def _mark(table: Table) -> None:
    if table.selected:
        table.marks ^= {table.cursor}
        if table.cursor != table.rows[-1]:
            step(table, 1, "roster")


def _clear(table: Table) -> None:
    if table.focus == "roster":
        table.marks.clear()
    table.focus, table.log_cursor, table.status_cursor = "roster", 0, 0


def _next_pane(table: Table) -> None:
    panes = get_args(Pane)
    table.focus, table.log_cursor = panes[(panes.index(table.focus) + 1) % len(panes)], 0


MOVES: dict[str, Callable[[Table], None]] = {
    "up": partial(step, rows=-1),
    "down": partial(step, rows=1),
    "first": partial(step, rows=-FAR),
    "last": partial(step, rows=FAR),
    "active": lambda table: select(table, table.world.active.id if table.world.active else 0),
    "older": partial(page_log, pages=-1),
    "newer": partial(page_log, pages=1),
    "mark": _mark,
    "clear": _clear,
    "pane": _next_pane,
}
