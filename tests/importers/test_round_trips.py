"""Whatever a sheet can hold comes back the same from a roster, the form's fields and a template."""

import unicodedata

import pytest
from msgspec.json import encode
from msgspec.structs import replace

from asalto.core.condition import conditions
from asalto.core.fields import FIELDS
from asalto.core.sheets import to_draft
from asalto.language.tokens import quote
from asalto.records import sheet_text
from asalto.text.translator import Translator
from tests.importers.reading import importing, poisons
from tests.support.game import scratch_game

# Each field has a column here, or `test_every_field_is_tried` fails.
CAST = """\
Name;Ruleset;HP;Will;POW;DEX;damage;db;san;mp;temp;sanloss;counters;disorders;armour;attacks;regenerates;Skills;Weapons
Ana;percentile;9;;12;60;;-1D4;48;7/7;2;;fate 5/5;"insomnia; rats";1;;;climb 40;"{gun}; {bow}"
Ghoul;percentile;13;;;;1D6x2;2D6;;;;0/1D6;;;1D6;2;1D3;;claw 30% 1D6+db rate 2
Gil;endurance;10;7;;;1D6+1;;;;;;;;;;;sigilo 4;
Ogre;plain;59;;;;;;;;;;;;;;;"ac 11; will 3";
""".format(gun="gun 60% 4D6/2D6/1D6 range 10/20/45 ammo 2 spare 0 jams 96 burst", bow="bow 40% 1D8+db/2 ranged impales")
TRAITS = "Name,immune,resists,leathery,relentless,offstage,alias,ally,targets,neutral,whereabouts,things,absorbs\n"
TRAITS += 'Ghoul,"fire,acid",melee,yes,yes,yes,"The Thing, pale",yes,weakest,,,,\n'
TRAITS += "Ogre,,,,,,,,,yes,old mill,sack; 2 goats,\nGil,,,,,,,,,,,,yes\n"


@pytest.fixture
def cast(game):
    game.play("import", attachment=CAST)
    game.play("import replace", attachment=TRAITS)
    game.play("add Vera coc7 str 40 con 60 siz 60 pow 55 build -1", "weapon Vera revolver-38")
    return game


def sheets(game):
    return [replace(sheet, effects=()) for sheet in game.world.characters.values()]


def test_every_field_is_tried(cast):
    tried = {id for sheet in sheets(cast) for id in to_draft(sheet).values}
    assert FIELDS.keys() - tried == {"endurance"}  # which is another name for hit points
    assert [sheet.note for sheet in sheets(cast)] == [""] * 5


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_roster(cast, tmp_path, language):
    cast.play("spend Ana 2 mp", "spend Ana 2 fate", "hit Gil 3", "0", "spend Gil 1")
    cast.session.language = language
    cast.play(f"export {quote(str(tmp_path / 'cast.csv'))}")
    with scratch_game() as other:
        other.play(importing(tmp_path / "cast.csv"))
        assert sheets(other) == sheets(cast)


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_form(cast, language):
    before, translate = sheets(cast), Translator(language)
    for sheet in before:
        texts = sheet_text.of_sheet(sheet, poisons, translate)
        cells = [(sheet_text.label(id, translate), text) for id, text in texts.items()]
        cast.play(f"sheet {sheet.name}", attachment=encode(cells).decode())
    assert sheets(cast) == before


def test_a_template(cast):
    for sheet in sheets(cast):
        cast.play(f"template {sheet.name} kind{sheet.id}x", f"add 1 kind{sheet.id}x")
        assert replace(sheets(cast)[-1], id=sheet.id, name=sheet.name) == replace(sheet, disorders=(), place="start")


@pytest.mark.parametrize("sheet", ["hp 10", "endurance 8"])
def test_the_stable_stay_stable(game, tmp_path, sheet):
    game.play(f"add Ana pc {sheet} con 10 athletics 2 conviction 1", "hit Ana 10", "stabilise Ana")
    game.play(f"export {quote(str(tmp_path / 'cast.csv'))}")
    with scratch_game() as other:
        other.play(importing(tmp_path / "cast.csv"))
        assert {"stable", "dying", "bleeding"} & conditions(other.sheet("Ana")) == {"stable"}


@pytest.mark.parametrize(
    "words", ["players", "player", "--players", "for the players", "para jugadores", "para los jugadores"]
)
@pytest.mark.parametrize("order", ["{words} x.html", "x.html {words}"])
def test_any_way_of_asking_for_the_players_edition(game, tmp_path, monkeypatch, words, order):
    monkeypatch.chdir(tmp_path)
    game.play("add Ana pc hp 9", "note Ana heiress", f"export {order.format(words=words)}")
    assert [path.name for path in tmp_path.glob("*.html")] == ["x.html"]
    assert "heiress" not in (tmp_path / "x.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("line", ["export plyers x.html", "export sin secretos x.html", "import repalce x.csv"])
def test_other_words_before_a_file_are_refused(game, tmp_path, monkeypatch, line):
    monkeypatch.chdir(tmp_path)
    assert "is not understood before a file's name" in game.refused(line)
    assert not list(tmp_path.glob("*.html"))


@pytest.mark.parametrize(
    "typed",
    [
        "Mi Peña (1).csv",
        r"Mi\ Peña\ \(1\).csv",
        "'Mi Peña (1).csv'",
        '"Mi Peña (1).csv"',
        "file://{here}/Mi%20Pe%C3%B1a%20(1).csv",
    ],
)
def test_a_path_as_it_is_typed_or_dropped(game, tmp_path, monkeypatch, typed):
    monkeypatch.chdir(tmp_path)
    (tmp_path / unicodedata.normalize("NFD", "Mi Peña (1).csv")).write_text("Name,HP\nAna,9\n")
    game.play(f"import {typed.format(here=tmp_path)}")
    assert game.sheet("Ana").hp == 9
