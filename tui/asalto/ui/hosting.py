"""The GM's screen, as the phones' server sees it."""

from collections.abc import Callable

from asalto.engine import say
from asalto.share.sharing import Sharing
from asalto.ui.screen_state import ScreenState


def connect(state: ScreenState) -> Sharing:
    return Sharing(state.session, _Host(state))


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

    def show(self, sharing: Sharing) -> None:
        state, phones = self._state, len(sharing.seating.present)
        if seat := next(iter(sharing.seating.requests.values()), None):
            state.top_line["share"] = say("share.request", n=phones, key=state.key_for("allow"), who=seat.name[:12])
        else:
            state.top_line["share"] = say("share.phones", n=phones)
        if who := sharing.answer_waiting:
            state.say(say("share.answered", who=who))
