"""Format 1, as release 0.1 wrote it. `states-back.json` is what that release showed at each undo of the frozen save."""

import errno
import json
import os
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

from asalto.core.validation import check_world
from asalto.storage.database import FORMAT
from asalto.storage.migrations import format_2
from asalto.storage.saved import Saved
from tests.support.game import Game, asalto

OLD = Path(__file__).parent / "format_1"
CAMPAIGN = Path(__file__).parent / "frozen" / "format-1" / "campaign"
STATES = json.loads((OLD / "states-back.json").read_text(encoding="utf-8"))
UNDOS = ["undo"] * (len(STATES) - 1)


@pytest.fixture
def old(saves):
    return Path(shutil.copytree(CAMPAIGN, saves / "old"))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def after(game, line):
    reply = game.send(line)
    assert reply["error"] is None
    state = reply["state"]
    pools = {name: [each["hp"], each["will"]] for name, each in state["characters"].items()}
    return [state["clock"], state["round"], state["active"], pools]


def assert_whole(folder):
    with Game(folder) as game:
        assert [after(game, line) for line in ("cancel", *UNDOS)] == STATES
        game.reopen()
        assert [after(game, "redo") for _ in UNDOS] == STATES[-2::-1]


def test_every_state_of_its_history_is_the_one_that_it_had(old):
    assert_whole(old)
    assert json.loads((old / "campaign.json").read_text(encoding="utf-8"))["campaign"]["1"]["format"] == FORMAT


def test_an_export_in_format_1_imports_whole(saves):
    assert asalto("import", "copy", OLD / "export.json").returncode == 0
    assert_whole(saves / "copy")


@pytest.mark.parametrize("lines", [(), ("cancel", "hit Ana 1", "undo", "hit Ana 1d4")], ids=["unplayed", "played"])
def test_it_exports_whole_in_the_present_format(old, saves, tmp_path, lines):
    with Game(old) as game:
        game.play("show", *lines)
    assert asalto("export", "old", tmp_path / "new.json").returncode == 0
    assert asalto("import", "copy", tmp_path / "new.json").returncode == 0
    with Game(saves / "copy") as game:
        assert [after(game, line) for line in ("cancel", *UNDOS)] == STATES


def test_reading_it_writes_nothing(old, tmp_path):
    before = contents(old)
    for arguments in (["list"], *(["export", "old", tmp_path / f"out.{kind}"] for kind in ("json", "md", "csv"))):
        assert asalto(*arguments).returncode == 0
    assert Saved(old, check_world).world.characters
    assert contents(old) == before


@pytest.mark.parametrize("undone", [1, 27, 40])
def test_steps_that_were_undone_can_be_redone(old, undone):
    """The head is set back as release 0.1 would have: by the recorded changes."""
    head = json.loads((old / "campaign.json").read_text(encoding="utf-8"))["campaign"]["1"]
    sealed = json.loads((old / "history" / "000001.json").read_text(encoding="utf-8"))["segment"]["1"]["steps"]
    steps = sealed + head["steps"]
    for step in reversed(steps[-undone:]):
        for (*path, key), was, _, kept in step.get("changes", ()):
            parent = head["world"]
            for each in path:
                parent = parent[each]
            parent[key] = parent[key][:kept] + was if kept else was
            if was is None:
                del parent[key]
    left = len(steps) - undone
    head.update(pending=None, at=[0, left] if left < len(sealed) else [1, left - len(sealed)])
    (old / "campaign.json").write_text(json.dumps({"campaign": {"1": head}}))
    with Game(old) as game:
        assert [after(game, "redo") for _ in range(undone)] == STATES[undone - 1 :: -1]


def test_each_state_is_converted_knowing_the_one_before(old, monkeypatch):
    real = format_2.world

    def counting(world, earlier):
        return {**real(world, earlier), "wait_left": earlier.get("wait_left", 0) + 1}

    monkeypatch.setattr(format_2, "world", counting)
    with Game(old) as game:
        game.play("cancel")
        latest = game.world.wait_left
        game.play("undo", "undo")
        game.reopen()
        game.play("undo")
        assert latest > len(UNDOS)
        assert game.world.wait_left == len(UNDOS) - 2


def test_history_that_is_away_during_the_upgrade_is_whole_once_it_is_back(old, tmp_path):
    segment = (old / "history" / "000001.json").rename(tmp_path / "away.json")
    with Game(old) as game:
        game.play("cancel")
        seen = 0
        while not (error := game.send("undo")["error"]):
            seen += 1
        assert "000001.json" in error
        segment.rename(old / "history" / "000001.json")
        assert [after(game, line) for line in UNDOS[seen:]] == STATES[seen + 1 :]


class Killed(BaseException):
    pass


@pytest.mark.parametrize("fault", [Killed(), OSError(errno.ENOSPC, "full")], ids=["killed", "full"])
@pytest.mark.parametrize("call", ["write", "fsync", "replace"])
def test_a_kill_or_a_full_disk_at_any_step_leaves_it_whole(saves, monkeypatch, call, fault):
    real = getattr(os, call)
    for failing in count():
        folder, calls = Path(shutil.copytree(CAMPAIGN, saves / f"fault-{failing}")), count()

        def faulty(*arguments, calls=calls, failing=failing):
            if next(calls) >= failing:
                raise fault
            return real(*arguments)

        with monkeypatch.context() as patch, suppress(Killed):
            patch.setattr(os, call, faulty)
            with Game(folder) as game:
                game.session.submit("cancel")
        with Game(folder) as game:
            assert after(game, "cancel" if game.session.asking else "show") == STATES[0]
            assert [after(game, line) for line in UNDOS[:30]] == STATES[1:31]
        if next(calls) <= failing:
            break
    assert failing >= 3


# Where a ruling has changed since, the command goes on under the present one, with the answers given so far.
QUESTIONS = {
    "npc-modifier": ({"kind": "choice"}, ["yes"], ("Ana", "hp", 7)),
    "bare-damage": ({"kind": "roll", "who": "Wolf", "dice": "1d8"}, ["3", "1"], ("Ana", "hp", 10)),
    "scaled-add": ({"kind": "choice"}, ["no", "9"], ("Bob", "hp", 9)),
    "will-offer": ({"kind": "choice", "who": "Gil"}, ["yes"], ("Gil", "will", 7)),
    "unconscious-check": ({"kind": "choice"}, ["yes"], ("Ana", "hp", 2)),
    "missing-stat": ({"kind": "stat", "who": "Ana", "stat": "con"}, ["13"], ("Ana", "hp", 12)),
}


def asked_in_format_1(saves, name):
    (saves / name).mkdir(parents=True)
    shutil.copy(OLD / "questions" / f"{name}.json", saves / name / "campaign.json")
    return saves / name


@pytest.mark.parametrize("name", QUESTIONS)
def test_an_open_question_is_still_open_and_takes_its_answer(saves, name):
    question, answers, (who, field, value) = QUESTIONS[name]
    with Game(asked_in_format_1(saves, name)) as game:
        assert game.send("show")["question"].items() >= question.items()
        game.play(*answers)
        reply = game.send("show")
        assert (reply["question"], reply["state"]["characters"][who][field]) == (None, value)


def test_a_command_that_no_longer_asks_is_offered_and_not_dropped(saves):
    head = asked_in_format_1(saves, "missing-stat") / "campaign.json"
    head.write_bytes(head.read_bytes().replace(b'"line":"check Ana con"', b'"line":"hit Ana 3"'))
    with Game(head.parent) as game:
        assert "hit Ana 3" in game.send("show")["question"]["text"]
        game.play("yes")
        assert game.sheet("Ana").hp == 9


def test_a_command_that_can_no_longer_run_says_so(saves):
    head = asked_in_format_1(saves, "missing-stat") / "campaign.json"
    head.write_bytes(head.read_bytes().replace(b'"line":"check Ana con"', b'"line":"hit Zed 3"'))
    assert "“hit Zed 3” was waiting for an answer" in asalto("run", "missing-stat").stderr
