import pytest
from msgspec.structs import replace

from asalto.language.tokens import quote
from asalto.records.bestiary import Bestiary
from asalto.text.translator import Translator
from tests.support.game import PARTY


@pytest.fixture
def own(config):
    def save(text, encoding="utf-8"):
        (config / "bestiary").mkdir(parents=True, exist_ok=True)
        (config / "bestiary" / "mine.toml").write_bytes(text.encode(encoding))

    return save


def names(game):
    return [sheet.name for sheet in game.world.characters.values()]


def test_dice_are_rolled_for_each_copy(game):
    game.play("add 6 cultist")
    assert names(game) == [f"Cultist {number}" for number in range(1, 7)]
    assert len({tuple(sheet.stats.values()) for sheet in game.world.characters.values()}) == 6


def test_a_prefix_needs_a_count(game):
    game.play("add 2 cul", "add 1 sect", "add cul")
    assert names(game) == ["Cultist 1", "Cultist 2", "Sectario 1", "cul"]
    assert game.sheet("Sectario 1").weapons[0].name == "cuchillo"


def test_every_shipped_template_can_be_added(game):
    bestiary = Bestiary()
    assert bestiary.problems == []
    for template in bestiary.templates:
        game.play(f"add 1 {quote(template.name['en'])}")
    rulesets = [sheet.ruleset for sheet in game.world.characters.values()]
    assert (rulesets.count("percentile"), rulesets.count("endurance")) == (18, 12)


@pytest.mark.parametrize("name", ["Veteran", "Old Tom", "<b>", "a/b", "Con", "???", "name"])
@pytest.mark.parametrize("who", ["Ana", "Gil"])
def test_any_character_can_be_saved(game, who, name):
    game.play(*PARTY, f"set {who} skill climb 4", f"note {who} one", f"note {who} two")
    game.play(f"weapon {who} dart 20% 1d3 thrown poison adder")
    unhurt = game.sheet(who)
    game.play(f"hit {who} 2", f"template {who} {quote(name, always=True)}", f"add 1 {quote(name, always=True)}")
    assert replace(game.sheet(f"{name} 1"), id=unhurt.id, name=who, pc=True) == unhurt


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_file_of_ones_own(game, own, encoding):
    own(
        '["Ladrón"]\r\nFUE = "1d1+8"\r\nPV = 7.0\r\narmas = "puñal 40 % 1d4 empala"\r\n[cultist]\r\nhp = 99\r\n',
        encoding,
    )
    game.play("add ladron", "add cultist")
    thief = game.sheet("Ladrón")
    assert (thief.hp, thief.stats, thief.weapons[0].name, thief.weapons[0].impales) == (7, {"str": 9}, "puñal", True)
    assert game.sheet("cultist").hp == 99


@pytest.mark.parametrize(
    ("field", "where"),
    [
        ('str = "lots"', "imp.str"),
        ("strenght = 9", "imp.strenght"),
        ("str = 9\nfue = 12", "imp.fue"),
        ("hp = 9\nwill = 9", "imp.will"),
        ('endurance = 9\nruleset = "percentile"', "imp.endurance"),
        ('weapons = ["claw 30% 1d4 twice a round"]', "imp.weapons.1"),
        ('weapons = [{ name = "claw" }]', "imp.weapons.1.damage"),
        ('weapons = [{ name = "claw", damage = 1, poison = "9 or so" }]', "imp.weapons.1.poison"),
        ("skills = { climb = [1] }", "imp.skills.climb"),
    ],
)
def test_a_bad_template_is_reported_and_the_rest_load(game, own, field, where):
    own(f"[imp]\n{field}\n[newt]\nhp = 2\n")
    assert f"mine.toml, {where}:" in game.play("bestiary")
    game.play("add 1 newt")
    assert game.sheet("newt 1").hp == 2


def test_a_hint_is_in_the_reader_s_language(game, own):
    own('[imp]\nzzz = 9\n[newt]\nweapons = [{ name = "claw", damage = 1, zzz = 2 }]\n')
    assert "skill" in game.play("bestiary")
    said = " ".join(map(Translator("es").message, Bestiary().problems))
    assert "nombre, reglas" in said and "nombre, daño" in said and "skill" not in said


def test_a_file_that_is_not_toml(game, own):
    own("[imp]\nstr = 3D6\n")
    error = game.refused("add Bob from imp")
    assert "mine.toml is not valid TOML" in error and "line 2" in error


def test_saving_never_shadows_or_overwrites_unasked(game, own):
    own("[newt]\nhp = 2\n")
    game.play("add Ana hp 9", "template Ana guard", "set Ana hp 20", "template Ana guard", "no", "add guard")
    assert game.sheet("guard").hp == 9
    assert "mine.toml" in game.send("template Ana newt")["question"]["text"]


def test_saving_keeps_the_rest_of_a_file(game, own, config):
    own('# Pond life\n[newt]\nname = { en = "newt", es = "tritón" }\nhp = 2\n\n[toad] # warty\ndaño = "1D2"\nhp = 3\n')
    (config / "bestiary" / "guard.toml").write_text("[captain]\nhp = 30\n")
    game.play("add Ana hp 9", "template Ana newt", "yes", "template Ana guard")
    game.play("add tritón", "add toad", "add captain", "add guard")
    assert [sheet.hp for sheet in game.world.characters.values()] == [9, 9, 3, 30, 9]
    text = (config / "bestiary" / "mine.toml").read_text(encoding="utf-8")
    assert "# Pond life" in text and "# warty" in text
