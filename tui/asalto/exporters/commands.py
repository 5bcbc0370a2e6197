"""`export`."""

from pathlib import Path

from asalto.core.commands.sentences import sentences
from asalto.language.handlers import later
from asalto.language.reader import Reader
from asalto.language.slots.files import File
from asalto.language.slots.phrases import Phrase, Shape
from asalto.language.syntax import Verb, flag, keyword, needs


class _FileName(Phrase):
    """One word with an extension, so that nothing else is taken for it."""

    label = "file"

    def length(self, reader: Reader) -> int:
        return int(Path(reader.word.text).suffix[1:].isalpha())


_EXPORT = (
    flag("players jugadores player jugador jugadoras pcs pjs public para-jugadores para-los-jugadores"),
    needs("file", File(exists=False)),
)


VERBS = (
    Verb(
        keyword("export exportar"), "files", later("asalto.exporters.handlers", "export_"), _EXPORT, mode="query",
        about=("Write the journal (.md, .html), roster (.csv) or campaign (.json)",
               "Escribe el diario (.md, .html), los personajes (.csv) o todo (.json)"),
        example=("export players journal.html", "exportar jugadores diario.html"),
        says=sentences("""
        <what> = (<log>|[<its>] (session|game|campaign|sesión|partida|campaña))
        => {players} {file}
        (export|save|write|exporta[r]|guarda[r]) [<its>] [{players} ['s]] [<what>] (to|as|a|como|en) {file}
        """, players=Shape("", "players|jugadores"), file=_FileName()),
    ),
)  # fmt: skip
