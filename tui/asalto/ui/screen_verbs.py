"""Running a line on the screen, where a few verbs have a better form than in a script."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from asalto.engine import Checkpoint, Event, Refusal, limits, say
from asalto.features.autoplay.commands import simulation
from asalto.features.autoplay.simulation import Simulation
from asalto.features.odds.rules import odds
from asalto.language.syntax import Command
from asalto.ui import phones
from asalto.ui.overlays import import_source, reference
from asalto.ui.overlays.form import Form
from asalto.ui.overlays.odds import OddsPage
from asalto.ui.overlays.pager import Pager
from asalto.ui.overlays.search import Search
from asalto.ui.overlays.simulation import Changes, SimulationView
from asalto.ui.overlays.what_if import WhatIf
from asalto.ui.prompt import Prompt
from asalto.ui.screen_state import ScreenState

T = TypeVar("T")
SHORT_ANSWER = 2  # lines; a longer one gets a page of its own


def run(state: ScreenState, line: str, command: Command | None = None) -> bool:
    """Whether the line was accepted."""
    try:
        if command and command.verb.id in SCREEN_VERBS:
            SCREEN_VERBS[command.verb.id](state, line, command)
        else:
            submit(state, line)
    except Refusal as refusal:
        state.say(refusal.message, error=True)
        return False
    return True


def prompt(state: ScreenState, text: str = "", *, picking: bool = False, groups: Sequence[str] = ()) -> None:
    """Opens the command line."""
    state.modes.append(Prompt(state, partial(run, state), text, picking=picking, groups=groups))


def submit(state: ScreenState, line: str) -> None:
    """As a script would have it."""
    if error := state.submit(line).error:
        raise Refusal(error.key, **error.args)
    if len(state.log.said) > SHORT_ANSWER:
        page(state, line, state.log.said)
        state.log.said = ()


def page(state: ScreenState, title: str, events: Sequence[Event]) -> None:
    lines = [((state.looks.translate.message(event), ""),) for event in events]
    state.modes.append(Pager(state, title, lines, indent=4, gives_way=True))


def in_the_background(state: ScreenState, job: Callable[[Checkpoint], T], show: Callable[[T], None]) -> None:
    """For a slow answer, which any key cancels."""
    world = state.world

    def done(result: T) -> None:
        state.say(None)
        if state.world is world and not state.modes and not state.session.asking:
            show(result)

    state.say(say("ui.working"))
    state.work("odds", job, done)


def _odds(state: ScreenState, line: str, command: Command) -> None:
    world, context = state.world, state.session.context(state.request(line))
    (one, *others), duration = command.args["who"], command.args.get("duration")

    def as_in_a_script(checkpoint: Checkpoint) -> list[Event]:
        context.checkpoint = checkpoint
        context.run()
        return context.scene.events

    if others or one.dead or (duration and context.scene.seconds(duration) > limits.ODDS_DURATION):
        in_the_background(state, as_in_a_script, partial(page, state, line))
    else:
        job = partial(odds, world, one.id, duration.in_rounds(world.round_length) if duration else None)
        in_the_background(state, job, lambda found: state.modes.append(OddsPage(state, line, found, one.name, world)))


def _simulate(state: ScreenState, line: str, command: Command) -> None:
    context = state.session.context(state.request(line))

    def prepare(lines: str, changes: Changes) -> Simulation:
        return simulation(context, command.args.get("encounter"), command.args.get("trials"), lines, changes)

    state.modes.append(SimulationView(state, prepare, command.args.get("lines", "")))


def _sheet(state: ScreenState, line: str, command: Command) -> None:
    state.modes.append(Form(state, command.args["who"].sheet if command.args else None))


def _help(state: ScreenState, line: str, command: Command) -> None:
    if command.args:
        submit(state, line)
    else:
        state.modes.append(reference.Help(state))


def _import(state: ScreenState, line: str, command: Command) -> None:
    state.modes.append(import_source.preview(state, line) if "file" in command.args else import_source.AskSource(state))


# By verb. One that raises Refusal leaves its line to be corrected.
SCREEN_VERBS: dict[str, Callable[[ScreenState, str, Command], None]] = {
    "odds": _odds,
    "simulate": _simulate,
    "forecast": lambda state, line, command: state.modes.append(WhatIf(state, **command.args)),
    "sheet": _sheet,
    "help": _help,
    "import": _import,
    "search": lambda state, line, command: state.modes.append(Search(state, **command.args)),
    "quit": lambda state, line, command: setattr(state, "finished", True),
    "share": lambda state, line, command: phones.share(state, **command.args),
}
