"""Play that was undone and then played over is kept."""

import pytest

from asalto.storage import history
from tests.support.game import Game, asalto


@pytest.fixture(params=[48_000, 600], ids=["in-the-head", "in-segments"])
def overplayed(game, request, monkeypatch):
    """An evening took Ana from 90 to 70. It was undone to 85, and one key then took her to 75."""
    monkeypatch.setattr(history, "PAGE_BYTES", request.param)
    game.play("add Ana hp 90", *["hit Ana 1"] * 20)
    game.evening = game.world, game.log()
    game.play(*["undo"] * 15)
    assert "The 15 steps that were undone are kept: `restore`" in game.play("hit Ana 10")
    return game


def test_restore_returns_to_the_evening_and_back_again(overplayed):
    game, slip = overplayed, (overplayed.world, overplayed.log())
    game.reopen()
    assert "hit Ana 1." in game.play("restore")
    assert (game.world, game.log()) == game.evening
    game.reopen()
    game.play("restore")
    assert (game.world, game.log()) == slip


def test_a_restored_line_undoes_and_plays_on(overplayed):
    overplayed.play("restore", *["hit Ana 2"] * 10, *["undo"] * 30)
    assert overplayed.sheet("Ana").hp == 90


def test_what_restore_leaves_keeps_its_place_and_its_redo(overplayed):
    overplayed.play("undo", "undo", "restore", "restore")
    assert overplayed.sheet("Ana").hp == 86
    overplayed.play("redo", "redo")
    assert overplayed.sheet("Ana").hp == 75


def test_lines_are_listed_and_chosen_by_number(overplayed):
    overplayed.play(*["hit Ana 2"] * 5, *["undo"] * 5, "hit Ana 3")
    listed = [
        line.partition(" Left")[0] + line.rpartition(":")[2] for line in overplayed.play("restore list").split("\n")
    ]
    assert listed == ["1. hit Ana 2", "2. hit Ana 1"]
    assert "the last is 2" in overplayed.refused("restore 3")
    overplayed.play("restore 2")
    assert overplayed.sheet("Ana").hp == 70


def test_a_backup_has_them_too(overplayed, saves, tmp_path):
    overplayed.play(f"export {tmp_path}/backup.json")
    assert asalto("import", "copy", tmp_path / "backup.json").returncode == 0
    with Game(saves / "copy") as copy:
        copy.play("restore")
        assert (copy.world, copy.log()) == overplayed.evening


def test_a_slip_that_is_put_right_is_not_kept(game):
    game.play("add Ana hp 90", *["hit Ana 1"] * 4, *["undo"] * 4)
    assert "restore" not in game.play("hit Ana 2")
    assert "No line of play" in game.refused("restore")
