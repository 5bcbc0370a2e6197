"""Opening the screen."""

from asalto.session.play import Session
from asalto.storage.saved import Saved
from asalto.storage.shelf import Shelf
from asalto.ui.canvas import Asalto
from asalto.ui.looks import Looks
from asalto.ui.master import MasterView
from asalto.ui.table import Table


def play(session: Session | None, shelf: Shelf, language: str | None) -> None:
    """With no session, the demo."""
    looks = Looks(language)
    if session is None:
        from asalto.session.demo import demo

        session = demo(looks.translate.language)
    table = Table(session, shelf, looks)
    try:
        Asalto(MasterView(table)).run()
    finally:
        table.session.close()


def watch(saved: Saved, language: str | None) -> None:
    from asalto.ui.watch import PlayersView

    Asalto(PlayersView(saved, Looks(language))).run()
