"""The keys for what a phone asks: to have a command played, or else a seat."""

from functools import partial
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
        request.play(state.session, partial(screen_verbs.run, state, request.line))
    elif sharing.turns.waiting and not sharing.seating.requests:
        raise Refusal("request.question-open")
    else:
        phones.allow(state)


def amend(state: ScreenState) -> None:
    """It goes on waiting if the line is dropped, or is made into another command."""
    if not (request := _sharing(state).foremost):
        raise Refusal("request.none")

    def run(line: str, command: Command | None) -> bool:
        as_usual = partial(screen_verbs.run, state, line, command)
        return request.play(state.session, as_usual) if command and command.verb is request.offered.verb else as_usual()

    state.modes.append(Prompt(state, run, request.line + " "))


def refuse(state: ScreenState) -> None:
    sharing = _sharing(state)
    if request := sharing.foremost:
        sharing.refuse(request)
    elif seats := sharing.seating.requests:
        sharing.dismiss(next(iter(seats)))
    else:
        raise Refusal("share.no-request")
