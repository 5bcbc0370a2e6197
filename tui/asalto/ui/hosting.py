"""The GM's screen, as the phones' server sees it."""

from collections.abc import Callable, Sequence

from asalto.engine import Event, say
from asalto.share.sharing import Sharing
from asalto.ui.screen_state import ScreenState
from asalto.ui.toolkit.lines import cells, shorten

_TOP_LINE = 42  # cells that it needs besides two names


def connect(state: ScreenState, host: str = "") -> Sharing:
    return Sharing(state.session, _Host(state), host)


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

    def answer(self, text: str) -> Sequence[Event] | None:
        self._state.say(None)
        if (reply := self._state.submit(text, from_player=True)).error:
            return None
        self._state.late_keys.expect()
        return reply.events

    def complain(self, error: Exception) -> None:
        self._state.say(self._state.explain(error), error=True)

    def show(self, sharing: Sharing) -> None:
        state, phones = self._state, len(sharing.seating.present)
        if not sharing.foremost and (seat := next(iter(sharing.seating.requests.values()), None)):
            room = state.width - _TOP_LINE - cells(state.world.active.name if state.world.active else "")
            key = "share.request.taken" if sharing.seating.holder(seat) else "share.request"
            state.top_line["share"] = say(key, key=state.key_for("allow"), who=shorten(seat.name, max(12, room)))
        elif sharing.at.host not in sharing.hosts:
            state.top_line["share"] = say("share.moved", key=state.key_for("share"))
        elif sharing.is_lonely:
            state.top_line["share"] = say("share.lonely", key=state.key_for("share"))
        else:
            state.top_line["share"] = say("share.phones", n=phones)
        if who := sharing.answer_waiting:
            state.say(say("share.answered", who=who))
