import pytest

from asalto.engine import limits
from asalto.language.tokens import quote
from tests.importers.reading import AWKWARD
from tests.support.game import PARTY, scratch_game


@pytest.fixture
def ambush(config):
    (config / "encounters").mkdir(parents=True)
    return config / "encounters" / "ambush.txt"


def test_an_encounter_is_one_undo_step(game, ambush):
    ambush.write_bytes("# el río\r\nadd 2 Ladrón hp 9 dex 9\r\n\r\nweapon . puñal 1d4\r\nfight\r\n".encode("cp1252"))
    game.play(*PARTY)
    before = game.world
    game.play("encounter amb")
    assert [game.sheet(f"Ladrón {number}").weapons[0].name for number in (1, 2)] == ["puñal", "puñal"]
    assert game.world.fight
    game.play("undo")
    assert game.world == before


@pytest.mark.parametrize("line", ["hit Nobody 3", "frobnicate", "undo", "encounter ambush", "export a.md", "show Rat"])
def test_an_error_names_the_file_and_line(game, ambush, line):
    ambush.write_text(f"add Rat hp 2\n# a page break: \f\n{line}\n")
    assert "ambush.txt, line 3:" in game.refused("encounter ambush")


@pytest.mark.parametrize("line", ["encounter ambush", "simulate ambush", "prepare other add 2 Choir"])
def test_part_of_a_templates_name_makes_no_blank_sheet(game, config, ambush, line):
    (config / "bestiary").mkdir()
    (config / "bestiary" / "choir.toml").write_text('["The Choir, Many-Throated"]\nhp = 40\n')
    ambush.write_text("add The Choir\n")
    game.play(*PARTY)
    assert 'from "The Choir, Many-Throated"' in game.refused(line)


def test_unknown_and_overlong_encounters(game, ambush):
    ambush.write_text("next\n" * (limits.ENCOUNTER_LINES + 1))
    assert "ambush" in game.refused("encounter siege")
    assert "more than 5000 commands" in game.refused("encounter ambush")


def test_preparing_never_touches_the_fight(game, ambush):
    game.play(*PARTY, "fight", "next")
    before, log = game.world, game.log()
    game.play("prepare ambush add 3 cultist", "prepare ambush fight", "prepare ambush hit Ana 2")
    assert "line 4" in game.refused("prepare ambush hit Nobody 2")
    assert (game.world, game.log()) == (before, log)
    assert ambush.read_text() == "add 3 cultist\nfight\nhit Ana 2\n"
    game.play("encounter ambush")
    assert (game.world.fight.active, len(game.world.characters)) == (before.fight.active, 7)


def test_a_name_cannot_leave_the_folder(game):
    assert "cannot name a file" in game.refused("prepare ../ambush add Rat hp 2")


def brought_back(game):
    game.play("prepare saved")
    with scratch_game() as other:
        other.play("encounter saved")
        return other.world.characters


def test_npcs_are_saved_and_brought_back_equal(game):
    game.play("add 3 cultist group cell", "add 2 Rat hp 2 init -1 hidden", "add Viper from horned-viper")
    game.play("add Wight endurance 11 will 9 damage 1d6+2 skill stealth 3", "add Bull from fighting-bull")
    game.play("note Wight cold", 'note Wight says "hush"', "weapon Wight dart 2 thrown poison 9 effect sleep for 1h")
    npcs = game.world.characters
    game.play("add Ana pc hp 9", "add Gone hp 1", "kill Gone", "hit Viper 1")
    assert brought_back(game) == npcs


def test_awkward_names_are_brought_back(game):
    for id, word in enumerate([*AWKWARD, "all", "hidden", "Old Tom", "d6", "ranged"], 1):
        name = quote(word, always=True)
        game.play(f"add {name} hp 9 skill {name} 20" + f" group {name}" * (word != "none"))
        game.play(f"weapon . {name} 1d4", f"note . {name}", selected=[id])
    assert brought_back(game) == game.world.characters
