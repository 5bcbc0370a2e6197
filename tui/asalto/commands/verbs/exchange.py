"""Import, export and the bestiary. Their readers and writers are loaded only when needed."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from asalto.commands.context import Context
from asalto.commands.grammar.syntax import Verb, flag, keyword, may, needs
from asalto.commands.slots.files import File
from asalto.commands.slots.names import ANY_ONE
from asalto.commands.slots.texts import Name
from asalto.commands.verbs.cast import bestiary
from asalto.engine.messages import say

if TYPE_CHECKING:
    from asalto.importers.formats import Batch


def _later(name: str) -> Callable[..., Any]:
    """That function of `transfers`, which is slow to load."""

    def run(*args: Any, **found: Any) -> Any:
        from asalto.commands.verbs import transfers

        return getattr(transfers, name)(*args, **found)

    return run


read_batch: Callable[[Context, Path | None], "Batch"] = _later("read_batch")


def _bestiary(context: Context) -> None:
    known = bestiary(context)
    for ruleset in dict.fromkeys(each.base.ruleset for each in known.templates):
        names = [each.name for each in known.templates if each.base.ruleset == ruleset]
        context.tell([say("bestiary.line", ruleset=ruleset, names=names)])
    context.tell(known.problems)


_IMPORT = (
    flag("replace reemplazar sustituir", "replace_all"),
    flag("keep conservar", "replace_all", False),
    flag("bestiary bestiario", "to_bestiary"),
    may("file", File(exists=True)),
)
_EXPORT = (
    flag("players jugadores player jugador jugadoras pcs pjs public para-jugadores para-los-jugadores"),
    needs("file", File(exists=False)),
)

VERBS = (
    Verb(keyword("import importar"), "files", _later("import_"), _IMPORT),
    Verb(keyword("export exportar"), "files", _later("export_"), _EXPORT, mode="query"),
    Verb(
        keyword("template plantilla"),
        "files",
        _later("template"),
        (ANY_ONE, may("name", Name(several=()))),
        mode="query",
    ),
    Verb(keyword("bestiary bestiario"), "files", _bestiary, mode="query"),
)
