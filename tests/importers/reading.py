"""Imports, put so that a whole character can be compared as a line of text."""

from functools import cache
from pathlib import Path

from asalto.core.armoury import Armoury
from asalto.core.hazards import Hazards
from asalto.importers import formats
from asalto.importers.source import Source
from asalto.language.tokens import quote
from asalto.records import weapon_text

SAMPLES = Path(__file__).parent / "samples"
AWKWARD = ["=1+1", "<b>", "'x", "'=x", "-x", "@x", '"', 'a "b" c', "a;b", "a,b", "a|b", "#1", "none", "Name", "poison"]
AWKWARD += ["Orc [Boss]", "[/]", "[b]a[/b]"]


@cache
def poisons():
    return Hazards().presets["poison"]


@cache
def library():
    return Armoury().presets["weapon"]


def summary(entry):
    """`Name [pc] [ruleset] | stats, sorted | weapons | what went into the note`, and then any doubts."""
    draft = entry.draft
    assert all(text in draft.note for text in entry.leftovers)
    marks = [mark for mark in ("pc" if draft.pc else "", draft.ruleset) if mark]
    parts = [
        " ".join([draft.name, *(f"[{mark}]" for mark in marks)]),
        ", ".join(f"{stat} {value}" for stat, value in sorted(draft.values.items())),
        "; ".join(weapon_text.write_one(weapon, poisons, "en") for weapon in draft.weapons),
        " / ".join(entry.leftovers),
    ]
    doubts = [f"?{doubt.why.key.removeprefix('doubt.')}" for doubt in entry.doubts]
    return " ".join(
        [" | ".join(part or "-" for part in parts), *doubts, *(["?scale"] if entry.is_scale_a_guess else [])]
    )


def batch(text, file=""):
    return formats.read(Source(text, poisons, file, weapons=library()))


def read(text, file=""):
    """A summary of each character, and then why any other was left out."""
    found = batch(text, file)
    return [*map(summary, found.entries), *(f"!{why.key} {why.args.get('line', '')}".strip() for why in found.skipped)]


def cases(file):
    """By title: a text, and after each `=> ` the summary of a character that it must give."""
    found = {}
    for case in ("\n" + (Path(__file__).parent / file).read_text(encoding="utf-8")).split("\n@@ ")[1:]:
        title, _, rest = case.partition("\n")
        text, *expected = rest.strip("\n").replace("⇥", "\t").split("\n=> ")
        found[title] = text, expected
    return found


def importing(path, *options):
    return " ".join(["import", *options, quote(str(path), always=True)])
