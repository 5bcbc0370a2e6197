"""The list is the place in view."""

import pytest

from tests.support.game import PARTY


@pytest.fixture
def screen(game, open_screen):
    game.play(*PARTY, "add 2 Thug hp 9 dex 9 at docks", "add Silas hp 9 away", "add Rat hp 1", "kill Rat")
    return open_screen(size=(80, 24))


def test_the_others_are_a_line_each_which_enter_opens(screen):
    assert [screen.row(each).split()[1] for each in ("docks: Thug 1, Thug 2", "1 away: Silas", "1 dead")] == ["▸"] * 3
    assert "Thug 2 ▇" not in screen.text
    assert "Thug 2 ▇" in screen.type("Gkk⏎")
    assert "Thug 2 ▇" not in screen.type("⏎")


def test_a_folded_line_is_no_target_until_it_is_marked(screen):
    screen.type("Gkkd3⏎⎋")
    assert screen.sheet("Thug 1").hp == 9
    screen.type("md3⏎")
    assert (screen.sheet("Thug 1").hp, screen.sheet("Thug 2").hp) == (6, 6)


def test_the_marked_are_sent_and_their_marks_do_not_choose_the_next_fight(screen):
    assert "docks: Ana, Bruno, Thug 1" in screen.type("gmmVdo⇥⏎")
    assert "Characters · docks" in screen.type("F")
    assert "Characters · start" in screen.type("F")
    screen.type("Ff⏎")
    assert len(screen.state.fighting) == 4


def test_the_key_sends_away_and_back(screen):
    assert "2 away: Ana, Silas" in screen.type("gVaway⏎")
    assert "1 away: Silas" in screen.type("Vhere⏎")


def test_danger_elsewhere_shows_on_its_line_and_in_the_alert(screen):
    screen.type(":send Carla to docks⏎:hit Carla 30⏎")
    assert "docks: Carla dying · Thug 1" in screen.text
    screen.type("!")
    assert screen.state.selected.name == "Carla"


def test_stores_that_nobody_eats_make_no_journey(screen):
    text = screen.type("Pdynamite 3⏎g")
    assert ("dynamite 3" in text, "Journey" in text) == (True, False)
    assert "Carries dynamite 2" in screen.type("H2 dyn⇥⏎")
    assert "Journey" in screen.type("Pwater 3⏎")
