"""Playing a campaign, a line at a time."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from asalto.core.validation import check_world
from asalto.engine import Checkpoint, Message, Refusal, Scene, World
from asalto.engine.chance import Chance
from asalto.engine.checkpoint import unwatched
from asalto.engine.questions import Oracle
from asalto.language.situation import FileCache, Request
from asalto.session import bugs
from asalto.session.pending import Asking
from asalto.session.reply import Reply
from asalto.storage.campaign import Campaign

if TYPE_CHECKING:
    from asalto.language.context import Context
    from asalto.language.parser import Grammar
    from asalto.session.running import Runner


class Session:
    def __init__(self, folder: Path, language: str = "en", seed: int | None = None) -> None:
        self.campaign = Campaign(folder, check_world)
        self.language = language
        self.asking: Asking | None = None
        self._last_scene: Scene | None = None
        self._chance = Chance(seed)
        self._file_cache = FileCache()
        if self.campaign.head.pending:
            runner = self._runner()
            runner.ask_again(self.campaign.head.pending)
            self.asking = runner.asking

    def close(self) -> None:
        self.campaign.close()

    @property
    def world(self) -> World:
        return self.campaign.world

    @property
    def grammar(self) -> Grammar:
        return self._runner().grammar

    def _runner(self, checkpoint: Checkpoint = unwatched) -> Runner:
        from asalto.session.running import Runner  # the screen's first frame does not wait for the commands

        return Runner(self.campaign, self.asking, self._last_scene, self._chance, self._file_cache, checkpoint)

    def submit(
        self,
        line: str,
        *,
        selected: Sequence[int] = (),
        marked: bool = False,
        attachment: str = "",
        on_screen: bool = False,
        from_player: bool = False,
        checkpoint: Checkpoint = unwatched,
    ) -> Reply:
        """A refusal, a failed save or a bug leaves the campaign as it was, and is told in the reply.

        The checkpoint is called during long work, and before anything is written. If it raises a BaseException,
        that is passed on and nothing has changed.
        """
        request = Request(line, tuple(selected), marked, attachment, self.language, on_screen=on_screen)
        runner = self._runner(checkpoint)
        try:
            reply = runner.take(request, from_player=from_player)
        except Refusal as refusal:
            reply = Reply(error=refusal.message)
        except Exception as error:
            reply = Reply(error=bugs.record(error, self.campaign.folder, line))
        self.asking, self._last_scene = runner.asking, runner.last_scene
        return reply._replace(notices=self.take_notices())

    def take_notices(self) -> list[Message]:
        """What the GM should hear about the campaign's files, once."""
        notices, self.campaign.notices = self.campaign.notices, []
        return notices

    def context(self, request: Request, oracle: Oracle | None = None, checkpoint: Checkpoint = unwatched) -> Context:
        """With no oracle it is for trying things out: it has its own dice, and nothing on it is kept."""
        return self._runner(checkpoint).context(request, oracle)
