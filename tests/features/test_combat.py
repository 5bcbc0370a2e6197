"""Guns, conditions and creatures wherever the older rules work: previews, odds, completion, files and the players."""

import pytest
from icepool import d
from msgspec.structs import replace

from asalto.core.armoury import Armoury
from asalto.features.combat import report as combat_report
from asalto.features.conditions.library import Conditions
from asalto.language.completion import assist
from asalto.language.situation import Request
from asalto.records.bestiary import Bestiary
from asalto.reports import players
from asalto.session import logbook
from asalto.session.own_files import problems
from asalto.text.translator import Translator

ENGLISH = Translator("en")
CAST = ("add Ana pc hp 12 str 11 con 12 dex 16 siz 11", "weapon Ana revolver-38 45%", "add Brute hp 12 con 10 dex 10")
BEAST = (
    "add Beast hp 30 dex 9 armour 1d6 attacks 2 regenerates 1d3 immune fire,acid resists melee leathery relentless"
    ' offstage alias "a tall shape" sanloss 1/1d6'
)


@pytest.fixture
def write(config):
    def write(folder, text, encoding="utf-8"):
        (config / folder).mkdir(parents=True, exist_ok=True)
        (config / folder / "mine.toml").write_bytes(text.encode(encoding))

    return write


def preview(game, line):
    context = game.session.context(Request(line))
    command = context.grammar.parse(context, line)
    return " · ".join(map(ENGLISH.message, command.verb.preview(context, command)))


def offered(game, line, language="en"):
    return [each.text for each in assist(game.session.context(Request(line, language=language)), line).suggestions]


def row(game, name):
    return [ENGLISH.message(each) for each in combat_report.row(game.world, game.sheet(name))]


def test_the_shipped_data_has_no_problems():
    assert Conditions().problems == Armoury().problems == Bestiary().problems == []


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("automatic-32", ("1D8", (15,), 3, 8, 99, True, False)),
        ("revolver-38", ("1D10", (15,), 2, 6, 100, True, False)),
        ("revolver-45", ("1D10+2", (15,), 1, 6, 100, True, False)),
        ("automatic-45", ("1D10+2", (15,), 1, 7, 100, True, False)),
        ("rifle-30", ("2D6+4", (100,), 1, 5, 100, True, False)),
        ("shotgun-12", ("4D6/2D6/1D6", (10, 20, 45), 1, 2, 100, False, False)),
        ("thompson", ("1D10+2", (18,), 1, 30, 96, True, True)),
    ],
)
def test_the_guns_of_the_wider_game(game, name, figures):
    game.play("add Ana hp 9", f"weapon Ana {name} 40%")
    (gun,) = game.sheet("Ana").weapons
    assert (gun.damage, gun.range, gun.rate, gun.ammo, gun.jams, gun.impales, gun.burst) == figures
    assert not Armoury().called("weapon", name).example


def test_the_horrors_use_every_trait_between_them(game):
    game.play(*(f"add {each.id}" for each in Bestiary().templates if "sanloss" in each.base.values))
    horrors = game.world.characters.values()
    for trait in ("immune", "resists", "leathery", "relentless", "offstage", "alias"):
        assert any(getattr(sheet, trait) for sheet in horrors), trait
    assert {"armour", "regenerates", "attacks"} <= {id for sheet in horrors for id in (*sheet.dice, *sheet.stats)}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_a_condition_of_ones_own_in_spanish(game, write, encoding):
    text = '["condición"."telaraña"]\n"actúa" = "no"\ncambios = { des = -3, trepar = "+10" }\ncontra = 20\n"daño" = 1'
    write("conditions", text, encoding)
    game.play(*CAST, "set Brute skill trepar 5", "tag Brute telarana", "next")
    write("conditions", "")  # what is running was copied
    game.reopen()
    brute = game.send("show")["state"]["characters"]["Brute"]
    assert (brute["hp"], brute["stats"]["dex"], brute["stats"]["climb"], brute["can_act"]) == (11, 7, 15, False)
    assert "+ 20 telaraña = 65%" in preview(game, "attack Ana Brute")


def test_of_conditions_in_a_group_each_change_is_the_greatest(game, write):
    write("conditions", '[trench]\ngroup = "low"\nagainst = { ranged = -40 }\nchanges = { dodge = -5 }')
    game.play(*CAST, "tag Ana cover", "tag Ana trench", "weapon Brute rifle-30 70%")
    assert game.send("show")["state"]["characters"]["Ana"]["stats"]["dodge"] == 12
    assert preview(game, "attack Brute Ana").endswith("70% − 40 trench = 30%")


def test_a_shipped_condition_that_is_replaced_keeps_its_names(game, write):
    write("conditions", "[cover]\nagainst = -40")
    game.play(*CAST, "tag Brute a cubierto")
    assert preview(game, "attack Ana Brute").endswith("= 5%")


@pytest.mark.parametrize(
    ("folder", "text", "line", "field"),
    [
        ("conditions", "[cover]\nagainst = { rangd = -40 }", "tag Ana cobertura", "cover.against.rangd"),
        ("conditions", "[tough]\nchanges = { hp = 5 }", "tag Ana tough", "tough.changes.hp"),
        ("weapons", '[thompson]\ndamage = "1D10"\njams = 0', "weapon Ana thompson 30%", "thompson"),
        ("weapons", "[sling]\nrange = 20", "weapon Ana sling 30%", "sling.damage"),
    ],
)
def test_a_bad_entry_is_named_and_nothing_is_used_in_its_stead(game, write, folder, text, line, field):
    write(folder, text)
    game.play(*CAST, "tag Ana prone")
    assert field in game.refused(line)
    assert [field in ENGLISH.message(each) for each in problems()] == [True]


def test_a_weapon_of_ones_own(game, write):
    write("weapons", '[trabuco]\n"daño" = ["3d6", "1d6"]\nalcance = [5, 15]\n"munición" = 1\nhabilidad = "30%"')
    game.play(*CAST, "weapon Ana trabuco")
    gun = game.sheet("Ana").weapons[1]
    assert (gun.damage, gun.range, gun.ammo, gun.skill, gun.reach) == ("3D6/1D6", (5, 15), 1, 30, "ranged")


def test_the_preview_counts_jams_and_dice_armour_exactly(game):
    game.play(*CAST, "weapon Ana gun 99% 1d10 jams 61", "set Brute armour 1d4")
    wound = d(100).map(lambda roll: 0 if roll >= 61 else (10 if roll <= 5 else d(10)) - d(4))
    major = round(100 * float(wound.probability(">", 6)))
    assert preview(game, "attack Ana Brute gun") == f"Brute 0–9: major {major}% · mortal 0% · gun against 99%"


def test_the_preview_of_a_burst_adds_up_its_bullets(game):
    game.play(*CAST, "weapon Ana gun 200% 5 ammo 9 burst", "set Brute relentless")
    said = preview(game, "attack Ana Brute burst 4")  # three bullets of five kill, and one in two bursts has as many
    assert said.startswith("Brute ≈0–15: dead ≈")
    assert 45 <= int(said.partition("dead ≈")[2].partition("%")[0]) <= 54


def test_odds_follow_regeneration_and_resistance(game):
    game.play("add Beast hp 4/5 relentless regenerates 1 resists fire", "burning Beast")
    hp = d(6).map(lambda burn: 5 - burn // 2)
    for _ in range(2):
        hp = hp.map(lambda left: 0 if left <= 0 else min(5, left + 1) - d(6) // 2)
    odds = game.send("odds Beast 3r")["odds"]
    assert odds["exact"]
    assert (odds["dead"], odds["dying"], odds["unconscious"]) == (pytest.approx(float(hp.probability("<=", 0))), 0, 0)


def test_odds_do_not_depend_on_how_initiative_is_rolled(game):
    game.play("add Ogre plain hp 9", "add Troll plain hp 9", "fight", "burning Ogre", "next", "next")
    before = game.send("odds Ogre 3r")["odds"]["dead"]
    game.play("rule initiative every-round")
    assert game.send("odds Ogre 3r")["odds"]["dead"] == pytest.approx(before)


@pytest.mark.parametrize(
    ("line", "language", "first"),
    [
        ("tag Ana cov", "en", "cover"),
        ("condición Ana cob", "es", "cobertura"),
        ("tag Ana blessed de", "en", "dex"),
        ("weapon Brute thom", "en", "thompson"),
        ("arma Brute esc", "es", "escopeta-12"),
        ("weapon Ana revolver-38 sp", "en", "spare"),
        ("reload Ana rev", "en", "revolver-38"),
        ("attack Ana Brute bu", "en", "burst"),
        ("set Brute imm", "en", "immune"),
        ("fijar Brute inmune fu", "es", "fuego"),
    ],
)
def test_completion(game, line, language, first):
    game.play(*CAST)
    assert offered(game, line, language)[0] == first


def test_show_tells_every_figure_and_trait(game):
    game.play(BEAST, "weapon Beast thompson 30% ammo 12/30 spare 5 jammed", "tag Beast cover dex +1")
    told = game.play("show Beast")
    for fact in ("Armour 1D6", "Attacks 2", "Regenerates 1D3", "Immune fire and acid", "Resists melee", "Leathery"):
        assert fact in told
    for fact in ("Relentless", "Alias a tall shape", "range 18, ammo 12/30, spare 5, jams 96", "jammed", "DEX +1"):
        assert fact in told


@pytest.mark.parametrize(("keep", "again"), [("prepare den", "encounter den"), ("template Beast", "add Beast")])
def test_a_creature_is_kept_whole_with_its_gun_loaded(game, keep, again):
    game.play(BEAST, "weapon Beast shotgun-12 60% spare 4", "weapon Beast bow 30%", "weapon Beast thompson")
    made = game.sheet("Beast")
    game.play("weapon Beast shotgun ammo 0/2 jammed", "hit Beast 9 pierce", keep, "remove Beast", again)
    assert replace(game.sheet("Beast"), id=made.id) == made


def test_the_row_counts_rounds_and_attacks(game):
    game.play(*CAST, "set Brute attacks 3", "weapon Ana club 50%", "dice typed", "fight")
    assert (row(game, "Ana"), row(game, "Brute")) == (["revolver-38 6/6", "attack 0 of 2"], [])
    game.play("attack Brute", "fail", "attack", "fail", "attack", "fail")
    assert row(game, "Ana") == ["revolver-38 3/6", "attack 3 of 2"]
    game.play("next")
    assert (row(game, "Ana"), row(game, "Brute")) == (["revolver-38 3/6"], ["attack 0 of 3"])
    game.play("next", "attack Brute club", "fail")
    assert row(game, "Ana") == ["revolver-38 3/6"]


def test_the_selected_row_is_shot_again_or_attacked_afresh_and_the_shooter_reloads(game):
    game.play(*CAST, "add Thug hp 9 dex 5", "dice typed", "fight", "attack Brute at 20m", "fail")
    brute, thug = ({"selected": (game.sheet(name).id,)} for name in ("Brute", "Thug"))
    assert game.send("attack", **brute)["question"]["target"] == 22
    game.play("fail")
    assert game.send("attack", **thug)["question"]["target"] == 45
    game.play("fail", "reload", **thug)
    assert game.sheet("Ana").weapons[0].ammo == 6


def test_players_read_nothing_of_an_npcs_rounds_or_traits(game):
    game.play(*CAST, "weapon Brute thompson 50% ammo 7/30 spare 13", "set Brute immune fire", "dice typed", "fight")
    game.play("attack Brute Ana burst 7", "fail", "reload Brute", "attack Brute Ana", "99", "unjam Brute")
    game.play("burning Brute", "tag Brute blessed dex -3", "attack Ana Brute", "fail", "reload Ana")
    read = [ENGLISH.event(event) for event in players.events(logbook.events(game.session.campaign), game.world)]
    assert read[read.index("Brute misses Ana") :] == [
        "Brute misses Ana",
        "Brute reloads",
        "Brute's weapon jams",
        "Brute clears a jam",
        "Brute: blessed",
        "Ana misses Brute",
        "Ana reloads the revolver-38 with 1: 6/6",
    ]
