import re
from contextlib import suppress

import pytest

from asalto.engine import Refusal
from tests.importers.reading import SAMPLES, batch, cases, importing, read

BLOCKS = cases("blocks.txt") | cases("printed.txt") | cases("variants.txt")


def sample(game, file, name):
    game.play(importing(SAMPLES / file))
    return game.sheet(name)


def arms(sheet):
    return [(weapon.name, weapon.skill, weapon.damage, weapon.impales) for weapon in sheet.weapons]


def test_the_sample_in_lines(game):
    sheet = sample(game, "block-lines-es.txt", "Estibador")
    attributes = {"str": 15, "con": 13, "siz": 16, "int": 9, "pow": 8, "dex": 11}
    assert sheet.stats == attributes | {"armour": 2, "dodge": 30, "fitness": 55}
    assert (sheet.hp, arms(sheet), sheet.note) == (15, [("Garfio", 40, "1D6+1", False)], "")


def test_the_sample_with_a_table(game):
    sheet = sample(game, "block-table-en.md", "Night Watchman")
    assert sheet.stats.items() >= {"con": 11, "dex": 13, "armour": 1, "firstaid": 35, "listen": 50}.items()
    assert (sheet.hp, arms(sheet)) == (13, [("Truncheon", 45, "1D6", False), ("Revolver", 30, "1D8", True)])
    assert sheet.note == "Bored, cold and quick to whistle.\nArmor: greatcoat"
    assert any("Not understood" in line and "greatcoat" in line for line in game.log())


def test_the_sample_on_one_line(game):
    sheet = sample(game, "block-one-line.txt", "Smuggler")
    assert (sheet.hp, sheet.stats, sheet.note) == (14, {"dex": 12}, "Shotgun: sawn-off")
    assert arms(sheet) == [("Shotgun", 55, "2D6", False), ("Fist", 60, "1D3", False)]


def test_the_sample_with_dice(game):
    sheet = sample(game, "block-dice-es.txt", "Sabueso del pantano")
    assert 9 <= sheet.stats["str"] <= 24
    assert sheet.hp == (sheet.stats["con"] + sheet.stats["siz"] + 1) // 2
    assert (sheet.stats["armour"], arms(sheet)) == (1, [("Mordisco", 35, "1D8", False)])
    assert sheet.weapons[0].poison["pot"] == 12


def test_the_sample_on_the_percentage_scale(game):
    assert "divided by 5" in game.play(importing(SAMPLES / "block-times-five.txt"))
    sheet, expected = game.sheet("Viuda Arrieta"), [8, 11, 13, 12]
    assert [sheet.stats[stat] for stat in ("str", "con", "dex", "cha")] == expected
    assert (sheet.hp, arms(sheet), sheet.note) == (10, [("Bastón", 30, "1D4", False)], "61 años")


@pytest.mark.parametrize(("answer", "dex"), [("yes", 12), ("no", 60)])
def test_a_scale_that_nothing_settles_is_asked_about(game, answer, dex):
    assert "Divide them by 5" in game.send("import", attachment="Clerk\nSTR 40 DEX 60 HP 9")["question"]["text"]
    game.play(answer)
    assert game.sheet("Clerk").stats["dex"] == dex


def test_the_endurance_sample(game):
    sheet = sample(game, "block-endurance.txt", "Barrow Wight")
    assert (sheet.ruleset, sheet.hp, sheet.counters["will"], sheet.dice["damage"]) == ("endurance", 11, 9, "1D6+2")
    assert sheet.stats == {"athletics": 3, "awareness": 2, "melee": 4, "conviction": 1}


@pytest.mark.parametrize("title", BLOCKS)
def test_other_shapes(title):
    text, expected = BLOCKS[title]
    assert read(text) == expected
    assert read(text.replace("\n", "\r")) == expected


def test_every_shape_makes_characters(game):
    for text, expected in BLOCKS.values():
        game.play("import", *["yes"] * expected[0].endswith("?scale"), attachment=text)
        assert len(game.world.characters) == sum(not each.startswith("!") for each in expected)
        game.play("undo")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Just a story, with no numbers.", "No character was found"),
        ("STR 10 DEX 12", "Line 1: these stats have no name"),
        ("Notes\n- Ana lost 3 HP and now has HP 9.\n- The ghoul (STR 16) was too strong.", "No character was found"),
        ("".join(f"Rat {number}: HP 2\n" for number in range(2001)), "more than 2000"),
    ],
    ids=range(4),
)
def test_refusals(game, text, why):
    assert why in game.refused("import", attachment=text)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Ana\nSTR 10 DEX 12 HP 9\n\nSTR 11 DEX 9", "Left out. Line 4: these stats have no name"),
        ("Ana\nHP 9\nSTR 3D0", "Line 3: “STR 3D0”"),
        ("Ana\nHP 14/12", "cannot be 14/12"),
        ("Ana\nCON 10 SIZ 10\nHP 31", "Check Ana: 31 hit points, where CON and SIZ give about 10. Line 3: “HP 31”"),
        ("Ana\nHP 9\n\n# Rats\nA big one has STR 4, CON 6 and SIZ 2.", "Line 5: these figures are in a sentence"),
    ],
    ids=range(5),
)
def test_what_is_left_out_or_in_doubt_is_listed(game, text, warning):
    assert warning in game.play("import", attachment=text)
    assert [sheet.name for sheet in game.world.characters.values()] == ["Ana"]


def test_a_very_long_paragraph_goes_into_the_note():
    story = " ".join(["word"] * 1000)
    assert read(f"Ana\nHP 9\n{story}") == [f"Ana | hp 9 | - | {story}"]


def test_a_stray_word_is_never_lost():
    """Wherever it is put, except where a table or a fence only says what is in it."""
    lost = []
    for text, _ in cases("blocks.txt").values():
        for gap in re.finditer(r"^|\s|$", text):
            before, after = text[: gap.start()], text[gap.start() :]
            if re.match(r".*\n\|-", after) or re.search("```|Roll", text):
                continue
            with suppress(Refusal):
                found = batch(f"{before} xyzzy {after}")
                if not found.skipped and "xyzzy" not in str(found).lower():
                    lost.append((before[-30:], after[:30]))
    assert lost == []


@pytest.mark.parametrize("first", ["Troll", "# Troll", "**Troll**", "Name: Troll"])
@pytest.mark.parametrize("unread", ["Vigour: 15", "Vig 15\nAgi 7", "Vigour: 15\nSkills: Climb 40%"])
@pytest.mark.parametrize("second", ["\nOdo\n", "**Odo**\n", "\n**Odo**\n", "\nOdo: ", "\n<b>Odo</b>\n", "Odo (PC)\n"])
def test_an_unread_block_never_takes_the_next_ones_values(first, unread, second):
    if (first, second) == ("Name: Troll", "**Odo**\n"):
        return  # a subheading, with the name given outright
    found = read(f"{first}\n{unread}\n{second}HP 8")
    assert [each.startswith("Odo") or "?name" in each for each in found if "hp 8" in each] == [True]


@pytest.mark.parametrize(("line", "pc"), [("Tipo: Investigadora", True), ("Player: Marta", True), ("Type: NPC", False)])
def test_a_line_may_say_whose_character_it_is(game, line, pc):
    game.play("import", attachment=f"Ana\n{line}\nHP 9")
    assert (game.sheet("Ana").pc, game.sheet("Ana").note) == (pc, line if "Player" in line else "")
