"""The GM's own hazards, in TOML files in the configuration folder."""

import pytest

from asalto.core.hazards import Hazards
from asalto.text.translator import Translator
from tests.support import scenarios
from tests.support.game import asalto

FORGE = '[fire.forge]\ndamage = "2D4"\n'


@pytest.fixture
def write(config):
    def write(text, name="mine.toml", encoding="utf-8"):
        path = config / "hazards" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return path

    return write


@pytest.fixture
def play(game):
    """Scenario steps, a line each, for a character who is already there."""
    game.play("dice typed", "add Ana pc hp 40 str 10 con 10 dex 10 pow 10 cha 10 firstaid 50")

    def play(steps, *, restart=False):
        scenarios.play(game, ["show", *map(str.strip, steps.strip().splitlines())], restart=restart)

    return play


def problems():
    return [Translator("en").message(problem) for problem in Hazards().problems]


def test_the_shipped_hazards_have_no_problems():
    assert problems() == []


def test_a_new_fire(write, play):
    write(FORGE + 'ignites = "luck"\nchokes = "always"')
    play("""
        fire Ana forge
        next
        ? 2d4: 5
        ? 1d100 at 50: 51
        = Ana hp 35 +burning +suffocating
    """)


def test_a_new_acid_and_a_new_explosive(write, play):
    write('[acid.lye]\ndamage = 2\n[explosive.keg]\ndamage = "3d6+1"\nradius = 2.5')
    play("""
        acid Ana lye
        next
        blast keg Ana 5
        ? 2d6: 4
        = Ana hp 33
    """)


def test_a_new_poison_with_every_field(write, play):
    write('[poison.hemlock]\npot = 12\nonset = "1m"\ndamage = "1d4"\nover = "2m"\neffect = "paralysis"\nfor = "5m"')
    play("""
        poison Ana hemlock
        ? 1d100 at 60: 60
        wait 2m through
        ? 1d4: 4
        = Ana hp 38 +paralysis
        wait 4m
        = Ana hp 36 -poisoned
    """)


def test_a_new_disease_with_every_field(write, play):
    write("""
        [disease.ague]
        pot = 8
        onset = "2h"
        every = "1h"
        damage = 1
        effect = "shivers"
        penalty = { str = 2, skills = -10 }
    """)
    play("""
        disease Ana ague
        ? 1d100 at 40: 40
        wait 3h through
        ? 1d100 at 40: 40
        = Ana hp 38 str 6 firstaid 30 +shivers
    """)


def test_the_line_overrides_a_preset(write, play):
    write('[poison.hemlock]\npot = 20\nonset = "1h"\ndamage = 9')
    play("poison Ana hemlock onset 0 damage 2\n= Ana hp 38")


@pytest.mark.parametrize("word", ["forge", "fragua", "smithy"])
def test_either_name_or_the_key_calls_it(write, play, word):
    write('[fire.smithy]\nname = { en = "forge", es = "fragua" }\ndamage = 3')
    play(f"fire Ana {word}\n~ forge\nnext\n= Ana hp 37")


@pytest.mark.parametrize("key", ["torch", "antorcha", "TORCH"])
@pytest.mark.parametrize("word", ["torch", "antorcha"])
def test_replacing_one_of_ours_by_either_name_replaces_it_whole_under_both(write, play, key, word):
    write(f"[fire.{key}]\ndamage = 3")
    play(f"fire Ana {word}\nnext\n= Ana hp 37 -burning")


def test_a_replacement_may_rename(write, play):
    write('[fire.torch]\nname = { en = "brand", es = "tea" }\ndamage = 3')
    play("! fire Ana antorcha\n~ is not a size of fire\nfire Ana tea\n~ brand\nnext\n= Ana hp 37")


def test_the_rest_of_ours_stay(write, play):
    write("[fire.torch]\ndamage = 3")
    play("fire Ana candle\nnext\n= Ana hp 39")


def test_of_two_files_the_later_name_wins(write, play):
    write("[acid.lye]\ndamage = 5", "b.toml")
    write("[acid.lye]\ndamage = 1", "a.toml")
    play("acid Ana lye\nnext\n= Ana hp 35")


def test_a_file_all_in_spanish_and_in_any_case(write, play):
    write("""
        [FUEGO.Fragua]
        "Daño" = "1d4"
        Prende = "Siempre"

        [Enfermedad."Cólera"]
        POTENCIA = 20
        "inicio" = "1 hora"
        "penalización" = { FUE = 1, Habilidades = "10%" }
    """)
    play("""
        disease Ana colera
        wait 1h
        fire Ana fragua
        next
        ? 1d4: 2
        = Ana hp 38 str 9 firstaid 40 +burning
    """)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_the_encodings_that_editors_write(write, play, encoding):
    write('["ácido"."lejía"]\r\n"daño" = 2\r\n', "MINE.TOML", encoding)
    play("acid Ana lejia\n~ lejía\nnext\n= Ana hp 38")


TABLE = """
    [[injury]]
    upto = 100
    name = "shaken"

    [[injury]]
    upto = 30
    name = { en = "a limp", es = "cojera" }
    loses = ["1D2 des", "2 hp", "1 random"]
"""


def test_an_injury_table_replaces_ours_whatever_the_order_of_its_rows(write, play):
    write(TABLE)
    play("""
        rule luck off
        injury Ana
        ? 1d100: 31
        ~ shaken
        = Ana str 10 dex 10
        injury Ana
        ? 1d100: 30
        ? 1d2: 2
        ? 1d8: 1
        ~ a limp
        = Ana dex 8 max_hp 38 str 9
    """)


@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ("upto = 100", "upto = 99", "100"),
        ("1D2 des", "1D2 wits", "wits"),
        ("1D2 des", "1D2 skills", "skills"),
        ("1D2 des", "des", "injury.2.loses"),
        ('name = "shaken"', "", "injury.1.name"),
    ],
)
def test_a_bad_injury_table_is_reported_and_ours_stands(write, play, right, wrong, named):
    write(TABLE.replace(right, wrong))
    [problem] = problems()
    assert "mine.toml" in problem
    assert named in problem
    play("rule luck off\ninjury Ana\n? 1d100: 30\n? 1d3: 3\n= Ana str 7")


@pytest.mark.parametrize(
    ("entry", "field"),
    [
        ('[fire.bad]\ndamage = "lots"', "fire.bad.damage"),
        ("[fire.bad]\ndamage = -1", "fire.bad.damage"),
        ('[fire.bad]\ndamage = "2000d6"', "fire.bad.damage"),
        ("[fire.bad]\ndamage = [1]", "fire.bad.damage"),
        ("[fire.bad]", "fire.bad.damage"),
        ("[fire.bad]\ndamage = 1\ncolour = 1", "fire.bad.colour"),
        ('[fire.bad]\ndamage = 1\nignites = "often"', "fire.bad.ignites"),
        ('[fire.bad]\ndamage = 1\nname = { fr = "feu" }', "fire.bad.name.fr"),
        ("[acid]\nbad = 3", "acid.bad"),
        ("[explosive.bad]\ndamage = 1\nradius = 0", "explosive.bad.radius"),
        ('[poison.bad]\npot = "1d6"', "poison.bad.pot"),
        ('[poison.bad]\npot = ""', "poison.bad.pot"),
        ('[poison.bad]\npot = 9\nonset = "soon"', "poison.bad.onset"),
        ("[disease.bad]\npot = 9\nevery = 0", "disease.bad.every"),
        ("[disease.bad]\npot = 9\npenalty = { wits = 1 }", "disease.bad.penalty.wits"),
        ("[disease.bad]\npot = 9\npenalty = 3", "disease.bad.penalty"),
        ("[curse.bad]\npot = 9", "curse"),
    ],
)
def test_a_bad_entry_is_reported_by_file_and_field_and_its_neighbours_load(write, entry, field):
    write(f"[fire.before]\ndamage = 1\n{entry}\n{FORGE}")
    [problem] = problems()
    assert f"mine.toml, {field}:" in problem
    loaded = {preset.id for presets in Hazards().presets.values() for preset in presets}
    assert {"before", "forge", "torch"} <= loaded
    assert "bad" not in loaded


@pytest.mark.parametrize("content", ["[fire.pyre\n", "\x00\x01\x81\x8d\xff"])
def test_a_broken_file_is_named_and_the_others_load(write, play, content):
    write(content, "broken.toml", "latin-1")
    write(FORGE)
    [problem] = problems()
    assert "broken.toml" in problem
    play("! fire Ana pyre\n~ broken.toml\nfire Ana forge\n= Ana +in-fire")


def test_other_files_in_the_folder_are_left_alone(write):
    write("not TOML", "notes.txt")
    write("not TOML", ".mine.toml")
    assert problems() == []


def test_the_program_tells_of_a_problem_and_still_plays(write):
    write('[fire.bad]\ndamage = "lots"')
    result = asalto("run", "test", input="add Ana hp 9\n")
    assert result.returncode == 0
    assert "fire.bad.damage" in result.stderr
    assert "Ana" in result.stdout


RUNNING = """
    [fire.forge]
    damage = {0}
    [acid.lye]
    damage = {0}
    [poison.hemlock]
    pot = 20
    onset = "{0}r"
    damage = {0}
    [disease.ague]
    pot = 20
    onset = "{0}r"
    every = "{0}r"
    damage = {0}
    penalty = {{ str = {0} }}
"""


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("change", [RUNNING.format(10), "[broken", None], ids=["edited", "broken", "deleted"])
def test_a_running_hazard_outlives_any_change_to_its_file(write, play, change, restart):
    path = write(RUNNING.format(1))
    play("fire Ana forge\nacid Ana lye\npoison Ana hemlock\ndisease Ana ague")
    write(change) if change else path.unlink()
    play("next\nnext\n= Ana hp 33 str 8\nstop Ana ague\n= Ana str 10", restart=restart)


def test_an_edit_serves_the_next_use_without_a_restart(write, play):
    write("[acid.lye]\ndamage = 1")
    play("acid Ana lye\nnext\n= Ana hp 39")
    write("[acid.lye]\ndamage = 10")
    play("acid Ana lye\nnext\n= Ana hp 29")


def test_an_injury_keeps_its_name_when_the_table_goes(write, play):
    path = write(TABLE)
    play("rule luck off\ninjury Ana\n? 1d100: 99")
    path.unlink()
    play("show Ana\n~ shaken", restart=True)


def test_spanish_keys_need_no_quotes_and_texts_are_left_alone(game, config):
    (config / "hazards").mkdir(parents=True, exist_ok=True)
    text = "[veneno.ponzoña]  # mía\npotencia\xa0= 21\ndaño = '3'\nefecto = \"visión # doble\"\n"
    (config / "hazards" / "x.toml").write_text(text, encoding="cp1252")
    said = game.play("add Rat hp 9 con 1", "poison Rat ponzona")
    assert "loses 3" in said
    assert "visión # doble" in said


@pytest.mark.parametrize(
    ("file", "text", "line"),
    [
        ("hazards/x.toml", '[poison.belladona]\npot = "lots"', "poison Rat nightshade"),
        ("bestiary/x.toml", '[sectario]\nstr = "lots"', "add 2 cul"),
        ("bestiary/x.toml", '[mummy]\nstr = "lots"', "add mummy"),
    ],
)
def test_a_bad_entry_is_not_quietly_replaced_by_another(game, config, file, text, line):
    (config / file).parent.mkdir(parents=True)
    (config / file).write_text(text, encoding="utf-8")
    game.play("add Rat hp 9")
    assert "lots" in game.refused(line)
