"""The link for the players' phones, as a QR code and as text, and who has which seat."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby, zip_longest

import segno

from asalto.core.settings import setting
from asalto.engine import Message, say
from asalto.ui.overlays.frame import Overlay
from asalto.ui.screen_state import ScreenState
from asalto.ui.toolkit.lines import Line, fit, width_of, wrap
from asalto.ui.toolkit.scrolling import in_view

QUIET_ZONE = 4  # modules of white around the code, as the standard asks; it scans with 2
_CELLS = {(0, 0): (" ", "qr"), (1, 0): ("▀", "qr"), (0, 1): ("▄", "qr"), (1, 1): (" ", "qr-dark")}


@lru_cache(maxsize=2)
def qr_code(link: str, width: int, height: int) -> list[Line]:
    """Two modules to a cell, which makes them square. It is empty if there is no room."""
    code = segno.make_qr(link, error="L")
    border = min(QUIET_ZONE, (min(width, 2 * height) - len(code.matrix)) // 2)
    if border < 2:
        return []
    modules = list(code.matrix_iter(border=border))
    pairs = zip_longest(modules[::2], modules[1::2], fillvalue=(0,) * len(modules))
    cells = ([_CELLS[each] for each in zip(upper, lower, strict=True)] for upper, lower in pairs)
    return [tuple((text * len(list(run)), role) for (text, role), run in groupby(row)) for row in cells]


class LinkPage(Overlay):
    keys = (("+", "allow"), ("x", "dismiss"), ("escape", "close"))
    _chosen = ""  # a phone's token

    def __init__(self, state: ScreenState, allow: Callable[[ScreenState, str], None]) -> None:
        super().__init__(state)
        self._allow = allow

    def _phones(self) -> dict[str, Message]:
        """Those that ask, and then those that are seated."""
        if not self.state.sharing:
            return {}
        seating = self.state.sharing.seating
        seats = seating.seats
        return {
            token: say("share.row.asks.taken" if seat in seats.values() else "share.row.asks", who=seat.name)
            for token, seat in seating.requests.items()
        } | {
            token: say("share.row.seated" if token in seating.present else "share.row.away", who=seat.name)
            for token, seat in seats.items()
        }

    def _place(self, tokens: list[str]) -> int:
        return tokens.index(self._chosen) if self._chosen in tokens else 0

    def press(self, key: str) -> None:
        sharing, tokens = self.state.sharing, list(self._phones())
        place, action = self._place(tokens), self.state.keymap.actions.get(key)
        if key in ("escape", "enter") or action in ("share", "quit"):
            self.close()
        elif key == "+" or action == "allow":
            self._allow(self.state, self._chosen if sharing and self._chosen in sharing.seating.requests else "")
            self._chosen = ""
        elif sharing and tokens and key == "x":
            sharing.dismiss(tokens[place])
        elif tokens and action in ("up", "down"):
            self._chosen = tokens[(place + (1 if action == "down" else -1)) % len(tokens)]

    def contents(self, width: int, height: int) -> tuple[str, list[Line], str]:
        translate, sharing = self.state.looks.translate, self.state.sharing
        if not sharing:
            return translate("key.share"), [((translate("share.starting"), "muted"),)], ""
        code = qr_code(sharing.link, width - 20, height)
        room = width - (width_of(code[0]) + 2 if code else 0)
        hints = ["share.invite" if code else "share.no-room", "share.closing"]
        if setting(self.state.world, "dice") != "players":
            hints.append("share.dice")
        lines = [line for hint in hints for line in (*wrap([(translate(hint), "")], room, 0), ())]
        listed = self._phones()
        place, spare = self._place(list(listed)), max(1, height - len(lines))
        rows = [
            fit([("▶ " if index == place else "  ", "key"), (translate.message(row), "bold")], room)
            for index, row in enumerate(listed.values())
        ]
        lines += [rows[index] for index in in_view(place, spare, len(rows))]
        if code:
            lines = [(*left, ("  ", ""), *right) for left, right in zip_longest(code, lines[: len(code)], fillvalue=())]
        return sharing.link, lines[:height], translate("share.phones", n=len(sharing.seating.present))
