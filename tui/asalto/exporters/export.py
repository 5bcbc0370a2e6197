"""What is written for each kind of file."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from asalto import files
from asalto.engine import Event, Message, Refusal, World, say
from asalto.exporters import formats, journal
from asalto.importers import roster
from asalto.text.translator import Translator

_JOURNALS = {".md": formats.markdown, ".html": formats.html, ".htm": formats.html}


class Exported(NamedTuple):
    title: str
    world: World
    events: Callable[[], Iterator[Event]]
    archive: Callable[[Path], bytes]


def check_kind(path: Path, *, for_players: bool) -> str:
    suffix = path.suffix.lower()
    if suffix not in (*_JOURNALS, ".csv", ".json"):
        raise Refusal("export.kind", file=str(path))
    if for_players and suffix not in _JOURNALS:
        raise Refusal("export.not-for-players", file=str(path))
    return suffix


def gives_secrets_away(path: Path, *, for_players: bool) -> bool:
    """Whether the GM's journal would take the place of one that the players may be reading."""
    path = files.located(path)
    if not for_players and path.suffix.lower() in _JOURNALS:
        with suppress(OSError):
            return path.is_file() and formats.is_the_players(path.read_text("utf-8", "replace"))
    return False


def done(path: Path, *, for_players: bool) -> Message:
    is_secret = path.suffix.lower() in _JOURNALS and not for_players
    return say("exported.secrets" if is_secret else "exported", file=str(path))


def contents(path: Path, source: Exported, translate: Translator, *, for_players: bool) -> bytes:
    suffix = check_kind(path, for_players=for_players)
    if suffix == ".json":
        return source.archive(path)
    if suffix == ".csv":  # with a byte-order mark, without which Excel misreads accents
        return roster.write(source.world.characters.values(), translate).encode("utf-8-sig")
    passages = journal.passages(source.events(), source.world, translate, for_players=for_players)
    title = translate("journal.title") if for_players else source.title  # a campaign's name may be a spoiler
    return _JOURNALS[suffix](title, passages, translate).encode()
