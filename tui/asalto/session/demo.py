"""A sample fight for each game, and a sample journey, played by the real rules in a folder that is thrown away."""

import atexit
import re
import shutil
import tempfile
from pathlib import Path

from asalto import paths
from asalto.core.game import DEFAULT_GAME
from asalto.engine import Refusal
from asalto.session.play import Session
from asalto.text.translator import Translator


def demo(language: str, game: str = DEFAULT_GAME) -> Session:
    return _played(game, language)


def journey_demo(language: str) -> Session:
    return _played("journeys", language)


def _played(package: str, language: str) -> Session:
    """Its `demo.txt`, in which a word in braces names a `demo.` text."""
    script = next(path for path in paths.shipped("demo.txt") if path.parent.name == package).read_text("utf-8")
    translate = Translator(language)
    root = tempfile.mkdtemp(prefix="asalto-demo-")
    atexit.register(shutil.rmtree, root, ignore_errors=True)
    session = Session(Path(root) / translate(f"demo.title.{package}"), language)
    for line in re.sub(r"{(.*?)}", lambda word: translate(f"demo.{word[1]}"), script).strip().splitlines():
        if error := session.submit(line).error:
            raise Refusal(error.key, **error.args)
    return session
