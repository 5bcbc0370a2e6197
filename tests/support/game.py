"""A campaign played from a test, in this process or through the program."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import msgspec

import asalto as package
from asalto.cli.script import document
from asalto.session import logbook
from asalto.session.play import Session
from asalto.text.translator import Translator

PROGRAM = [sys.executable, "-m", "asalto"]

PARTY = (
    "add Ana pc hp 12 str 11 con 12 dex 16 siz 11 int 14 pow 10 cha 12 edu 15 firstaid 45",
    "weapon Ana knife 48% 1d4+2 impales",
    "weapon Ana cuchillo 48% 1d4+2 impales",
    "add Bruno pc hp 14 str 15 con 13 dex 14 siz 15 int 10 pow 9 cha 11 edu 9",
    "add Carla pc hp 11 str 9 con 10 dex 10 siz 11 int 16 pow 14 cha 13 edu 17 medicine 60",
    "add Gil pc endurance 10 will 9 con 10 athletics 2 awareness 1 medicine 2 melee 2",
)


class Game:
    def __init__(self, folder, language="en", seed=1):
        self.folder, self.language = folder, language
        self.session = Session(folder, language, seed)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.session.close()

    def reopen(self):
        self.session.close()
        self.session = Session(self.folder, self.language, 1)

    @property
    def world(self):
        return self.session.world

    def sheet(self, name):
        return next(sheet for sheet in self.world.characters.values() if sheet.name == name)

    def send(self, line, **request):
        """The reply as `asalto run --json` prints it."""
        reply = self.session.submit(line, **request)
        assert not (reply.error and reply.error.key == "bug"), Path(reply.error.args["file"]).read_text()
        return msgspec.json.decode(msgspec.json.encode(document(self.session, line, reply, Translator(self.language))))

    def play(self, *lines, **request):
        """Lines that must be accepted. Returns what the last one said."""
        for line in lines:
            reply = self.send(line, **request)
            assert reply["error"] is None, f"{line}: {reply['error']}"
        return "\n".join(event["text"] for event in reply["events"])

    def refused(self, line, **request):
        """A line that must be refused and change nothing. Returns why."""
        before = self.world, self.session.asking
        error = self.send(line, **request)["error"]
        assert error, f"{line} was accepted"
        assert (self.world, self.session.asking) == before
        return error

    def log(self):
        return [Translator(self.language).event(event) for event in logbook.events(self.session.campaign)]


@contextmanager
def scratch_game(**options):
    """For property tests, whose examples share one `tmp_path`."""
    with tempfile.TemporaryDirectory() as folder, Game(Path(folder) / "test", **options) as game:
        yield game


def asalto(*arguments, input="", **options):
    """Runs the program."""
    command = [*PROGRAM, *map(str, arguments)]
    return subprocess.run(command, input=input, capture_output=True, encoding="utf-8", timeout=60, **options)


def copy_of_the_program(folder):
    """A copy to alter, and the options with which `asalto` runs it."""
    copy = shutil.copytree(Path(package.__file__).parent, folder / "source" / "asalto")
    return copy, {"env": {**os.environ, "PYTHONPATH": str(copy.parent)}}
