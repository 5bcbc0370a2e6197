"""The keys for what a phone asks: to have a command played, or else a seat."""

from time import monotonic
from typing import TYPE_CHECKING

from asalto.engine import Refusal
from asalto.language.syntax import Command
from asalto.ui import phones, screen_verbs
from asalto.ui.late_keys import REACTION
from asalto.ui.prompt import Prompt
from asalto.ui.screen_state import ScreenState

if TYPE_CHECKING:
    from asalto.share.sharing import Sharing
    from asalto.share.turns import TurnRequest


def _sharing(state: ScreenState) -> "Sharing":
    """A key that was meant for one request must not fall on another that has just taken its place."""
    if not state.sharing:
        raise Refusal("share.no-request")
    if monotonic() < state.sharing.swapped_at + REACTION:
        raise Refusal("request.swapped")
    return state.sharing


def allow(state: ScreenState) -> None:
    sharing = _sharing(state)
    if request := sharing.foremost:
        request.require_playable(state.session)
        _play(state, request, request.line)
    elif sharing.turns.waiting and not sharing.seating.requests:
        raise Refusal("request.question-open")
    else:
        phones.allow(state)


def amend(state: ScreenState) -> None:
    """It goes on waiting if the line is dropped, or is made into another command."""
    if not (request := _sharing(state).foremost):
        raise Refusal("request.none")

    def run(line: str, command: Command | None) -> bool:
        if command and command.verb is request.offered.verb:
            return _play(state, request, line)
        return screen_verbs.run(state, line, command)

    state.modes.append(Prompt(state, run, request.line + " "))


def refuse(state: ScreenState) -> None:
    sharing = _sharing(state)
    if request := sharing.foremost:
        sharing.refuse(request)
    elif seats := sharing.seating.requests:
        sharing.dismiss(next(iter(seats)))
    else:
        raise Refusal("share.no-request")


def _play(state: ScreenState, request: "TurnRequest", line: str) -> bool:
    """If a rule refuses it, it goes on waiting, and the phone hears nothing: the reason may be a secret."""
    request.begun_at = state.session.campaign.head.at
    if not (is_accepted := screen_verbs.run(state, line)):
        request.begun_at = None
    return is_accepted
