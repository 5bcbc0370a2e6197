"""The screen between fights, once there are stores."""

import os
import re
import time

import pytest

from asalto.session.demo import journey_demo
from tests.support.screen import Screen

FOUR = [
    "add Ana pc hp 12 con 12",
    "add Bruno pc hp 14 con 13",
    "add Carla pc hp 11 con 10",
    "add Dario pc hp 10 con 8",
]
DESERT = (*FOUR, "date 1926-03-14", "rule climate desert", "stores water 24 food 60 rope 2", "ration pcs full")


def test_with_no_stores_it_stays_plain(game, open_screen):
    game.play(*FOUR, "thirst Ana")
    text = open_screen().text
    assert not any(word in text for word in ("Stores", "If nothing changes", "dusk", "Party"))


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
def test_it_shows_the_sky_the_stores_and_each_pc_s_fate(game, open_screen, size):
    game.play(*DESERT)
    screen = open_screen(size=size)
    assert "Sun 14 Mar 1926 08:00 · dusk 18:00 · new moon" in screen.text
    assert "→ dehydrated 21 Mar" in screen.row("Ana  ")
    assert "If nothing changes · full rations" in screen.text
    assert "┫ 20 Mar" in screen.row("│ water 20")
    assert "rope 2" in screen.text
    deaths = [row.partition("✝ ")[2][:6].strip() for row in screen.text.split("\n") if "✝" in row]
    assert deaths == ["31 Mar", "1 Apr", "2 Apr", "4 Apr"]


def test_a_fight_takes_the_panes_back(game, open_screen):
    game.play(*DESERT, "set all dex 10")
    screen = open_screen()
    assert "If nothing changes" not in screen.type("f⏎")
    assert "If nothing changes" in screen.type("f⏎")


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("size", [(20, 5), (40, 12), (60, 18), (80, 24), (100, 26), (200, 55)])
def test_the_demo_fits_any_size_to_the_bitter_end(saves, language, size):
    screen = Screen(journey_demo(language), saves, language, size)
    for keys in ("", "w12d⏎", "w⏎", "w8d through⏎", "w1y through⏎"):
        screen.type(keys)
    assert all(sheet.dead for sheet in screen.state.world.characters.values())
    screen.state.session.close()


def test_a_large_party_shows_who_is_first_in_trouble(game, open_screen):
    game.play("add 30 Porter pc hp 12 con 14", "add Frail pc hp 6 con 4", "stores water 90", "ration pcs full")
    assert "Frail" in open_screen().row("✝")


@pytest.mark.parametrize(("hours", "shown"), [(1, False), (7 * 24, True)])
def test_a_campaign_long_closed_opens_on_its_recap(game, open_screen, hours, shown):
    game.play(*DESERT, "chapter The crossing", "wait 2d", "hit Ana 3")
    then = time.time() - hours * 3600
    os.utime(game.folder / "campaign.json", (then, then))
    game.reopen()
    screen = open_screen()
    assert ("Hurt: Ana (−3)" in screen.text) == shown
    screen.type("w1h⏎")
    assert screen.state.world.clock == 49 * 3600


def test_the_empty_campaign_offers_the_expedition(open_screen):
    assert "The crossing" in open_screen().type("E")


def test_three_weeks_of_desert_take_under_150_keys(game, open_screen):
    game.play(*FOUR)
    screen = open_screen(size=(80, 24))
    legs = {
        ":date 14/3/1926⏎:rule climate desert⏎Pwater 40 food 84 torch 3⏎vpcs full⏎w4d⏎": "✝ 4 Apr",
        "vpcs half⏎w11d⏎w⏎w⏎w⏎w⏎": "Mon 29 Mar 1926 08:00",
        "vpcs full⏎Pwater +40⏎": "water 36",
        "wu⇥du⇥⏎lt⏎w12h⏎": "torch burns out",
        "w⏎w5d⏎": "Sun 4 Apr 1926",
    }
    for keys, seen in legs.items():
        assert seen in screen.type(keys)
    assert len("".join(legs)) < 150
    assert [sheet.hp for sheet in screen.state.world.characters.values()] == [11, 13, 10, 9]


def test_dead_foes_take_little_room_from_a_journey_but_can_be_reached(game, open_screen):
    game.play("add 6 Rat hp 3", "add Ana pc hp 9 con 9", "add Bruno pc hp 9 con 9", "kill npcs")
    game.play("stores water 6", "ration pcs full")
    screen = open_screen(size=(80, 24))
    assert "✝" in screen.type("g")
    assert "▸ 6 dead: Rat 1" in screen.text
    assert re.search("Rat 6 +░", screen.type("G⏎G"))


POLAR = (*FOUR, "add 2 Guide ally hp 12 con 12", "add 8 Dog ally hp 8 con 10", "date 1926-03-01")
SET_OUT = ("stores food 60 pemmican 160", "ration pcs,guides full", "ration dogs full food from pemmican")


@pytest.fixture
def polar(game, open_screen):
    game.play(*POLAR, *SET_OUT, "route 300 km to pole", "pace 20")
    return open_screen(size=(80, 24))


def test_what_runs_out_before_the_flag_comes_first_and_stays_put_after_a_wait(polar):
    assert "To pole · 300 km left, arrives 15 Mar" in polar.text
    assert "Dog × 8" in polar.text
    rows = polar.text.split("\n")
    first = next(number for number, row in enumerate(rows) if "⚑" in row)
    assert re.search("food 54 .*┫ 11 Mar +⚑", rows[first])
    assert re.search("food 0 .*not enough", polar.type("W").split("\n")[first])
    assert "They arrive" in polar.type("W")


def test_what_if_changes_nothing_until_enter_and_is_then_one_step(polar):
    before = polar.state.world
    text = polar.type("Oh++")
    assert "If ration party half food; pace 24" in text
    assert re.search("Arrives +15 Mar .* 13 Mar", text)
    assert re.search("food +runs out 11 Mar +until 20 Mar", text)
    assert "Nobody is called" in polar.type(":hit Nobody 3⏎")
    polar.type("⎋⎋")
    assert polar.state.world is before
    assert "arrives 13 Mar" in polar.type("Oh++:stores food +1⏎⏎")
    assert polar.state.world.stores["food"] == 55
    polar.type("u")
    assert polar.state.world == before


def test_a_simulation_supposes_in_the_same_way(game, open_screen):
    game.play(*FOUR, "set all dex 10 str 10 siz 10", "add Ogre hp 30")
    screen = open_screen()
    assert "If set Ogre hp 1" in screen.type(":simulate trials 50 if set Ogre hp 1⏎")
    screen.type("⏎")
    assert screen.sheet("Ogre").hp == 1
