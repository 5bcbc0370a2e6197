"""What concerns the program and not the game. The screen carries out `share` and `quit` itself."""

from asalto.commands.context import Context
from asalto.commands.grammar.syntax import Verb, flag, keyword
from asalto.engine.messages import Refusal, say


def _share(context: Context, **how: bool) -> None:
    raise Refusal("share.screen-only")


def _save(context: Context) -> None:
    context.tell([say("save.needless")])


def _quit(context: Context) -> None:
    raise Refusal("quit.screen-only")


_HOW = (flag("off no apagar parar stop"), flag("new nuevo nueva"))

VERBS = (
    Verb(keyword("share compartir"), "table", _share, _HOW, mode="query"),
    Verb(keyword("save guardar"), "table", _save, mode="query"),
    Verb(keyword("quit salir exit"), "table", _quit, mode="query", grave=True),
)
