"""Whatever is typed gives a result, a question or a refusal."""

from contextlib import suppress

import pytest
from hypothesis import given, strategies as st

from asalto.engine import Refusal, parse_dice
from asalto.engine.durations import parse_duration
from asalto.engine.words import clean
from asalto.language.completion import assist
from asalto.language.situation import Request
from asalto.language.tokens import quote, split
from asalto.session.vocabulary import GRAMMAR
from tests.support.game import scratch_game
from tests.support.random_play import CAST, NAMES

# Those that write files are left to their own tests.
VERBS = [verb for verb in GRAMMAR.verbs.values() if verb.id not in ("export", "import")]
ODD_WORDS = [
    "0", "1", "7", "-3", "00", "1d6", "d%", "0d6", "1d0", "1001d6", "2d6+3", "1d6-", "+", "-", "7,5", "1e9", "٣",
    "²", "½", "x3", "x0", "+10", "48%", "%", "3r", "0r", "1h30m", "100y", "99999999999999999999", "5/12", "0/0",
    "/", "21:30", "25:61", "=", ".", ",", "*", "a*", '"', '""', "'x'", "«", "[/]", "竜", "Íñigo", "ß", "\x1b[2J",
    "\x00", "�", "goblin1-2", "goblin9", "ana,bruno", "ana,,", "pcs", "all", "dead", "hp", "con", "will",
    "endurance", "skill", "none", "room", "adder", "flu", "grenade", "knife", "burning", "round", "dice", "typed",
    "privation", "P3",
]  # fmt: skip


@st.composite
def near_commands(draw):
    verb = draw(st.sampled_from(VERBS))
    own = [word for slot in verb.slots if slot.keyword for word in slot.keyword.spellings[:2]]
    word = st.sampled_from([*ODD_WORDS, *NAMES * 3, *own * 4]) | st.text(max_size=4)
    return " ".join([draw(st.sampled_from(verb.keyword.spellings)), *draw(st.lists(word, max_size=6))])


@given(
    st.lists(near_commands() | st.text(max_size=30), min_size=10, max_size=30),
    st.booleans(),
    st.sampled_from(["en", "es"]),
)
def test_any_line_gives_a_result_a_question_or_a_refusal(lines, fighting, language):
    with scratch_game(language=language) as game:
        game.play(*CAST, *["fight"] * fighting)
        for line in lines:
            assist(game.session.context(Request("", language=language)), clean(line))
            before = game.world
            reply = game.send(line.encode(errors="replace").decode())
            assert reply["error"] or reply["question"] or reply["events"] or game.world != before
            if reply["error"] or reply["question"]:
                assert game.world == before
            assert "\x1b" not in (reply["error"] or "") + "".join(event["text"] for event in reply["events"])
            if reply["question"]:
                game.play("cancel")
        world = game.world
        game.reopen()
        assert game.world == world


@given(st.lists(st.sampled_from([*ODD_WORDS, "pass", "yes", "auto", "=9", "3 4"]) | st.text(max_size=6), max_size=12))
def test_any_answer_is_taken_or_refused(answers):
    with scratch_game() as game:
        game.play(*CAST, "dice typed", "fight Ana,Bruno", "fire all room", "harm Gil heavy athletics")
        for answer in answers:
            before = game.session.asking
            if game.send(answer.encode(errors="replace").decode())["error"]:
                assert game.session.asking == before


@given(st.text("0123456789dD%+- −٣x", max_size=24))
def test_dice_that_are_read_are_written_back_the_same(text):
    with suppress(Refusal):
        dice = parse_dice(text)
        assert dice.lowest <= dice.highest
        assert parse_dice(str(dice)) == dice


@given(st.text("0123456789 .,-rsmhdwyíae", max_size=16))
def test_a_duration_that_is_read_is_written_back_the_same(text):
    with suppress(Refusal):
        duration = parse_duration(text)
        assert duration.in_rounds(12) > 0
        assert parse_duration(str(duration)) == duration


@given(st.lists(st.text(max_size=8).map(clean), max_size=4))
def test_quoting_keeps_any_words_apart(words):
    assert [word.text for word in split(" ".join(map(quote, words)))] == words


@pytest.mark.parametrize(
    ("text", "shown", "lowest", "highest"),
    [
        ("1D6", "1D6", 1, 6),
        ("d6", "1D6", 1, 6),
        ("d%", "1D100", 1, 100),
        ("1D8+1D4-1", "1D8+1D4-1", 1, 11),
        ("7", "7", 7, 7),
    ],
)
def test_dice(text, shown, lowest, highest):
    dice = parse_dice(text)
    assert (str(dice), dice.lowest, dice.highest) == (shown, lowest, highest)
