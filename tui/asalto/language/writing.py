"""How a verb writes a file of the GM's."""

from collections.abc import Callable
from pathlib import Path

from asalto import files
from asalto.engine import say
from asalto.language.context import Context


def may_write(context: Context, path: Path, question: str = "ask.overwrite") -> bool:
    """A file that exists is never overwritten unasked."""
    if not files.exists(path) or context.scene.choose(say(question, file=str(path)), suggest=False):
        return True
    context.tell([say("file.kept", file=str(path))])
    return False


def write(context: Context, path: Path, contents: Callable[[], bytes], *, make_folders: bool = False) -> None:
    context.writes.append(lambda: files.write(path, contents(), make_folders=make_folders))
