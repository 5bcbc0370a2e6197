"""Every text exists in both languages, with the same placeholders."""

import ast
import re
from collections import Counter
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest
from hypothesis import given, strategies as st

import asalto
from asalto.core import harms, statuses
from asalto.core.settings import SETTINGS
from asalto.core.stats import STAT_WORDS
from asalto.engine import Audience
from asalto.manifests import PACKAGES
from asalto.reports import players
from asalto.session import logbook
from asalto.session.vocabulary import GRAMMAR
from asalto.text import catalogue, rulebook
from asalto.text.catalogue import CATALOGUE, format_1
from asalto.text.events import EventText
from asalto.text.translator import LANGUAGES, Translator
from asalto.ui.keymap import ACTIONS
from tests.support.game import scratch_game
from tests.support.random_play import CAST, any_line, attempt

SOURCES = {path: path.read_text(encoding="utf-8") for path in Path(asalto.__file__).parent.rglob("*.py")}
TREES = {path: ast.parse(source) for path, source in SOURCES.items()}
SAYS = {"say", "Refusal", "unknown", "translate", "_translate", "log", "Event"}


def placeholders(template):
    return {field for _, field, _, _ in Formatter().parse(template) if field}


def calls():
    """Each call that names a key outright, with the arguments that it passes."""
    for path, tree in TREES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and node.args:
                name = getattr(node.func, "attr", getattr(node.func, "id", ""))
                first = node.args[0]
                for key in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
                    if name in SAYS and isinstance(key, ast.Constant) and key.value is not None:
                        given = {each.arg for each in node.keywords}
                        given |= {"who"} if name == "log" and len(node.args) > 1 else set()
                        given |= {"word", "hint"} if name == "unknown" else {None} if name == "Event" else set()
                        yield f"{path.name}:{node.lineno}", name, key.value, given


def test_both_languages_have_the_same_placeholders():
    assert [
        key for key, (english, spanish) in CATALOGUE.items() if placeholders(english) != placeholders(spanish)
    ] == []
    assert [key for key, (english, spanish) in CATALOGUE.items() if bool(english) != bool(spanish)] == []


def test_no_sentence_is_left_in_english():
    same = [key for key, (english, spanish) in CATALOGUE.items() if english == spanish]
    assert [key for key in same if len(re.findall(r"[a-z]{3,}", re.sub(r"\{.*?\}", "", CATALOGUE[key][0]))) > 2] == []


def test_no_key_is_defined_twice():
    parts = [*(part.TEXTS for part in catalogue.PARTS), harms.TEXTS]
    parts += [import_module(f"asalto.{package}").MANIFEST.texts for package in PACKAGES]
    assert [key for key, times in Counter(key for part in parts for key in part).items() if times > 1] == []
    assert len(CATALOGUE) == sum(map(len, parts))


def test_every_command_is_explained_in_both_languages():
    assert [id for id, verb in GRAMMAR.verbs.items() if len(set(verb.about)) < 2 or not all(verb.example)] == []


def test_every_key_in_the_code_exists_and_is_given_its_arguments():
    found = list(calls())
    assert len(found) > 500
    assert [(where, key) for where, _, key, _ in found if key not in CATALOGUE] == []
    assert [
        (where, key) for where, _, key, given in found if None not in given and placeholders(CATALOGUE[key][0]) - given
    ] == []


def test_whatever_is_logged_is_a_declared_kind():
    logged = [(where, key) for where, name, key, _ in calls() if name == "log"]
    assert len(logged) > 100
    undeclared = [(where, key) for where, key in logged if not isinstance(CATALOGUE.get(key), EventText)]
    assert undeclared == [], "declare each with `secret`, `public_of_pcs` or `public`, from asalto.text.events"


def test_what_is_read_of_an_npc_is_public_and_needs_no_other_arguments():
    swaps = [
        (kind, CATALOGUE[kind.instead]) for kind in CATALOGUE.values() if isinstance(kind, EventText) and kind.instead
    ]
    assert swaps
    assert [
        kind
        for kind, seen in swaps
        if seen.audience is not Audience.TABLE or placeholders(seen[0]) - placeholders(kind[0])
    ] == []


def test_no_text_is_unused():
    """A key is used if the code spells it out, or looks it up in a family such as `key.{id}` or `{stat:term}`."""
    spelt, families = set(), set()
    for path, tree in TREES.items():
        is_catalogue = path.parent.name == "catalogue" or path.name == "texts.py"
        defined = {id(key) for node in ast.walk(tree) if isinstance(node, ast.Dict) for key in node.keys}
        for node in ast.walk(tree):
            if isinstance(node, ast.JoinedStr):
                pattern = "".join(
                    re.escape(part.value) if isinstance(part, ast.Constant) else "(.+)" for part in node.values
                )
                families |= (
                    {pattern} if re.fullmatch(r"[^ ]*\\\.[^ ]*", pattern) and re.search("[a-z]", pattern) else set()
                )
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                spelt |= set() if is_catalogue and id(node) in defined else {node.value}
    specs = {spec for pair in CATALOGUE.values() for _, _, spec, _ in Formatter().parse("".join(pair)) if spec}
    family = re.compile("|".join(families | {rf"{re.escape(spec)}\..+" for spec in specs}))
    unspelt = [
        key
        for key in CATALOGUE
        if key not in spelt and key not in format_1.TEXTS and not spelt.issuperset(key.split(".", 1))
    ]
    assert [key for key in unspelt if not family.fullmatch(key)] == []


def test_every_table_has_its_texts():
    keys = [f"arg.{slot.kind.label}" for verb in GRAMMAR.verbs.values() for slot in verb.slots if slot.kind]
    keys += [f"group.{group}" for group in GRAMMAR.groups()]
    keys += [f"key.{id}{part}" for id in ACTIONS for part in ("", ".about")]
    keys += [f"setting.{id}" for id in SETTINGS] + [f"term.{id}" for id in STAT_WORDS]
    assert [key for key in keys if key not in CATALOGUE] == []


def test_every_rule_that_is_cited_is_in_the_reference():
    cited = {rule for source in SOURCES.values() for rule in re.findall(r'"([TSPHEACMDGKNLJX]\d{1,2})"', source)}
    assert len(cited) > 40
    assert cited <= rulebook.rules().keys()


@given(st.lists(any_line, min_size=10, max_size=40))
def test_whatever_happens_can_be_told_in_both_languages(lines):
    with scratch_game() as game:
        game.play(*CAST)
        messages = []
        for line in lines:
            attempt(game, line)
            for sheet in game.world.characters.values():
                for status in statuses.statuses_of(sheet):
                    messages += [statuses.badge(status, sheet, game.world), statuses.detail(status, sheet, game.world)]
        events = list(logbook.events(game.session.campaign))
        assert [event.key for event in events if not isinstance(CATALOGUE[event.key], EventText)] == []
        for language in LANGUAGES:
            for message in (*messages, *events, *players.events(events, game.world)):
                assert not re.search(r"\?|[a-z]\.[a-z]|None", Translator(language).message(message)), message


@pytest.mark.parametrize(
    ("language", "turns", "text"),
    [("en", 1, "for 1 turn"), ("en", 2, "for 2 turns"), ("es", 1, "durante 1 turno"), ("es", 2, "durante 2 turnos")],
)
def test_plurals(language, turns, text):
    assert Translator(language)("stunned", who="Ana", turns=turns).endswith(text)
