"""Pastes, and telling them from keys where the terminal does not mark them."""

from pathlib import Path

import pytest

SAMPLES = sorted(path for path in (Path(__file__).parents[1] / "importers/samples").glob("block-*.*") if path.is_file())
TEXT = [
    "Ghoul\nSTR 16 CON 13\nHP 13\n",
    "name,hp,dex\nAna,12,16\n",
    "Ana\t12\t16\nCarla\t11\t10\n",
    "Ana\nCarla\n",
    "Peter 12\nPaula 13\n",
    "Rat\nhp 3\n",
    "nombre;pv\nana;12\n",
    "ana\t12\ncarla\t11\n",
    "GHOUL\nSTR 16 CON 13\n",
    "- ghoul\n- hp 13\n",
    "un gul hambriento\nde dientes largos\n",
    "the cult meets\nat nine\n",
    "a dark and stormy night falls\nand the cult is out there\n",
    "hit ana 1\nhit bruno 2\n",
    "add Eva pc hp 9\nfight\n",
    "daño ana 1\ncurar ana 1\n",
    "Ghoul STR 16 CON 13 HP 13",
    "# the second room\nadd 3 cultist\n",
]
KEYS = [
    "d7\n",
    "d7 br\n",
    "d7 br\nh1 br\n ",
    "aEva pc hp 12 dex 16\na2 Íñigo hp 9 dex 9\nf\nd3 ini2\nebu\n  :dice typed\n ",
    "t br knife\n30\n4\n",
    "tbruno knife\npass\n=4\ny\n",
    "jd2\ngmjmd1\nuu",
    "ebu\nxbu\n",
    ":note ana owes the priest a great deal\n:hit ana 1\n",
    "   u r   ",
    "Pwater 40 food 84\n",
    "Pwater 40\nvpcs half\n",
    "AEva\t \t\t9\n",
]


@pytest.mark.parametrize("text", [*TEXT, *(path.read_text(encoding="utf-8") for path in SAMPLES)])
def test_ordinary_text_in_one_burst_is_a_paste(screen, text):
    assert screen.view.is_paste(text)


@pytest.mark.parametrize("keys", KEYS)
def test_keys_in_one_burst_are_keys(screen, keys):
    assert not screen.view.is_paste(keys)


def test_a_burst_is_judged_without_the_line_that_is_being_typed(screen):
    screen.type("a")
    assert not screen.view.is_paste("Eva pc hp 9\nd3 eva\n")
    assert screen.view.is_paste("Ghoul\nSTR 16 CON 13\n")


def hit_points(screen):
    return [screen.sheet(name).hp for name in ("Ana", "Bruno", "Carla")]


def test_pasted_commands_wait_at_a_mistake_and_go_on_once_it_is_corrected(screen):
    screen.paste("hit ana 1\r\n# a comment\r\nhit bruno 2\r\nhit 3 nobody\r\nhit carla 4\r\n")
    assert hit_points(screen) == [11, 12, 11]
    assert ": hit 3 nobody" in screen.text
    screen.type("<ctrl+w>ana⏎")
    assert hit_points(screen) == [8, 12, 7]


def test_pasted_commands_wait_for_the_answer_to_a_question(screen):
    assert "2 more pasted lines wait" in screen.paste("dice typed\nhit ana 1d4\nhit bruno 2\nhit carla 3\n")
    assert hit_points(screen) == [12, 14, 11]
    screen.type("4⏎")
    assert hit_points(screen) == [8, 12, 8]


def test_a_paste_may_hold_the_answers(screen):
    screen.paste("dice typed\nhit ana 1d4\n4\nhit bruno 2\n")
    assert hit_points(screen) == [8, 12, 11]


@pytest.mark.parametrize("second", ["hit ana 1d4", "hit nobody 1"])
def test_escape_drops_the_lines_that_wait_and_says_so(screen, second):
    screen.paste(f"dice typed\n{second}\nhit bruno 2\nhit carla 3\n")
    assert "2 pasted lines were not run, from “hit bruno 2”" in screen.type("⎋")
    screen.type(" ")
    assert hit_points(screen) == [12, 14, 11]


def test_a_search_typed_in_one_burst_is_keys(screen):
    assert not screen.view.is_paste("/bruno minor wound")
