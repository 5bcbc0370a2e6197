"""The notation of everyday sentences, and what may reach a grave command."""

import random
import re

import pytest

from asalto.engine import Refusal, fold
from asalto.language import notation
from asalto.language.situation import Request
from asalto.session.vocabulary import GRAMMAR
from tests.support.game import scratch_game

COMMON_WORDS = """
    the a an his her their my of to in on at for with by from off out up down back over and or not no is are was were
    has have had gets got goes takes gives makes does throws puts we they it that this last now then again almost
    die dies died dead death kill kills killed end ends finish over fight combat time light fire poison rest stop done
    remove rid called name show appears visible quit exit leave oops undo bad mistake scratch cancel 3 two
    el la los un una su de del al a en con por para y o no ya se le lo es esta ha tiene lleva da hace tira pone va que
    muere muerto muerta murio mata matar fin acaba termina combate pelea quita borra arma luz llama nombre aparece
    sale salir atras deshaz eso ultimo me equivoque revela
""".split()  # noqa: SIM905
NAMES = ["Ana", "Bruno", "Poisoner", "Armando"]
_WHO = r"((the|el|la|los) )?(ana|bruno|poisoner|armando|lighthouse keeper|keeper|fire vampire|vampire|dead|muertos|all)"
_SOME = rf"{_WHO}( (and|y) {_WHO})*"
_TO = rf"((a|al) )?{_SOME}"
_FIGHT = r"((the|his|her|their|el|la|los|su) )?(fight|combat|combate|pelea)"
LISTED = {
    "kill": (
        rf"{_SOME} (dies|died|((is|are) )?dead|is killed( by {_SOME})?|muere|murio|((esta|ha) )?muert[oa])",
        rf"muere {_SOME}|(mata|finish off) {_TO}|{_SOME} (kills|mata al?) {_SOME}",
    ),
    "remove": (rf"(quita|borra|get rid of) {_TO}",),
    "rename": (rf"{_SOME} (is (now )?called|se llama) .+",),
    "reveal": (rf"{_SOME} (appears|aparece|((is|es) )?(now )?visible)|aparece {_SOME}|revela {_TO}",),
    "end": (rf"(finish|stop|exit|termina|acaba|se (acaba|termina)) {_FIGHT}", rf"{_FIGHT} ((is )?over|ends|termina)"),
    "undo": (r"oops|deshaz|my (bad|mistake)|me equivoque", r"(oops|deshaz|scratch|cancel) (that|it|last|eso|3|two)"),
    "quit": (),
}


@pytest.fixture(scope="module")
def read():
    with scratch_game() as game:
        others = (*NAMES[2:], '"Lighthouse Keeper"', '"Fire Vampire"')
        game.play(*(f"add {name} hp 9 dex 9" for name in (*NAMES[:2], *others)), "fight")

        def verb_of(line):
            try:
                return GRAMMAR.parse(game.session.context(Request(line)), line).verb
            except Refusal:
                return None

        yield verb_of


def is_listed(line, verb):
    by_its_keyword = verb in GRAMMAR.called(line.split()[0])
    return by_its_keyword or any(re.fullmatch(phrase, fold(line)) for phrase in LISTED[verb.id])


def test_the_grave_commands_are_those_that_are_listed():
    assert {verb.id for verb in GRAMMAR.verbs.values() if verb.grave} == set(LISTED)


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_common_words_but_a_listed_one_reaches_a_grave_command(read, seed):
    chance, reached = random.Random(seed), 0
    for _ in range(1200):
        words = chance.choices(COMMON_WORDS, k=chance.choice((1, 1, 2, 2, 3, 4)))
        for _ in range(chance.choice((0, 1, 1, 1, 2))):
            words.insert(chance.choice((0, 0, len(words))), chance.choice(NAMES))
        if (verb := read(line := " ".join(words))) and verb.grave:
            reached += 1
            assert is_listed(line, verb), line
    assert reached > 10


@pytest.mark.parametrize("phrase", ["Ana dies", "Ana muere", "mata a Ana", "borra a Ana", "combat over", "oops"])
def test_one_more_word_makes_a_grave_phrase_another_listed_one_or_nothing(read, phrase):
    assert read(phrase).grave
    words = phrase.split()
    for line in (" ".join((*words[:at], more, *words[at:])) for at in range(len(words) + 1) for more in COMMON_WORDS):
        assert not ((verb := read(line)) and verb.grave) or is_listed(line, verb), line


@pytest.mark.parametrize("keyword", ["kill", "remove", "reveal", "matar", "quitar"])
def test_a_grave_command_takes_no_common_word_for_a_name(read, keyword):
    for word in set(COMMON_WORDS) - {"dead"}:
        for line in (f"{keyword} {word}", f"{keyword} the {word}", f"{keyword} el {word}"):
            assert not ((verb := read(line)) and verb.grave), line


@pytest.mark.parametrize(
    ("written", "accepted"),
    [
        ("{who} (takes|took) [<it>]", ["{who} takes", "{who} takes it", "{who} took", "{who} took it"]),
        ("caíd(o|a)[s] | (a; b c)", ["a b c", "b c a", "caida", "caidas", "caido", "caidos"]),
    ],
)
def test_a_pattern_lists_what_it_accepts(written, accepted):
    pattern = notation.parse(written, lambda name: notation.OneWord([name]))
    assert sorted(map(" ".join, pattern.wordings())) == accepted


@pytest.mark.parametrize("verb", [verb for verb in GRAMMAR.verbs.values() if verb.says], ids=lambda verb: verb.id)
def test_every_slot_in_a_sentence_or_its_meaning_exists(verb):
    assert set(re.findall(r"\{(\w+)\}", verb.says.text)) <= set(verb.says.slots)


@pytest.mark.parametrize(
    "line",
    [
        "tag Bruno Traitor secretly",
        "tag Bruno secretly Traitor",
        "condición Bruno Traitor en secreto",
        "add Hidden Traitor pc hp 9",
        "story Secret: Traitor",
    ],
)
def test_what_is_accepted_with_a_word_for_secret_is_not_published(game, tmp_path, line):
    game.play("add Bruno pc hp 9", line, f"export players {tmp_path / 'theirs.md'}", f"export {tmp_path / 'all.md'}")
    assert "Traitor" in (tmp_path / "all.md").read_text()
    assert "Traitor" not in (tmp_path / "theirs.md").read_text()
