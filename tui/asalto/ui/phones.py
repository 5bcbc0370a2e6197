"""Sharing, as the GM's screen has it: on and off, the top line, and the key that gives a seat."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from asalto.engine import Refusal, say
from asalto.ui.screen_state import ScreenState

if TYPE_CHECKING:
    from asalto.share.sharing import Sharing


def share(state: ScreenState, *, off: bool = False, new: bool = False) -> None:
    """The door to the server and its libraries, which are slow to load and so load on the worker."""
    state.worker.cancel("share")
    if off or new:
        stop(state)
    if new:
        from asalto.share import invitation  # with OpenSSL, which takes megabytes

        invitation.renew(state.session.campaign.folder)
    if off:
        state.say(say("share.stopped"))
        return
    from asalto.ui.overlays.link import LinkPage

    state.modes.append(page := LinkPage(state, allow))
    session = state.session

    def start(_: object) -> None:
        try:
            if state.session is session:
                _start(state)
        except Exception as error:
            page.close()
            state.say(state.explain(error), error=True)

    if not state.sharing:
        state.work("share", lambda _: import_module("asalto.share.sharing"), start)


def _start(state: ScreenState) -> None:
    from asalto.share.sharing import Sharing

    state.sharing = Sharing(state.session, _Host(state))
    state.listeners.append(state.sharing.follow)
    state.leaving.callback(stop, state)


def stop(state: ScreenState) -> None:
    if sharing := state.sharing:
        state.sharing = None
        state.listeners.remove(sharing.follow)
        state.top_line.pop("share", None)
        sharing.close()


def allow(state: ScreenState, token: str = "") -> None:
    """The oldest request, which is the one on the top line, unless another is given."""
    sharing = state.sharing
    if not sharing or not (requests := sharing.seating.requests):
        raise Refusal("share.no-request")
    token = token or next(iter(requests))
    seat = requests[token]
    was_taken = seat in sharing.seating.seats.values()
    sharing.allow(token)
    state.say(say("share.reseated" if was_taken else "share.seated", who=seat.name))


class _Host:
    def __init__(self, state: ScreenState) -> None:
        self._state = state

    def deliver(self, act: Callable[[], None]) -> None:
        self._state.worker.deliver(act)

    def put_off(self, act: Callable[[], None]) -> None:
        self._state.worker.put_off(act)

    def give_way(self) -> None:
        self._state.worker.give_way()

    def is_typing(self) -> bool:
        return self._state.is_typing_an_answer

    def answer(self, text: str) -> bool:
        self._state.say(None)
        if is_taken := not self._state.submit(text, from_player=True).error:
            self._state.late_keys.expect()
        return is_taken

    def complain(self, error: Exception) -> None:
        self._state.say(self._state.explain(error), error=True)

    def show(self, sharing: "Sharing") -> None:
        state, phones = self._state, len(sharing.seating.present)
        if seat := next(iter(sharing.seating.requests.values()), None):
            state.top_line["share"] = say("share.request", n=phones, key=state.key_for("allow"), who=seat.name[:12])
        else:
            state.top_line["share"] = say("share.phones", n=phones)
        if who := sharing.answer_waiting:
            state.say(say("share.answered", who=who))
