"""Imported weapons, once they are in play."""

import pytest

from tests.importers.reading import read


def test_a_gun_has_the_rules_of_its_namesake_and_comes_before_fists(game):
    said = game.play("import", attachment="Eva\nDEX 12 HP 9\nFist 50%, 1D3\n.38 Revolver 60%, 1D10, 5 shots")
    assert "takes from the library's revolver-38" in said
    gun, fist = game.sheet("Eva").weapons
    assert (gun.range, gun.capacity, gun.jams, fist.name) == ((15,), 5, 100, "Fist")


def test_one_s_own_library_is_used(game, config):
    (config / "weapons").mkdir(parents=True, exist_ok=True)
    (config / "weapons" / "mine.toml").write_text('[webley]\ndamage = "1D10"\nrange = 12\nammo = 6\n')
    said = game.play("import", attachment="Eva\nHP 9\nWebley Mk VI 60%, 1D10+2\nLuger 40%, 1D10")
    assert [(each.damage, each.range) for each in game.sheet("Eva").weapons] == [("1D10+2", (12,)), ("1D10", ())]
    assert "Luger has no range" in said


@pytest.mark.parametrize(("cell", "has_ammo"), [("revolver 38 45% 1d10", True), ("revolver 38 45% 1d10 ranged", False)])
def test_a_roster_that_states_a_gun_s_kind_says_all_there_is(cell, has_ammo):
    assert ("ammo 6" in read(f"Name,HP,Weapons\nEva,9,{cell}", "a.csv")[0]) == has_ammo


@pytest.mark.parametrize(("weapon", "damage"), [("Bite", 2), ("Claw", 32)])
def test_a_blow_printed_without_the_bonus_does_not_add_it(game, weapon, damage):
    game.play("import", attachment="Bear\nDEX 9 HP 9\nDamage bonus: +30\nBite 99%, damage 2\nClaw 99%, damage 2+db")
    game.play("add Post hp 99 dex 1", "rule dice typed", f"attack Bear Post with {weapon}", "50")
    assert game.sheet("Post").hp == 99 - damage


def test_dynamite_is_set_off_and_not_swung(game):
    assert "is an explosive" in game.play("import", attachment="Eva\nHP 40\nDynamite 30%, damage 5D6")
    assert (game.sheet("Eva").weapons, game.sheet("Eva").note) == ((), "Dynamite: 30%, 5D6")
    game.play("blast dynamite Eva 1")
    assert game.sheet("Eva").hp <= 35
