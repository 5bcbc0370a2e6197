"""Listing, creating, switching and copying campaigns."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from asalto.core.validation import check_world
from asalto.engine.words import clean
from asalto.session.play import Session
from asalto.storage import archive
from asalto.storage.recovery import recover
from asalto.storage.saved import Damaged
from asalto.storage.saves_folder import last_played
from asalto.ui.overlays.menu import Ask, Item, Menu
from asalto.ui.screen_state import ScreenState


class Campaigns(Menu):
    def __init__(self, state: ScreenState, demos: list[Item]) -> None:
        translate, current = state.looks.translate, state.session.campaign.folder
        items = [
            Item(clean(folder.name), last_played(folder), partial(self._open, folder), "●" if folder == current else "")
            for folder in state.saves.campaigns()
        ]
        for id, choose in (
            ("new", partial(self._ask, "new", self._create)),
            ("copy", partial(self._ask, "copy", self._copy)),
        ):
            items.append(Item(translate(f"ui.campaigns.{id}"), translate(f"ui.campaigns.{id}.about"), choose))
        super().__init__(state, translate("ui.campaigns"), items + demos)

    def _ask(self, id: str, accept: Callable[[str], None]) -> None:
        translate = self.state.looks.translate
        self.state.modes.append(
            Ask(self.state, translate(f"ui.campaigns.{id}"), translate("ui.campaigns.name"), accept)
        )

    def _open(self, folder: Path) -> None:
        if folder == self.state.session.campaign.folder:
            return
        try:
            self.state.switch(Session(folder))
        except Damaged as damaged:
            if damaged.question:
                translate = self.state.looks.translate
                items = [
                    Item(translate("no"), "", lambda: None),
                    Item(translate("yes"), "", partial(self._recover, folder)),
                ]
                self.state.modes.append(Menu(self.state, translate.message(damaged.question), items))
            raise

    def _recover(self, folder: Path) -> None:
        done = recover(folder, check_world)
        self._open(folder)
        self.state.say(done)

    def _create(self, name: str) -> None:
        self._open(self.state.saves.vacant(name))

    def _copy(self, name: str) -> None:
        campaign, folder = self.state.session.campaign, self.state.saves.vacant(name)
        lacking = archive.unpack(archive.Backup(campaign).pack(), campaign.name, folder, check_world)
        self._open(folder)
        if lacking:
            self.state.say(lacking, error=True)
