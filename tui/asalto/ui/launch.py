"""Opening the screen."""

import sys
from contextlib import suppress
from pathlib import Path

from asalto.engine import Refusal
from asalto.session import bugs
from asalto.session.demo import demo
from asalto.session.play import Session
from asalto.storage.saved import Saved
from asalto.storage.saves_folder import SavesFolder
from asalto.ui.looks import Looks
from asalto.ui.master import MasterView
from asalto.ui.screen_state import ScreenState
from asalto.ui.toolkit.app import TerminalApp

TITLE = "Asalto"


def master_app(state: ScreenState) -> TerminalApp:
    view = MasterView(state)
    return TerminalApp(view, TITLE, is_paste=view.is_paste, progress=view.progress)


def play(session: Session | None, saves: SavesFolder, language: str | None) -> None:
    """With no session, the demo."""
    looks = Looks(language)
    if session is None:
        session = demo(looks.translate.language)
    state = ScreenState(session, saves, looks)
    try:
        _run(master_app(state), session.campaign.folder)
    finally:
        state.leaving.close()
        with suppress(OSError):  # the terminal may have gone
            for notice in state.session.take_notices():
                print(looks.translate.message(notice), file=sys.stderr)


def watch(saved: Saved, language: str | None) -> None:
    from asalto.ui.watch import PlayersView

    _run(TerminalApp(PlayersView(saved, Looks(language)), TITLE), None)


def _run(app: TerminalApp, folder: Path | None) -> None:
    status = app.run_in_terminal()
    if app.crash:
        message = bugs.record(app.crash, folder, "screen")
        raise Refusal(message.key, **message.args)
    if status:
        raise SystemExit(status)
