"""Places and things in files, in simulations, and as the players have them."""

import shutil
from pathlib import Path

import pytest

from asalto.language.completion import assist
from asalto.language.situation import Request
from asalto.reports import players
from asalto.session import logbook
from asalto.text.translator import Translator
from tests.support.game import Game, asalto

ENGLISH = Translator("en")
PCS = (
    "add Ana pc hp 12 con 12 dex 16 pow 10 str 10 siz 10 int 10",
    "add Bruno pc hp 14 con 10 dex 14 pow 10 str 9 siz 9",
)


def seen(game):
    view = players.view(game.world, logbook.newest_first(game.session.campaign))
    rows = [" ".join([row.name, *map(ENGLISH.message, row.figures)]) for row in view.rows]
    return view.round, rows, view.stores and ENGLISH.message(view.stores), [*map(ENGLISH.message, view.events)]


def test_nothing_that_happens_where_no_pc_is_reaches_the_players(game):
    game.play(*PCS, "stores food 5", "add Silas hp 9 dex 9", "fight", "Silas flees", "end")
    before = seen(game)
    game.play("send Silas to lair", "add Bat hp 9 dex 9 at lair", "focus lair", "stores gold 9", "cache 2 gold")
    game.play("give Silas 3 gold", "fight", "hit Silas,Bat 2")
    assert seen(game) == before
    game.play("end", "focus start")
    assert seen(game) == before


def test_a_pc_who_walks_in_on_a_fight_sees_it(game):
    game.play(*PCS, "add 2 Thug hp 9 dex 9 at docks", "focus docks", "fight", "send Ana here")
    assert seen(game)[:2] == (1, ["Thug 1", "Thug 2", "Ana", "Bruno"])


def test_they_hear_of_an_ally_while_a_pc_is_with_it(game):
    game.play(*PCS, "add Rex ally hp 8", "add Fido ally hp 8", "send Fido to kennel", "kill Rex,Fido")
    told = "\n".join(seen(game)[3])
    assert "Rex dies" in told
    assert "Fido dies" not in told


def test_they_see_what_pcs_carry_and_each_company_s_stores_but_no_place_s_name(game):
    game.play(*PCS, "stores food 5", "send Bruno to Innsmouth", "give Innsmouth 2 food", "give Ana key")
    _, rows, stores, _ = view = seen(game)
    assert rows == ["Ana key", "Bruno"]
    assert stores == "Stores: With Ana: food 3 · With Bruno: food 2"
    assert "Carries key" in map(ENGLISH.message, players.own_sheet(game.world, 1).weapons)
    assert "Innsmouth" not in str(view)


def test_secret_sanity_shows_them_no_figure_of_it(game):
    game.play(*PCS, "set Ana san 57", "rule secret-sanity on", "dice players", "sanity Ana 1/13")
    assert players.own_question(game.world, game.session.asking.question)[1].target is None
    game.play("99", "99")
    game.reopen()
    figures = str((seen(game), players.own_sheet(game.world, 1)))
    assert [figure for figure in ("57", "44", "13", "SAN") if figure in figures] == []
    game.play("rule secret-sanity off")
    assert "57 → 44" in str(seen(game))


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_roster_carries_places_sides_and_things(game, saves, tmp_path, language):
    game.language = language
    game.reopen()
    game.play(*PCS, "add Porter hp 9 neutral at docks", "add Ghost hp 9 away", "send pcs to inn")
    game.play('give Ana "brass key"', "give Ana 2.5 water", 'give Ana "38 special"', f"export {tmp_path / 'cast.csv'}")
    with Game(saves / "other") as other:
        other.play(f"import {tmp_path / 'cast.csv'}")
        assert other.send("show")["state"] == game.send("show")["state"]


def test_things_are_read_as_people_list_them(game):
    game.play("import", attachment="name;hp;cosas;side\nEva;9;Cuerda, 3 antorchas, Agua x2, cuerda;neutral\n")
    assert (game.sheet("Eva").things, game.sheet("Eva").neutral) == ({"Cuerda": 2, "torch": 3, "water": 2}, True)


def test_an_import_and_an_encounter_can_go_to_a_place(game, config, tmp_path):
    (tmp_path / "crew.csv").write_text("name,hp\nMate,9\n")
    game.play(*PCS, "prepare den add Thug hp 9", "prepare den add Boss hp 9 at office", "fight")
    game.play(f"import {tmp_path / 'crew.csv'} at ship", "encounter den at yard")
    assert [game.sheet(name).place for name in ("Mate", "Thug", "Boss")] == ["ship", "yard", "office"]
    assert len(game.world.fight.seats) == 2
    game.play("give Boss ledger", "prepare later")
    assert 'things "ledger" percentile at "office"' in (config / "encounters/later.txt").read_text()


@pytest.mark.parametrize("last", ["note . quiet", "fight"])
def test_an_encounter_is_simulated_against_those_whom_it_brings_and_nobody_else(game, last):
    game.play(*PCS, "add Client hp 9", "add Guide ally hp 9", "add Friend ally hp 9 at home")
    for line in ("add 2 Thug hp 9 dex 9", "add Clerk hp 9 neutral", "add Boss hp 9 away", last):
        game.play(f"prepare warehouse {line}")
    assert "Ana, Bruno and Guide against Thug × 2\n" in game.play("simulate warehouse trials 5")
    assert "Ana, Bruno and Guide against Client\n" in game.play("simulate trials 5")


def test_the_forecast_is_of_the_party_in_view_and_says_what_waiting_does(game):
    game.play(*PCS, "add Guide ally hp 3 con 10", "stores water 9", "ration party full", "send Bruno to ridge")
    forecast = game.send("forecast")["forecast"]["characters"]
    assert list(forecast) == ["Ana", "Guide"]
    game.play(f"wait {forecast['Guide']['dead'] - 12}s through")
    assert not game.sheet("Guide").dead
    game.play("wait 12s through")
    assert game.sheet("Guide").dead


def test_the_recap_says_where_everyone_is_and_what_they_carry(game):
    game.play(*PCS, "send Bruno to ridge", "add Silas hp 9 away", "give Bruno 2 flares")
    assert "start (in view): Ana\nridge: Bruno\nAway: Silas\nBruno carries flares 2" in game.play("recap")


@pytest.mark.parametrize("line", ["send Ana to d", "focus d", "add Rat at d", "give d", "give Ana key from d"])
def test_places_complete_like_names(game, line):
    game.play(*PCS, "add Thug hp 9 at docks")
    assert "docks" in [each.text for each in assist(game.session.context(Request(line)), line).suggestions]


@pytest.mark.parametrize("format", [1, 2])
def test_in_an_older_save_everyone_is_at_the_start(saves, format):
    frozen = Path(__file__).parents[2] / f"storage/frozen/format-{format}/campaign"
    with Game(shutil.copytree(frozen, saves / "old")) as game:
        state = game.send("show")["state"]
        assert {each["place"] for each in state["characters"].values()} == {"start"}
        assert state["places"] == {"start": {"stores": state["stores"], "cache": {}, "route": None}}


def test_whoever_was_offstage_in_format_2_is_away_at_every_step_of_its_history(saves):
    assert asalto("import", "old", Path(__file__).parents[2] / "storage/format_2/offstage.json").returncode == 0
    with Game(saves / "old") as game:
        assert [sheet.where for sheet in game.world.characters.values()] == ["start", "start", None, "start"]
        game.play("undo 2")
        assert game.sheet("Ghoul").where is None
        game.play("wait 5d", "kill Rex")
        assert (game.sheet("Scout").effects, game.world.stores) == ((), {"water": 7})
        assert "Rex dies" in seen(game)[3]
