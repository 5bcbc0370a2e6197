"""`story`, `chapter` and `recap`."""

from collections.abc import Iterable

from asalto.core.commands.sentences import sentences
from asalto.engine import Refusal
from asalto.features.story import rules
from asalto.features.story.recap import recap
from asalto.language.context import Context
from asalto.language.handlers import once
from asalto.language.reader import Kind, Reader, Suggestion
from asalto.language.slots.texts import PublicText
from asalto.language.syntax import Verb, keyword, may, needs

_SECRET = keyword("secret secreto secreta")


def _recap(context: Context) -> None:
    context.tell(recap(context.scene.world, context.latest()))


class _Secret(Kind):
    """Only as the very first word, so that `story the secret is out` loses none."""

    label = "secret"
    links = ()
    is_silent = True

    def fits(self, reader: Reader) -> bool:
        return reader.position == reader.verb_end and reader.word.plain.rstrip(":") in _SECRET.spellings

    def read(self, reader: Reader) -> bool:
        if (word := reader.take()).istitle() and not word.endswith(":"):
            reader.doubt = Refusal("story.capital", word=word, flag=word.lower())
        return True

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return (Suggestion(_SECRET.shown(reader.language)),)


VERBS = (
    Verb(
        keyword("story relato"), "journeys", once(rules.story),
        (may("secret", _Secret()), needs("text", PublicText("story"))), "J10",
        about=("Put a line of story in the log, which the players read unless it is secret",
               "Añade al registro una línea de relato, que los jugadores leen si no es secreta"),
        example=("story The guide will go no further", "relato La guía no quiere seguir"),
        says=sentences("""
        <verb> = (narrate|narrar)
        => {text}
        <verb> {text}
        => secret {text}
        (journal|diario|log:|diary:|registro:) {text}
        """),
    ),
    Verb(
        keyword("chapter capítulo"), "journeys", once(rules.chapter), (needs("name", PublicText("chapter", "name")),),
        "J10",
        about=("Start a chapter of the journal", "Abre un capítulo del diario"),
        example=("chapter The Empty Quarter", "capítulo El gran desierto"),
        says=sentences("""
        => {text}
        (new chapter|nuevo capítulo) {text}
        """),
    ),
    Verb(
        keyword("recap resumen"), "journeys", _recap, (), "J10", "query",
        about=("The latest chapter in a few lines", "El último capítulo en pocas líneas"),
        example=("recap", "resumen"),
        says=sentences("""
        (summary|summari(s|z)e|recap|resum(e|en|ir)|recapitular) [<of>] [<its>] [last] [session|sesión]
        """),
    ),
)  # fmt: skip
