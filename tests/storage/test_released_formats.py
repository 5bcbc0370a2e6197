"""Saves as each release stored them. The frozen files never change; every later release must open them."""

import json
import shutil
from pathlib import Path

import pytest

from asalto.core.manifest import EFFECTS
from asalto.core.validation import check_world
from asalto.storage.database import FORMAT
from asalto.storage.saved import Saved
from tests.support.game import Game, asalto

FROZEN = Path(__file__).parent / "frozen"
BY_0_2 = Path(__file__).parent / "format_2"  # its frozen save: exported, and with the open question just answered


@pytest.fixture(params=[*sorted(folder.name for folder in FROZEN.iterdir()), "format-2 exported"])
def frozen(request, saves):
    name, _, exported = request.param.partition(" ")
    if exported:
        assert asalto("import", "frozen", BY_0_2 / "export.json").returncode == 0
    else:
        shutil.copytree(FROZEN / name / "campaign", saves / "frozen")
    with Game(saves / "frozen") as game:
        game.expected = json.loads((FROZEN / name / "expected.json").read_text(encoding="utf-8"))
        yield game


def test_it_opens_whole_with_its_question(frozen):
    reply = frozen.send("show")
    assert reply["question"]["dice"] == frozen.expected["question"]
    for name, facts in frozen.expected["characters"].items():
        assert {key: reply["state"]["characters"][name][key] for key in facts} == facts
    assert len(log := frozen.log()) == frozen.expected["log_lines"]
    assert not [line for line in log if "?" in line or "damaged" in line]


def test_it_plays_on(frozen):
    frozen.play("auto all", "dice auto", "wait 2w through")
    while frozen.session.asking:
        frozen.play("auto all")
    assert frozen.world.clock >= 14 * 86_400


def test_it_undoes_to_the_beginning_and_back(frozen):
    frozen.play("cancel")
    world, steps = frozen.world, frozen.expected["steps"]
    frozen.play(*["undo"] * steps)
    assert not frozen.world.characters
    frozen.refused("undo")
    frozen.play(*["redo"] * steps)
    assert frozen.world == world


def test_every_kind_of_effect_is_in_a_frozen_save_of_the_present_format():
    """If this fails, see tests/storage/freeze.py."""
    worlds = [Saved(folder, check_world).world for folder in FROZEN.glob(f"format-{FORMAT}*/campaign")]
    held = {type(effect) for world in worlds for sheet in world.characters.values() for effect in sheet.effects}
    held |= {type(process) for world in worlds for process in world.processes}
    assert [kind.__name__ for kind in EFFECTS.every() if kind not in held] == []


def test_a_line_of_play_that_was_left_can_be_restored(saves):
    with Game(shutil.copytree(FROZEN / "format-2" / "campaign", saves / "frozen")) as game:
        assert "roll 1d6" in game.play("cancel", "restore")


def test_a_last_step_of_format_2_is_kept_and_the_save_goes_on_in_the_present_format(saves):
    folder = shutil.copytree(FROZEN / "format-2" / "campaign", saves / "frozen")
    before = Saved(folder, check_world).world
    shutil.copy(BY_0_2 / "last-step.txt", folder)
    with Game(folder) as game:
        assert not game.session.asking
        assert game.world != before
        game.play("undo")
        assert game.world == before
    assert json.loads((folder / "campaign.json").read_bytes())["campaign"]["1"]["format"] == FORMAT
