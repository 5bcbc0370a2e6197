import pytest

from tests.support.screen import Screen


@pytest.fixture
def screen(game, saves):
    game.play("add Luz hp 9", "add Rat hp 2")
    opened = Screen(game.session, saves)
    yield opened
    opened.table.session.close()


def test_taken_names_are_shown_and_only_asked_about(screen):
    shown = screen.paste("Name,HP\nLuz,17\nRat,2\n")
    assert "Import 2 characters?" in shown and "17/17" in shown
    assert shown.count("You will be asked") == 2 and "not imported" not in shown
    assert screen.sheet("Luz").hp == 9


def test_a_sheet_that_cannot_be_replaced_does_not_stop_the_others(screen):
    assert "Import 1 character?" in screen.paste("Luz\nEndurance 9\n\nGil\nEndurance 8\n")
