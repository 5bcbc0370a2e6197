"""`story`, `tell`, `chapter` and `recap`."""

from collections.abc import Iterable

from asalto.core.commands.sentences import sentences
from asalto.engine import Refusal
from asalto.features.story import rules
from asalto.features.story.recap import recap, recap_of_chapter
from asalto.language.context import Context
from asalto.language.handlers import each, once
from asalto.language.reader import Kind, Reader, Suggestion
from asalto.language.slots.amounts import Number
from asalto.language.slots.names import Targets
from asalto.language.slots.texts import TEXT, PublicText
from asalto.language.syntax import Verb, keyword, may, needs

_SECRET = keyword("secret secreto secreta")


def _recap(context: Context, number: int = 0) -> None:
    earlier = recap_of_chapter(number, context.journal(), context.checkpoint) if number else None
    context.tell(earlier or recap(context.scene.world, context.latest()))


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
        # It is never aimed at the cursor, or `tell me the odds` would reach a player.
        keyword("tell susurrar"), "journeys", each(rules.tell), (needs("who", Targets(dead=True)), needs("text", TEXT)),
        "J10",
        about=("Send a clue or a whisper to those players' phones alone",
               "Envía una pista o un susurro solo a los móviles de esos jugadores"),
        example=("tell Ana The priest is lying", "susurrar Ana El cura miente"),
        says=sentences("""
        => {who} {text}
        (whisper to {who}|([le] susurr(a|o)|susúrrale|dile) <a> {who} [que]) {text}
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
        keyword("recap resumen"), "journeys", _recap, (may("number", Number(lowest=1)),), "J10", "query",
        about=("The latest chapter in a few lines, or the Nth", "El último capítulo en pocas líneas, o el número N"),
        example=("recap", "resumen"),
        says=sentences("""
        (summary|summari(s|z)e|recap|resum(e|en|ir)|recapitular) [<of>] [<its>] [last] [session|sesión]
        """),
    ),
)  # fmt: skip
