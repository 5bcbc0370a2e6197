"""What `export` does. It is loaded when first used."""

from pathlib import Path

from asalto.exporters import export
from asalto.language.context import Context
from asalto.language.writing import may_write, write
from asalto.text.translator import Translator


def export_(context: Context, file: Path, players: bool = False) -> None:
    export.check_kind(file, for_players=players)
    exposes = export.gives_secrets_away(file, for_players=players)
    if may_write(context, file, "ask.overwrite-players" if exposes else "ask.overwrite"):
        source = export.Exported(context.title, context.scene.world, context.journal, context.archive)
        write(
            context,
            file,
            lambda: export.contents(file, source, Translator(context.request.language), for_players=players),
        )
        context.tell([export.done(file.absolute(), for_players=players)])
