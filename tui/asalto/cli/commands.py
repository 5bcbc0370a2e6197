"""The subcommands. Each loads only what it needs, since start-up time is most of what a script pays."""

import gc
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from asalto import files, paths
from asalto.cli.program import (
    DEFAULT_COMMAND,
    HELP_WORDS,
    SUBCOMMANDS,
    Misuse,
    ShellOption,
    chosen,
    chosen_language,
    complain,
    confirm,
    path,
    subcommand,
    tell,
    translator,
)
from asalto.core.validation import check_world
from asalto.engine import Refusal, limits, say
from asalto.engine.words import clean
from asalto.language.tokens import quote
from asalto.session import bugs, logbook
from asalto.session.play import Session
from asalto.storage import archive, recovery
from asalto.storage.saved import Damaged, Saved
from asalto.storage.saves_folder import SavesFolder, holds_campaign, last_played


def _launcher() -> ModuleType:
    """Textual, which a script does not wait for."""
    from asalto.ui import launch

    return launch


def _screen_language() -> str | None:
    """None leaves it to what was last chosen on the screen, or else to the locale."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("cli.no-terminal")
    gc.disable()  # until the first frame
    os.environ.setdefault("ESCDELAY", "25")  # Textual waits 100 ms to see whether Escape begins a longer key
    return chosen_language(sys.argv[1:])


@contextmanager
def _playing(folder: Path, seed: int | None) -> Iterator[Session]:
    session = Session(folder, translator().language, seed)
    try:
        yield session
    finally:
        session.close()
        for notice in session.take_notices():
            complain(notice)


@subcommand(DEFAULT_COMMAND, "", "campaign")
def play(campaign: str | None, saves: SavesFolder, seed: int | None) -> int:
    language = _screen_language()
    if campaign is None and not saves.campaigns():
        campaign = translator()("campaign.first")
    folder = saves.existing(None) if campaign is None else saves.folder(campaign)
    if not holds_campaign(folder):
        alike = saves.resembling(folder.name, [*SUBCOMMANDS.keys() - {DEFAULT_COMMAND}, *HELP_WORDS])
        if alike and not confirm(say("cli.create", word=folder.name, words=alike)):
            return 1
    try:
        session = Session(folder, seed=seed)
    except Damaged as damaged:
        if not damaged.question:
            raise
        complain(damaged.message)
        if not confirm(damaged.question):
            return 1
        _recover(folder)
        session = Session(folder, seed=seed)
    _launcher().play(session, saves, language)
    return 0


@subcommand("demo")
def demo(saves: SavesFolder, seed: int | None) -> None:
    language = _screen_language()
    _launcher().play(None, saves, language)


@subcommand("run", "campaign", "file", ShellOption("json"), ShellOption("keep-going"))
def run(campaign: str, file: Path | None, json: bool, keep_going: bool, saves: SavesFolder, seed: int | None) -> int:
    from asalto.cli import script

    lines = script.standard_input() if file in (None, Path("-")) else files.read_text(file or Path()).split("\n")
    with _playing(saves.folder(campaign), seed) as session:
        status = script.play(session, lines, as_json=json, keep_going=keep_going)
        if file and files.located(file).is_file() and (keep_going or not status):
            script.check_finished(session, file)
        return status


@subcommand("watch", "", "campaign")
def watch(campaign: str | None, saves: SavesFolder, seed: int | None) -> None:
    folder, language = saves.existing(campaign), _screen_language()
    _launcher().watch(Saved(folder, check_world), language)


@subcommand("import", "campaign file", "", ShellOption("replace"), ShellOption("keep"), ShellOption("bestiary"))
def import_(campaign: str, file: Path, saves: SavesFolder, seed: int | None, **flags: bool) -> int:
    from asalto.cli import script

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
    with saves.trying(campaign, check_world) as folder, _playing(folder, seed) as session:
        return script.converse(session, line)


@subcommand("export", "campaign file", "", ShellOption("players"), ShellOption("force"))
def export_(campaign: str, file: Path, players: bool, force: bool, saves: SavesFolder, seed: int | None) -> None:
    from asalto.exporters import export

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


@subcommand("list")
def list_(saves: SavesFolder, seed: int | None) -> None:
    campaigns = saves.campaigns()
    for folder in campaigns:
        print(f"{clean(folder.name)}\t{last_played(folder)}")
    if not campaigns:
        complain(say("campaign.none", folder=str(saves.root)))


@subcommand("paths")
def paths_(saves: SavesFolder, seed: int | None) -> None:
    from asalto.session.own_files import problems
    from asalto.ui import keymap, themes

    places = {
        "saves": saves.root.absolute(),
        "hazards": paths.hazards(),
        "conditions": paths.conditions(),
        "weapons": paths.weapons(),
        "bestiary": paths.bestiary(),
        "encounters": paths.encounters(),
        "themes": paths.themes(),
        "keys": paths.keys(),
        "preferences": paths.preferences(),
        "shipped-data": paths.PACKAGE / "features",
        "shipped-themes": paths.shipped_themes(),
    }
    for name, place in places.items():
        print(f"{translator()(f'place.{name}'):<20}{place}")
    for problem in [*problems(), *themes.all_themes()[1], *keymap.Keymap().problems]:
        complain(problem)


@subcommand("recover", "campaign")
def recover(campaign: str, saves: SavesFolder, seed: int | None) -> None:
    _recover(saves.existing(campaign))


def _recover(folder: Path) -> None:
    tell(recovery.recover(folder, check_world))


def _run(words: list[str]) -> int | None:
    gc.freeze()  # or else the first collection would go through everything that was imported
    gc.enable()
    if not (found := chosen(words)):
        return 0
    command, values = found
    saves = values.pop("saves") or path(os.environ.get("ASALTO_SAVES") or str(paths.default_saves()))
    status = command.run(saves=SavesFolder(saves), **values)
    sys.stdout.flush()
    return status


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        sys.exit(_run(sys.argv[1:]))
    except Misuse as misuse:
        complain(say("cli.misused", why=misuse.message))
        sys.exit(2)
    except Refusal as refusal:
        complain(refusal.message)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:  # the reader has gone, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except Exception as error:
        complain(bugs.record(error, None, " ".join(sys.argv)))
        sys.exit(70)
