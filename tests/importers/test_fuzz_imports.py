"""Whatever an importer is given, it gives characters that can be made, or a refusal."""

import json
import random
import re
import signal
from contextlib import contextmanager

import pytest
import yaml
from hypothesis import given, strategies as st

from asalto.engine import Refusal, limits
from asalto.importers import corrections
from asalto.records import sheet_text
from asalto.text.translator import Translator
from tests.importers.reading import SAMPLES, batch, cases, poisons

FILES = {path.name: path.read_text(encoding="utf-8") for path in sorted((SAMPLES / "imports").iterdir())}
TEXTS = [text for file in ("blocks.txt", "printed.txt", "rosters.txt") for text, _ in cases(file).values()]
TEXTS += [text for name, text in FILES.items() if name.endswith((".txt", ".md"))]
DOCUMENTS = [json.loads(text) for name, text in FILES.items() if name.endswith(".json") and name != "expected.json"]
DOCUMENTS += yaml.safe_load_all(FILES["foundry-d100.yaml"])

LINES = sorted({line for text in TEXTS for line in text.split("\n")})
TOKENS = sorted({token for text in TEXTS for token in re.findall(r"\w+|\W", text)} | {"0", "9" * 9, "0d0", "²", "٣"})
PIECE = st.one_of(
    st.sampled_from(TOKENS),
    st.sampled_from(TOKENS).map("{} ".format),
    st.sampled_from(LINES).map("{}\n".format),
    st.sampled_from('\n\t|,;"()%/-'),
    st.text(max_size=3),
)
VALUE = st.recursive(
    st.one_of(st.none(), st.booleans(), st.integers(), st.floats(), st.lists(PIECE, max_size=3).map("".join)),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["value", "name", "x"]), inner),
    max_leaves=3,
)


@contextmanager
def time_limit(seconds=20):
    """Of processor time, so that a busy machine does not matter. It only tells a hang from an answer."""
    before = signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail("the import does not end"))
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


@time_limit()
def survives(text, file=""):
    """The names that were read, if it was not refused. They must also come back unchanged from the preview."""
    try:
        entries = batch(text, file).entries
    except Refusal as refusal:
        assert Translator("es").message(refusal.message)
        return []
    assert entries and all(entry.template().name for entry in entries)
    rows = [sheet_text.of_draft(entry.draft, poisons, Translator("en")) for entry in entries]
    assert [each.draft.weapons for each in batch(corrections.write(rows)).entries] == [x.draft.weapons for x in entries]
    return [entry.draft.name for entry in entries]


def test_the_time_limit_stops_a_pattern_that_backtracks():
    with pytest.raises(pytest.fail.Exception, match="does not end"), time_limit(0.05):
        re.fullmatch("(a+)+b", "a" * 60)


@given(st.lists(PIECE, max_size=25).map("".join), st.sampled_from(["", "a.csv", "a.yaml", "a.json"]))
def test_any_text(text, file):
    survives(text, file)


@given(st.sampled_from(TEXTS), st.lists(st.tuples(st.floats(0, 1), st.integers(0, 4), PIECE), max_size=5))
def test_a_real_text_with_slips_in_it(text, slips):
    for place, length, piece in slips:
        start = int(place * len(text))
        text = text[:start] + piece + text[start + length :]
    survives(text)


def test_one_slip_seldom_costs_a_text_its_characters():
    chance, kept = random.Random(1), []
    for text in TEXTS:
        start = chance.randrange(len(text))
        kept.append(bool(survives(text[:start] + chance.choice(TOKENS) + text[start + 1 :])))
    assert sum(kept) > 0.85 * len(kept)


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@given(st.sampled_from(DOCUMENTS), st.lists(st.tuples(st.integers(0, 9999), VALUE), max_size=25))
def test_an_export_with_anything_anywhere(document, changes):
    document = json.loads(json.dumps(document))
    every = list(places(document))
    for number, value in changes:
        holder, key = every[number % len(every)]
        holder[key] = value
    survives(json.dumps(document))


@pytest.mark.parametrize("number", range(len(DOCUMENTS)))
def test_one_odd_value_seldom_costs_an_export_its_characters(number):
    chance, kept = random.Random(number), 0
    for _ in range(20):
        holder, key = chance.choice(list(places(document := json.loads(json.dumps(DOCUMENTS[number])))))
        holder[key] = chance.choice([None, True, -1, "x", [], {}])
        kept += bool(survives(json.dumps(document)))
    assert kept >= 14


UNITS = [
    " ",
    "a ",
    "1",
    "(",
    '"',
    ":",
    "=",
    "[",
    "*",
    "1d6+",
    "1 hp ",
    "a 1% 1d6 ",
    "poison ",
    "a 1%",
    "1/",
    "db ",
    "(1",
]


@pytest.mark.parametrize("unit", UNITS)
def test_long_repetitive_lines_are_got_through(unit):
    """A pattern that backtracked without bound would never return from these."""
    line = unit * (limits.LINE // len(unit) - 10)
    block = f"Ana\nHP 9\nWeapons: x{line}!\nSkills: x{line}!\nArmour: {line}\n{line * 20}\nSTR CON\n1{line}x"
    assert "Bruno" in survives(f"Bruno\nHP 7\n\n{block}")
    survives(f"Name\tHP\tSkills\tWeapons\nAna\t9\tx{line}!\tx{line}!")
