"""Sharing, as the GM's screen has it: on and off, the top line, and the key that gives a seat."""

from importlib import import_module
from types import ModuleType

from asalto.engine import Refusal, say
from asalto.ui.screen_state import ScreenState


def share(state: ScreenState, *, off: bool = False, new: bool = False, host: str = "") -> None:
    """The door to the server and its libraries, which are slow to load and so load on the worker."""
    state.worker.cancel("share")
    if off or new or host:
        stop(state)
    if new:
        from asalto.share import invitation  # with OpenSSL, which takes megabytes

        invitation.renew(state.session.campaign.folder)
    if off:
        state.say(say("share.stopped"))
        return
    from asalto.ui.overlays.link import LinkPage

    state.modes.append(page := LinkPage(state, allow, lambda host: share(state, host=host)))
    session = state.session

    def start(hosting: ModuleType) -> None:
        try:
            if state.session is session:
                state.sharing = sharing = hosting.connect(state, host)
                state.listeners.append(sharing.follow)
                state.leaving.callback(stop, state)
        except Exception as error:
            page.close()
            state.say(state.explain(error), error=True)

    if not state.sharing:
        state.work("share", lambda _: import_module("asalto.ui.hosting"), start)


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
    was_taken = sharing.seating.holder(seat)
    sharing.allow(token)
    state.say(say("share.reseated" if was_taken else "share.seated", who=seat.name))
