"""The link for the players' phones, as a QR code and as text, and who has which seat."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby, zip_longest
from typing import TYPE_CHECKING

import segno

from asalto.core.settings import setting
from asalto.engine import Message, say
from asalto.ui.overlays.frame import Overlay
from asalto.ui.screen_state import ScreenState
from asalto.ui.toolkit.lines import Line, Span, fit, width_of, wrap
from asalto.ui.toolkit.scrolling import in_view

if TYPE_CHECKING:
    from asalto.share.sharing import Sharing

QUIET_ZONE = 4  # modules of white around the code, as the standard asks; it scans with 2
_KEYS = (("+", "allow"), ("x", "dismiss"))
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
    _chosen = ""  # a phone's token

    def __init__(
        self, state: ScreenState, allow: Callable[[ScreenState, str], None], move: Callable[[str], None]
    ) -> None:
        super().__init__(state)
        self._allow, self._move = allow, move

    def _other_hosts(self) -> list[str]:
        """Starting after the present one, so that the key goes round them all."""
        if not (sharing := self.state.sharing):
            return []
        hosts = sharing.hosts
        place = hosts.index(sharing.at.host) if sharing.at.host in hosts else len(hosts)
        return hosts[place + 1 :] + hosts[:place]

    def _hints(self, sharing: "Sharing", *, has_code: bool) -> list[Span]:
        translate, others = self.state.looks.translate, self._other_hosts()
        hints = [(translate("share.others", hosts=others), "")] if others else []
        if sharing.at.host not in sharing.hosts:
            return [(translate("share.gone"), "warning"), *hints]
        if sharing.is_lonely:
            return [(translate("share.advice", port=sharing.at.port), "warning"), *hints]
        hints = [(translate("share.invite" if has_code else "share.no-room"), ""), *hints]
        hints.append((translate("share.closing"), ""))
        return hints if setting(self.state.world, "dice") == "players" else [*hints, (translate("share.dice"), "")]

    def _phones(self) -> dict[str, Message]:
        """Those that ask, and then those that are seated."""
        if not self.state.sharing:
            return {}
        seating = self.state.sharing.seating
        return {
            token: say("share.row.asks.taken" if seating.holder(seat) else "share.row.asks", who=seat.name)
            for token, seat in seating.requests.items()
        } | {
            token: say("share.row.seated" if token in seating.present else "share.row.away", who=seat.name)
            for token, seat in seating.seats.items()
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
        elif key == "a" and (others := self._other_hosts()):
            self.close()
            self._move(others[0])
        elif sharing and tokens and key == "x":
            sharing.dismiss(tokens[place])
        elif tokens and action in ("up", "down"):
            self._chosen = tokens[(place + (1 if action == "down" else -1)) % len(tokens)]

    def contents(self, width: int, height: int) -> tuple[str, list[Line], str]:
        translate, sharing = self.state.looks.translate, self.state.sharing
        self.keys = [*_KEYS, *[("a", "address")] * bool(self._other_hosts()), ("escape", "close")]
        if not sharing:
            return translate("key.share"), [((translate("share.starting"), "muted"),)], ""
        code = qr_code(sharing.link, width - 20, height)
        room = width - (width_of(code[0]) + 2 if code else 0)
        hints = self._hints(sharing, has_code=bool(code))
        lines = [line for hint in hints for line in (*wrap([hint], room, 0), ())]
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
