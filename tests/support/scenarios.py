"""Short games with their right results. Each starts with `dice typed` and the lines above the file's first title.

== title                      starts a scenario
hit Ana 7                     a line that must be accepted
3* next                       the same, three times
! hit Nobody 3                a line that must be refused, changing nothing; a `~` must follow, with the reason
? 1d100 at 48: 49             the open question must be this roll and target; answer 49
? choice: yes                 likewise `? stat: 12` and `? 1d6: 4`; with no answer it stays open
= Ana hp 5 con 11 +burning -dying can_act no      with no question open, this must hold
= round 2 active Ana clock 1h order Ana,Bruno     (`= Ana absent`, `= odds dead 0.25`, `= reply winner Ana`)
~ a major wound               the last line's events, or its refusal, must say this; `!~` must not

So that a slip cannot pass, what is said to be missing must be real: a key that is `none` is null, had a value earlier,
or is a counter, a stat or a store that a line named; someone `absent` was there earlier; and a `-condition` is one of
the rules', was held earlier, or was named in a line.
"""

import re
import shlex
from itertools import takewhile

import pytest

from asalto.text.catalogue import CATALOGUE

SECONDS = {"r": 12, "s": 1, "m": 60, "h": 3600, "d": 86400, "w": 604800}
_MISSING = object()
_BY_NAME = ("stats", "counters", "max_counters", "stores", "lasts")


def read(path):
    setup, *blocks = re.split(r"^== ", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
    for block in blocks:
        title, _, body = block.partition("\n")
        steps = ["dice typed"]
        for line in map(str.strip, (setup + body).splitlines()):
            if repeat := re.fullmatch(r"(\d+)\* (.*)", line):
                steps += [repeat[2]] * int(repeat[1])
            elif line and not line.startswith("#"):
                steps.append(line)
        yield title, steps


def play(game, steps, *, restart):
    last, history = {}, []
    for number, step in enumerate(steps, 1):
        try:
            last = _step(game, step, last, history, restart)
            history.append(last)
            if step.startswith("! "):
                _check_reason(step, steps[number:])
        except AssertionError as error:
            pytest.fail(f"step {number}, `{step}`: {error}\nlast reply: {_said(last)}", pytrace=False)
    assert not last["question"], "a question is left open"


def _said(reply):
    return reply.get("error") or "\n".join(event["text"] for event in reply.get("events", ()))


def _check_reason(step, following):
    """The line's own words would be quoted by any refusal."""
    reasons = " ".join(takewhile(lambda each: each.startswith("~ "), following))
    assert len(set(_words(reasons)) - set(_words(step))) > 1, "a `~` must follow, with some words of the reason"


def _words(text):
    return re.findall(r"\w+", text.lower())


def _step(game, step, last, history, restart):
    mark, _, rest = step.partition(" ")
    if mark in ("~", "!~"):
        assert (rest in _said(last)) == (mark == "~"), "wrongly said, or not said"
        return last
    if mark == "=":
        assert not last["question"], f"a question is open: {last['question']}"
        _check_state(shlex.split(rest), last, history)
        return last
    line = rest if mark == "!" else step
    if mark == "?":
        wanted, _, line = rest.partition(":")
        _check_question(wanted.strip(), last["question"])
        if not line.strip():
            return last
    if restart:
        game.reopen()
    reply = game.send(line.strip())
    assert bool(reply["error"]) == (mark == "!"), reply["error"] or "accepted"
    if reply["error"] or reply["question"]:
        assert reply["state"] == last["state"], "the state changed, though the command did not finish"
    return reply


def _check_question(wanted, question):
    assert question, "no question is open"
    wanted, _, bonus = wanted.partition(" bonus ")
    what, _, target = wanted.partition(" at ")
    assert question.get("bonus", 0) == int(bonus or 0), f"the question is {question}"
    assert question.get("dice", question["kind"]) == what, f"the question is {question}"
    assert not target or question["target"] == int(target), f"the question is {question}"


def _check_state(words, reply, history):
    facts, earlier = reply["state"], [each["state"] for each in history]
    typed = " ".join(f" {' '.join(_words(each['line']))} " for each in history)
    if words[0] in ("odds", "reply"):
        words, facts, earlier = words[1:], reply.get(words[0], reply), []
    elif words[0].partition(".")[0] not in facts:
        name, *words = words
        sheet = facts["characters"].get(name)
        assert (sheet is None) == (words == ["absent"]), f"the characters are {list(facts['characters'])}"
        assert any(name in each["characters"] for each in earlier), "nobody was ever called so"
        if sheet is None:
            return
        earlier = [one["stats"] | one for each in earlier for one in each["characters"].values()]
        facts = sheet["stats"] | sheet
    rest = iter(words)
    for word in rest:
        if word[0] in "+-":
            assert (word[1:] in facts["conditions"]) == (word[0] == "+"), f"conditions are {facts['conditions']}"
            held = any(word[1:] in each["conditions"] for each in earlier)
            assert held or f"term.{word[1:]}" in CATALOGUE or f" {word[1:]} " in typed, "there is no such condition"
            continue
        wanted, found = next(rest), _at(facts, word)
        table, _, key = word.partition(".")
        named = table in _BY_NAME and table in facts and f" {key} " in typed
        assert named or any(_at(each, word) is not _MISSING for each in (facts, *earlier)), f"there is no key {word}"
        if isinstance(found, int) and re.fullmatch(r"(\d+[rsmhdw])+", wanted):
            wanted = str(sum(int(n) * SECONDS[unit] for n, unit in re.findall(r"(\d+)(\D+)", wanted)))
        same = abs(found - float(wanted)) < 1e-6 if isinstance(found, float) else _shown(found) == wanted
        assert same, f"{word} is {_shown(found)}"


def _at(facts, path):
    """`counters.san`, or `reminders.0.due`."""
    for key in path.split("."):
        keyed = {str(n): item for n, item in enumerate(facts)} if isinstance(facts, list) else facts
        facts = keyed.get(key, _MISSING) if isinstance(keyed, dict) else _MISSING
    return facts


def _shown(value):
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ",".join(value) if isinstance(value, list) else "none" if value in (None, _MISSING) else str(value)
