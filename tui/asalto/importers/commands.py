"""`import` and the bestiary."""

from asalto.core.commands.places import AT
from asalto.engine import say
from asalto.features.cast.slots import bestiary
from asalto.language.context import Context
from asalto.language.handlers import later
from asalto.language.slots.files import File
from asalto.language.slots.names import ANY_ONE
from asalto.language.slots.texts import Name
from asalto.language.syntax import Verb, flag, keyword, may


def _bestiary(context: Context) -> None:
    known = bestiary(context)
    for ruleset in dict.fromkeys(each.base.ruleset for each in known.templates):
        names = [each.name for each in known.templates if each.base.ruleset == ruleset]
        context.tell([say("bestiary.line", ruleset=ruleset, names=names)])
    context.tell(known.problems)


_HANDLERS = "asalto.importers.handlers"
_IMPORT = (
    flag("replace reemplazar sustituir", "replace_all"),
    flag("keep conservar", "replace_all", False),
    flag("bestiary bestiario", "to_bestiary"),
    may("file", File(exists=True)),
    AT,
)


VERBS = (
    Verb(
        keyword("import importar"), "files", later(_HANDLERS, "import_"), _IMPORT,
        about=("Add characters from a spreadsheet or stat blocks",
               "Añade personajes de una hoja de cálculo o de fichas en texto"),
        example=("import party.csv", "importar grupo.csv"),
    ),
    Verb(
        keyword("template plantilla"), "files", later(_HANDLERS, "template"), (ANY_ONE, may("name", Name(several=()))),
        mode="query",
        about=("Save someone in the bestiary, for every campaign",
               "Guarda a alguien en el bestiario, para todas las campañas"),
        example=("template Bruno Docker", "plantilla Bruno Estibador"),
    ),
    Verb(
        keyword("bestiary bestiario"), "files", _bestiary, mode="query",
        about=("List the templates that `add` can use", "Lista las plantillas que puede usar `añadir`"),
        example=("bestiary", "bestiario"),
    ),
)  # fmt: skip
