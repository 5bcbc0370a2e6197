"""What the command line works out at each key, without the painting, in milliseconds."""

from functools import partial

from asalto.language.completion import assist
from asalto.language.situation import Request
from tests.bench.scripts import timed
from tests.support.game import Game

TYPED = {
    "a command": ("hit goblin2 1d6+2 fire", "attack ana goblin3 knife dodge", "note Ana owes the priest a favour"),
    "an everyday line": ("ana ataca al goblin 2 con el cuchillo", "bruno takes three points of damage"),
}


def keys(folder, lines):
    with Game(folder) as game:
        typed = (line[:end] for line in lines for end in range(1, len(line) + 1))
        return [timed(partial(assist, game.session.context(Request(line)), line)) for line in typed]
