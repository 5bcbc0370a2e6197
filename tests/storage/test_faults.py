"""No acknowledged line is lost, and a line that could not be saved is refused."""

import errno
import os
import resource
import subprocess
import threading
from contextlib import suppress
from itertools import count

import pytest

from asalto.core.validation import check_world
from asalto.engine import Refusal
from asalto.features.wounds import rules as actions
from asalto.session import logbook
from asalto.session.play import Session
from asalto.storage import history
from asalto.storage.saved import Saved
from tests.storage import kills
from tests.support.game import PARTY, PROGRAM, Game, asalto

# Between them: a plain step, a question, a sealed segment, undo across it, and a branch that drops it.
LINES = ("hit Ana 2", "dice typed", "hit Bruno 1d6", "4", "add 30 Rat hp 3 dex 9", "undo", "undo", "redo", "hit Ana 1")


@pytest.fixture(autouse=True)
def small_pages(monkeypatch):
    monkeypatch.setattr(history, "PAGE_BYTES", 3_000)


def assert_agrees_with_the_disk(game):
    saved = Saved(game.folder, check_world)
    assert saved.world == game.world
    assert (saved.head.pending is None) == (game.session.asking is None)
    assert [event.key for event in logbook.events(saved)] == [e.key for e in logbook.events(game.session.campaign)]
    assert not any(event.key == "history.damaged" for event in logbook.events(saved))


@pytest.mark.parametrize("lasting", [False, True], ids=["once", "until-the-line-is-over"])
@pytest.mark.parametrize("call", ["write", "fsync", "replace", "open"])
def test_a_failure_at_every_write_sync_and_rename(saves, monkeypatch, call, lasting):
    with Game(saves / "unharmed") as unharmed:
        unharmed.play(*PARTY, *LINES)
    real, refusals = getattr(os, call), 0
    for failing in count():
        calls, broken = count(), []

        def faulty(*arguments, calls=calls, broken=broken, failing=failing, **options):
            if next(calls) == failing or (lasting and broken and broken[-1]):
                broken.append(True)
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*arguments, **options)

        with Game(saves / f"fault-{failing}") as game:
            game.play(*PARTY)
            for line in LINES:
                before = game.world
                with monkeypatch.context() as patch:
                    patch.setattr(os, call, faulty)
                    error = game.send(line)["error"]
                broken += [False] * bool(broken)
                assert_agrees_with_the_disk(game)
                if error:
                    refusals += 1
                    assert "the disk is full" in error
                    assert game.world == before
                    game.play(line)
            assert (game.world, game.log()) == (unharmed.world, unharmed.log())
        if not broken:
            break
    assert refusals >= len(LINES)


def test_short_writes_lose_nothing(game, monkeypatch):
    real = os.write
    monkeypatch.setattr(os, "write", lambda descriptor, data: real(descriptor, data[:100]))
    game.play(*PARTY)
    assert_agrees_with_the_disk(game)


def test_a_disk_that_really_takes_no_more(saves):
    def cap():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4_000, 4_000))

    done = asalto("run", "full", "--keep-going", input="add Ana hp 9\nadd 90 Rat hp 3\nhit Ana 2\n", preexec_fn=cap)
    assert done.returncode == 1
    assert "Line 2: That could not be saved" in done.stderr
    with Game(saves / "full") as game:
        assert [(sheet.name, sheet.hp) for sheet in game.world.characters.values()] == [("Ana", 7)]


def test_a_read_only_folder(game, monkeypatch):
    game.play(*PARTY)
    game.folder.chmod(0o555)
    if os.geteuid() == 0:  # whom permissions do not stop

        def denied(*_, **__):
            raise PermissionError(errno.EACCES, "Permission denied")

        monkeypatch.setattr(os, "replace", denied)
    assert "permission is denied" in game.refused("hit Ana 3")
    assert "12/12 HP" in game.play("show Ana")
    assert_agrees_with_the_disk(game)
    game.folder.chmod(0o755)


def test_a_second_writer_is_refused(game):
    game.play("add Ana hp 9")
    done = asalto("run", "test", input="hit Ana 3\n")
    assert (done.returncode, done.stdout) == (1, "")
    assert "test is open in another Asalto" in done.stderr
    with pytest.raises(Refusal):
        Session(game.folder)
    game.session.close()
    assert asalto("run", "test", input="hit Ana 3\n").returncode == 0


def test_writers_that_race_lose_no_acknowledged_line(saves):
    asalto("run", "race", input="add Ana hp 900\n")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    runs = [subprocess.Popen([*PROGRAM, "run", "race", "--json"], **pipes) for _ in range(3)]
    for run in runs:
        run.stdin.write("hit Ana 1\n" * 20)
        run.stdin.close()
    acknowledged = sum(len(run.stdout.readlines()) for run in runs)
    assert {run.wait() for run in runs} <= {0, 1}
    with Game(saves / "race") as game:
        assert game.sheet("Ana").hp == 900 - acknowledged < 900


def test_a_reader_during_writes_always_finds_a_whole_campaign(game):
    game.play("add Ana hp 900")
    writer = threading.Thread(target=lambda: game.play(*["hit Ana 1"] * 150))
    writer.start()
    seen = []
    while writer.is_alive():
        saved = Saved(game.folder, check_world)
        seen.append(saved.world.characters[1].hp)
        assert next(logbook.newest_first(saved)).args["hp"] == seen[-1]
    assert seen == sorted(seen, reverse=True)
    assert len(set(seen)) > 3


@pytest.mark.parametrize("play", [kills.script, kills.screen])
def test_kills_at_random_moments(saves, play):
    count = kills.run(play, saves, 8, seed=7)
    assert (count.lost, count.acknowledged >= 8) == (0, True)


def test_a_bug_in_a_rule_refuses_that_command_only(game, monkeypatch):
    game.play(*PARTY, "fight")
    before = game.world
    monkeypatch.setattr(actions.damage, "less_armour", lambda *_: 1 / 0)
    reply = game.session.submit("hit Ana 3")
    (report,) = game.folder.glob("bug-*.txt")
    assert reply.error.args["file"] == str(report)
    assert "ZeroDivisionError" in report.read_text()
    assert "hit Ana 3" in report.read_text()
    assert game.world == before
    assert "turn" in game.play("next")


def test_a_bug_cannot_save_what_would_not_open(game, monkeypatch):
    game.play(*PARTY)
    monkeypatch.setattr(actions.damage, "hurt", lambda scene, who, blow: who.change(hp=2.5))
    assert game.session.submit("hit Ana 3").error.key == "bug"
    assert_agrees_with_the_disk(game)


@pytest.mark.parametrize("call", ["write", "fsync", "replace"])
@pytest.mark.parametrize("failing", range(4))
def test_a_failure_while_a_campaign_is_created_leaves_nothing_damaged(saves, monkeypatch, call, failing):
    real, calls = getattr(os, call), count()

    def faulty(*arguments, **options):
        if next(calls) >= failing:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*arguments, **options)

    with monkeypatch.context() as patch, suppress(Refusal):
        patch.setattr(os, call, faulty)
        Session(saves / "new").close()
    with Game(saves / "new") as game:
        assert "Ana" in game.play("add Ana hp 9")
