"""Files that come back older, arrive from another machine, or are away for a while."""

import json
import shutil

import pytest

from asalto.storage import history
from tests.support.game import Game, asalto

HEADS = ("campaign.json", "last-good.json")


@pytest.fixture(autouse=True)
def small_pages(monkeypatch):
    monkeypatch.setattr(history, "PAGE_BYTES", 1_000)


def hits(game, number):
    game.play(*["hit Ana 1"] * number)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.json")}


def undoes_one_point_at_a_time(game):
    for hp in range(game.sheet("Ana").hp + 1, 901):
        game.play("undo")
        assert game.sheet("Ana").hp == hp


@pytest.fixture
def older(game):
    """The head as it was at 890 hit points. Play has gone on to 860."""
    game.play("add Ana hp 900")
    hits(game, 10)
    data = (game.folder / "campaign.json").read_bytes()
    hits(game, 30)
    return data


def test_an_older_head_is_noticed_and_recover_returns_to_the_newest(game, older):
    game.session.close()
    (game.folder / "campaign.json").write_bytes(older)
    before = contents(game.folder)
    done = asalto("run", "test", input="hit Ana 5\n")
    assert done.returncode == 1
    assert "is older than last-good.json" in done.stderr
    assert 'asalto recover "test"' in done.stderr
    assert contents(game.folder) == before
    assert asalto("recover", "test").returncode == 0
    game.reopen()
    assert game.sheet("Ana").hp == 860
    undoes_one_point_at_a_time(game)


def test_with_both_heads_older_the_history_is_followed_as_far_as_it_goes(game, older):
    unsealed = len(game.session.campaign.head.steps)
    game.session.close()
    for name in HEADS:
        (game.folder / name).write_bytes(older)
    assert "is older than 0000" in asalto("run", "test", input="next\n").stderr
    assert "put together from the history" in asalto("recover", "test").stdout
    game.reopen()
    assert game.sheet("Ana").hp == 860 + unsealed < 890
    undoes_one_point_at_a_time(game)


def test_a_backup_that_was_put_back_on_purpose_is_still_within_reach(game, older):
    game.session.close()
    (game.folder / "campaign.json").write_bytes(older)
    asalto("recover", "test")
    game.reopen()
    game.session.campaign.restore(1)
    assert game.sheet("Ana").hp == 890
    hits(game, 30)
    game.reopen()
    game.session.campaign.restore(1)
    undoes_one_point_at_a_time(game)


def test_an_older_head_that_arrives_during_play_is_set_aside_with_a_word(game, older):
    (game.folder / "campaign.json").write_bytes(older)
    assert "edited-1.json" in game.play("hit Ana 1")
    assert (game.folder / "edited-1.json").read_bytes() == older
    game.reopen()
    assert game.sheet("Ana").hp == 859
    undoes_one_point_at_a_time(game)


def test_a_head_that_was_only_touched_is_not_set_aside(game, older):
    (game.folder / "campaign.json").touch()
    assert "edited" not in game.play("hit Ana 1")


@pytest.mark.parametrize("name", ["campaign (conflicted copy 2027-01-01).json", "campaign.sync-conflict-1.json"])
@pytest.mark.parametrize("theirs", [5, 50])
def test_two_machines_lose_neither_evening(saves, tmp_path, name, theirs):
    with Game(saves / "test") as here:
        here.play("add Ana hp 900")
        there = Game(shutil.copytree(here.folder, tmp_path / "laptop"))
        hits(here, 20)
    with there:
        there.play(*["hit Ana 2"] * theirs)
    shutil.copytree(there.folder / "history", here.folder / "history", dirs_exist_ok=True)
    shutil.copy(there.folder / "campaign.json", here.folder / name)
    done = asalto("run", "test")
    assert name in done.stderr
    assert done.returncode == (theirs > 20)
    assert name in asalto("recover", "test").stdout
    assert asalto("run", "test").stderr == ""
    with Game(here.folder) as game:
        found = [game.sheet("Ana").hp]
        game.session.campaign.restore(1)
        assert [*found, game.sheet("Ana").hp] == ([800, 880] if theirs > 20 else [880, 890])


def test_a_history_file_that_is_away_for_a_minute_leaves_no_hole(game, older, tmp_path):
    game.play(*["undo"] * 22)
    head = game.session.campaign.head
    if not head.at.offset:
        game.play("undo")
        head = game.session.campaign.head
    path = game.session.campaign.history.path(head.pages[head.at.page].file)
    path.rename(tmp_path / "away")
    game.reopen()
    hits(game, 3)
    (tmp_path / "away").rename(path)
    assert not [line for line in game.log() if "damaged" in line]
    undoes_one_point_at_a_time(game)
    game.session.campaign.restore(1)
    assert game.sheet("Ana").hp == 860


def test_a_backup_says_what_it_lacks_and_can_still_be_imported(game, older, saves, tmp_path):
    whole, partial = tmp_path / "whole.json", tmp_path / "partial.json"
    game.play(f"export {whole}")
    before = whole.read_bytes()
    (segment := sorted((game.folder / "history").iterdir())[1]).write_text("{")
    game.reopen()
    assert segment.name in game.send(f"export {tmp_path}/typed.json")["error"]
    for file in (whole, partial):
        done = asalto("export", "test", file, "--force")
        assert (done.returncode, done.stdout) == (1, "")
        assert segment.name in done.stderr
    assert whole.read_bytes() == before
    assert segment.name in asalto("import", "copy", partial).stderr
    with Game(saves / "copy") as copy:
        assert copy.world == game.world


def test_a_backup_too_large_to_import_is_not_written(game, older, tmp_path, monkeypatch):
    monkeypatch.setattr("asalto.engine.limits.ARCHIVE_BYTES", 2_000)
    assert "nothing was written" in game.refused(f"export {tmp_path}/big.json")
    assert not (tmp_path / "big.json").exists()


def test_a_backup_cannot_name_a_file_outside_its_folder(game, saves, tmp_path):
    game.play("add Ana hp 9", f"export {tmp_path}/backup.json")
    backup = json.loads((tmp_path / "backup.json").read_text())
    (tmp_path / "backup.json").write_text(json.dumps({**backup, "history": {"../../outside": {}}}))
    assert "not a whole campaign" in asalto("import", "copy", tmp_path / "backup.json").stderr
    assert [path.name for path in saves.iterdir()] == ["test"]


def test_the_screen_s_export_replaces_no_backup_with_one_that_lacks_history(game, older, tmp_path):
    game.play(f"export {tmp_path}/whole.json")
    before = (tmp_path / "whole.json").read_bytes()
    sorted((game.folder / "history").iterdir())[1].unlink()
    game.reopen()
    game.play(f"export {tmp_path}/whole.json")
    assert "was left as it was" in game.refused("yes")
    assert (tmp_path / "whole.json").read_bytes() == before


@pytest.mark.parametrize("is_removed", [False, True])
def test_closing_puts_back_what_was_played(game, older, is_removed):
    for path in (game.folder / name for name in HEADS):
        path.unlink() if is_removed else path.write_bytes(older)
    game.session.close()
    assert [each.key for each in game.session.take_notices()] == ([] if is_removed else ["save.set-aside.restorable"])
    assert len({(game.folder / name).read_bytes() for name in HEADS}) == 1
    game.reopen()
    assert game.sheet("Ana").hp == 860
    undoes_one_point_at_a_time(game)


def test_closing_a_window_that_was_left_open_keeps_the_later_evening_in_front(game, older, tmp_path):
    with Game(shutil.copytree(game.folder, tmp_path / "laptop")) as there:
        hits(there, 20)
    game.play("hit Ana 3")
    shutil.copytree(there.folder, game.folder, dirs_exist_ok=True)
    game.session.close()
    assert [each.key for each in game.session.take_notices()] == ["save.overtaken"]
    game.reopen()
    assert game.sheet("Ana").hp == 840
    game.play("restore")
    assert game.sheet("Ana").hp == 857


def test_closing_says_so_if_it_cannot_put_back_what_was_played(game, older):
    shutil.rmtree(game.folder)
    game.session.close()
    assert [each.key for each in game.session.take_notices()] == ["save.not-put-back"]
