"""The folder of campaigns, and their names."""

import shutil
import time
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from asalto.engine import Refusal, fold, unknown
from asalto.engine.codec import Validator
from asalto.engine.words import nearest
from asalto.files import check_file_name, exists
from asalto.storage.saved import HEAD, LAST_GOOD, Saved


def holds_campaign(folder: Path) -> bool:
    try:
        return any((folder / name).exists() for name in (HEAD, LAST_GOOD, "history"))
    except OSError:
        return False


class SavesFolder:
    def __init__(self, root: Path) -> None:
        self.root = root

    def campaigns(self) -> list[Path]:
        """The last one played comes first."""
        try:
            folders = [folder for folder in self.root.iterdir() if folder.name[0] != "." and holds_campaign(folder)]
        except OSError:
            return []
        return sorted(folders, key=played_at, reverse=True)

    def folder(self, name: str) -> Path:
        """Where the campaign of this name is, in any case and with any accents, or where it would be."""
        exact = self.root / check_file_name(unicodedata.normalize("NFC", name))
        if holds_campaign(exact):
            return exact
        return next((folder for folder in self.campaigns() if fold(folder.name) == fold(name)), exact)

    def resembling(self, name: str, others: Iterable[str] = ()) -> list[str]:
        """The campaigns, and the other words, for which the name of a new campaign could be a slip."""
        return nearest(name, [*others, *(folder.name for folder in self.campaigns())], cutoff=0.66)

    def existing(self, name: str | None) -> Path:
        """With no name, the last one played."""
        if name is not None and holds_campaign(folder := self.folder(name)):
            return folder
        campaigns = self.campaigns()
        if name is None and campaigns:
            return campaigns[0]
        if name is None:
            raise Refusal("campaign.none", folder=str(self.root))
        raise unknown("campaign.unknown", name, [folder.name for folder in campaigns])

    @contextmanager
    def trying(self, name: str, check: Validator) -> Iterator[Path]:
        """The campaign's folder. One made for a command that is then refused is not left behind, empty."""
        folder = self.folder(name)
        new = not exists(folder)
        try:
            yield folder
        except Refusal:
            with suppress(Refusal):
                if new and Saved(folder, check).is_blank:
                    shutil.rmtree(folder, ignore_errors=True)
            raise

    def vacant(self, name: str) -> Path:
        if holds_campaign(folder := self.folder(name)):
            raise Refusal("campaign.exists", word=folder.name)
        return folder


def last_played(folder: Path) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(played_at(folder)))


def played_at(folder: Path) -> float:
    try:
        return (folder / HEAD).stat().st_mtime
    except OSError:
        return folder.stat().st_mtime
