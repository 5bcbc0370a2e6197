"""Everyday lines do what the documented commands do.

A case is `[set-up; set-up |] attempt => documented command`. With `!` for the command, the attempt must be refused;
with `nothing`, it must be refused or be a query; and with `command or nothing`, either is right.
A file is played at its own table if it has one, and otherwise at that of `table.txt`.
"""

from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from asalto.engine import Refusal, turns
from asalto.language.situation import Request
from asalto.language.spelling import comparable
from asalto.text.translator import LANGUAGES, Translator
from tests.support.game import scratch_game

FOLDER = Path(__file__).parent / "phrases"


def lines(path):
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line and not line.startswith("#")]


def set_up(path):
    return tuple(line for line in lines(path) if "=>" not in line) or set_up(FOLDER / "table.txt")


CASES = [(path, case) for path in sorted(FOLDER.glob("*.txt")) for case in lines(path) if "=>" in case]


@pytest.fixture(scope="module")
def table_of():
    with ExitStack() as games:

        @cache
        def table(path):
            game = games.enter_context(scratch_game())
            game.play(*set_up(path))
            return game.session

        yield table


def outcome(session, setup, line, language="en"):
    """The command that the line is read as, and what it does. Nothing is saved."""
    context = session.context(Request("", language=language))
    for each in (*setup, line):
        context = replace(context, request=Request(each, language=language))
        command = context.grammar.parse(context, each)
        if command.verb.run:
            command.verb.run(context, **command.args)
            turns.carry_on(context.scene)
    said = [Translator("en").message(event) for event in context.scene.events]
    # What the session or the screen carries out leaves no trace here but its arguments.
    is_run_elsewhere = not command.verb.run or context.writes
    return command, (command.verb.id, context.scene.world, said, is_run_elsewhere and comparable(command.args))


def does_nothing(session, setup, line, language):
    outcome(session, setup, "show", language)
    try:
        return outcome(session, setup, line, language)[0].is_query
    except Refusal:
        return True


@pytest.mark.parametrize(("path", "case"), CASES, ids=[case for _, case in CASES])
def test_a_phrase_does_what_its_command_does(table_of, path, case):
    table = table_of(path)
    left, _, documented = map(str.strip, case.partition("=>"))
    setup, _, attempt = map(str.strip, left.rpartition("|"))
    setup = [line.strip() for line in setup.split(";") if line]
    for language in LANGUAGES:
        if documented == "!":
            outcome(table, setup, "show", language)
            with pytest.raises(Refusal):
                outcome(table, setup, attempt, language)
            continue
        if documented.endswith("nothing") and does_nothing(table, setup, attempt, language):
            continue
        command, done = outcome(table, setup, attempt, language)
        assert documented != "nothing", command.short
        assert done == outcome(table, setup, documented.removesuffix(" or nothing"), language)[1], command.short
        if command.short:
            short, done_by_short = outcome(table, setup, command.short, language)
            assert (short.short, done_by_short) == ("", done)
