"""Moving about the panes, which changes nothing in the campaign."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from asalto.ui.panes import status
from asalto.ui.screen_state import Focus, ScreenState

FAR = 1_000_000


def step(state: ScreenState, rows: int, pane: Focus | None = None) -> None:
    """Down by so many rows, in the pane named or else the one in focus."""
    state.focus = pane or state.focus
    if state.focus == "log":
        state.log.move(rows)
    elif state.focus == "status":
        state.status_cursor = max(0, min(state.status_cursor + rows, len(status.topics(state)) - 1))
    elif state.rows:
        row = state.rows.index(state.cursor) + rows
        select(state, state.rows[row % len(state.rows) if abs(rows) == 1 else max(0, min(row, len(state.rows) - 1))])


def select(state: ScreenState, id: int) -> None:
    if id in state.world.characters or id in state.listing.folds:
        state.cursor, state.focus, state.status_cursor = id, "roster", 0
        state.log.is_new = False
        state.lay_out()


def scroll_log(state: ScreenState, entries: int) -> None:
    log = state.log
    log.cursor = log.bottom
    log.move(entries)
    log.bottom = log.cursor


def _older(state: ScreenState) -> None:
    scroll_log(state, -max(1, state.log.shown - 1))


def _newer(state: ScreenState) -> None:
    scroll_log(state, max(1, state.log.ahead))


def _mark(state: ScreenState) -> None:
    """On a folded line, everyone in it."""
    if state.rows:
        fold = state.listing.folds.get(state.cursor)
        ids = {sheet.id for sheet in fold.sheets} if fold else {state.cursor}
        state.marks = state.marks - ids if ids <= state.marks else state.marks | ids
        state.lay_out()
        if state.cursor != state.rows[-1]:
            step(state, 1, "roster")


def _clear(state: ScreenState) -> None:
    if state.focus == "roster" and not state.log.bottom:
        state.marks.clear()
        state.lay_out()
    state.focus, state.status_cursor = "roster", 0
    state.log.back_to_the_end()


def _next_pane(state: ScreenState) -> None:
    panes = get_args(Focus)
    state.focus = panes[(panes.index(state.focus) + 1) % len(panes)]
    state.log.cursor, state.log.is_new = state.log.bottom, False


MOVES: dict[str, Callable[[ScreenState], None]] = {
    "up": partial(step, rows=-1),
    "down": partial(step, rows=1),
    "first": partial(step, rows=-FAR),
    "last": partial(step, rows=FAR),
    "active": lambda state: select(state, state.world.active.id if state.world.active else 0),
    "older": _older,
    "newer": _newer,
    "mark": _mark,
    "clear": _clear,
    "pane": _next_pane,
}
