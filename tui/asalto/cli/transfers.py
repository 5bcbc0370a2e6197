"""Bringing a file in, writing one out, and recovering a campaign."""

import sys
from pathlib import Path

from asalto import files
from asalto.cli import script
from asalto.cli.program import confirm, tell, translator
from asalto.core.validation import check_world
from asalto.engine import Refusal, limits, say
from asalto.exporters import export
from asalto.language.tokens import quote
from asalto.session import logbook
from asalto.storage import archive, recovery
from asalto.storage.saved import Saved
from asalto.storage.saves_folder import SavesFolder


def import_(campaign: str, file: Path, saves: SavesFolder, seed: int | None, flags: dict[str, bool]) -> int:
    if archive.is_archive(file):
        folder = saves.vacant(campaign)
        lacking = archive.unpack(files.read_text(file, limits.ARCHIVE_BYTES).encode(), str(file), folder, check_world)
        if lacking:
            raise Refusal("campaign.restored.lacking", name=folder.name, lacking=lacking)
        tell(say("campaign.restored", name=folder.name))
        return 0
    line = " ".join(
        ["import", *(word for word, given in flags.items() if given), quote(str(file.absolute()), always=True)]
    )
    with saves.trying(campaign, check_world) as folder, script.playing(folder, seed) as session:
        return script.converse(session, line)


def export_(campaign: str, file: Path, players: bool, force: bool, saves: SavesFolder) -> None:
    export.check_kind(file, for_players=players)
    saved = Saved(saves.existing(campaign), check_world)
    exposes = export.gives_secrets_away(file, for_players=players)
    question = say("ask.overwrite-players" if exposes else "ask.overwrite", file=str(file))
    if files.exists(file) and not force and not (sys.stdin.isatty() and confirm(question)):
        raise Refusal("export.exists-players" if exposes else "export.exists", file=str(file))
    backup = archive.Backup(saved)
    source = export.Exported(saved.name, saved.world, lambda: logbook.events(saved), backup.pack)
    files.write(file, export.contents(file, source, translator(), for_players=players))
    backup.check_whole()
    tell(export.done(file, for_players=players))


def recover(folder: Path) -> None:
    tell(recovery.recover(folder, check_world))
