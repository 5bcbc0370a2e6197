"""Counters travel with a sheet, and come from older saves."""

import pytest

from asalto.core.sheets import to_draft
from asalto.storage.migrations import format_2

ANA = (
    "add Ana pc hp 12 pow 11 int 10 san 40/80 temp 2",
    "spend Ana 4",
    "counter Ana fate 3/5 regain 1 every 8h",
    "counter Ana bandages 2",
    "disorder Ana fear of water",
)


def test_a_draft_has_every_counter(game):
    game.play(*ANA)
    assert to_draft(game.sheet("Ana")).values.items() >= {
        ("san", "40/80"),
        ("mp", "7"),
        ("temp", "2"),
        ("counters", "fate 3/5 regain 1 every 8h; bandages 2"),
        ("disorders", "fear of water"),
    }


def test_a_template_is_rested_and_keeps_its_sanity(game):
    game.play(*ANA)
    values = to_draft(game.sheet("Ana"), unhurt=True).values
    assert (values["san"], values["mp"], values["counters"][:8]) == ("40/80", "11", "fate 5/5")


@pytest.mark.parametrize(
    ("stats", "expected"),
    [
        ({"cordura": 45}, {"counters": {"san": 45}}),
        ({"san": 120}, {"counters": {"san": 120}, "max_counters": {"san": 120}}),
        ({"sanity": 0}, {"counters": {"san": 0}, "effects": [{"kind": "insane", "id": 1}]}),
        ({"pow": 12, "pm": 9}, {"stats": {"pow": 12}, "counters": {"mp": 9}}),
    ],
)
def test_an_older_skill_becomes_its_counter(stats, expected):
    assert format_2.character({"stats": stats}) == expected


@pytest.mark.parametrize("change", ["+4", "-4"])
def test_a_draft_has_nothing_of_a_passing_change_to_pow(game, change):
    game.play("add Ana pc hp 12 pow 10", f"tag Ana touched 1h pow {change}", "spend Ana 1")
    assert to_draft(game.sheet("Ana"), unhurt=True).values["mp"] == "10"
    assert to_draft(game.sheet("Ana")).values["mp"] == ("10" if change == "+4" else "5")
