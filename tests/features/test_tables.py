"""Every row of the rules' tables, at both of its edges. The figures are written out here, not read from the data."""

import pytest

from asalto.core import remedies
from asalto.engine.effects import Remedy
from asalto.session.vocabulary import GRAMMAR
from tests.support import scenarios

ATTRIBUTES = ("str", "con", "dex", "siz", "int", "pow", "cha", "edu")
ANA = "add Ana pc hp 90 move 12 " + " ".join(f"{attribute} 12" for attribute in ATTRIBUTES)


def play(game, *steps):
    scenarios.play(game, ["dice typed", *steps], restart=False)


def sheet_after(**losses):
    """The step that checks all of Ana's sheet, so that a loss in the wrong place shows too."""
    whole = {**dict.fromkeys((*ATTRIBUTES, "move"), 12), "max_hp": 90}
    return "= Ana " + " ".join(f"{stat} {value - losses.get(stat, 0)}" for stat, value in whole.items())


INJURIES = [
    (1, 11, "scars", {"cha": 3}),
    (12, 21, "65%", {"int": 3}),
    (22, 31, "fingers", {"str": 3}),
    (32, 41, "foot", {"dex": 3, "move": 3}),
    (42, 51, "an injured abdomen", {"dex": 3, "move": 3}),
    (52, 61, "deep scars", {"cha": 6}),
    (62, 71, "badly injured arm", {"str": 6, "max_hp": 3}),
    (72, 81, "leg lost", {"dex": 6, "move": 6}),
    (82, 91, "badly injured abdomen", {"str": 3, "con": 3}),
    (92, 93, "one arm", {"dex": 6}),
    (94, 97, "both arms", {"dex": 6}),
    (98, 98, "whole body", {"con": 3, "cha": 3, "dex": 3}),
    (99, 99, "face", {"cha": 6}),
]


@pytest.mark.parametrize(
    ("roll", "words", "dice"), [(roll, words, dice) for *ends, words, dice in INJURIES for roll in sorted(set(ends))]
)
def test_injury_row(game, roll, words, dice):
    # Each die shows a different face, which pins their order.
    losses = {stat: face for face, stat in enumerate(dice, 1)}
    answers = [f"? 1d{sides}: {losses[stat]}" for stat, sides in dice.items()]
    play(game, ANA, "rule luck off", "injury Ana", f"? 1d100: {roll}", *answers, f"~ {words}", sheet_after(**losses))


def test_the_last_injury_row_picks_an_attribute_and_then_its_loss_four_times(game):
    answers = [step for pick, loss in ((1, 4), (8, 3), (4, 2), (1, 1)) for step in (f"? 1d8: {pick}", f"? 1d4: {loss}")]
    play(game, ANA, "rule luck off", "injury Ana", "? 1d100: 00", *answers, sheet_after(str=5, edu=3, siz=2))


@pytest.mark.parametrize(("face", "attribute"), list(enumerate(ATTRIBUTES, 1)))
def test_the_die_that_picks_a_scarred_attribute(game, face, attribute):
    losses = {"cha": 2} if attribute == "cha" else {"cha": 1, attribute: 1}
    play(game, ANA, "hit Ana 45 fire", "? 1d4: 2", f"? 1d8: {face}", sheet_after(**losses))


@pytest.mark.parametrize(
    ("chance", "roll", "level"),
    [
        *[(50, 3, "critical"), (50, 4, "special"), (50, 10, "special"), (50, 11, "success"), (50, 50, "success")],
        *[(50, 51, "failure"), (50, 95, "failure"), (50, 96, "fumble"), (50, 100, "fumble")],
        *[(49, 2, "critical"), (49, 3, "special"), (47, 9, "special"), (47, 10, "success"), (48, 10, "special")],
        *[(5, 1, "critical"), (5, 2, "success"), (0, 1, "critical"), (0, 2, "failure")],
        *[(97, 97, "success"), (97, 98, "fumble"), (120, 99, "success"), (120, 100, "fumble"), (120, 6, "critical")],
    ],
)
def test_level_of_a_check(game, chance, roll, level):
    play(game, f"add Ana hp 9 dodge {chance}", "check Ana dodge", f"? 1d100 at {chance}: {roll}", f"~ : {level}")


ROLLS = {"fumble": 96, "failure": 61, "success": 60, "special": 12, "critical": 3}  # at 60%
ATTACK_TABLE = {
    "success": ("impale", "hit", "miss", "miss", "fumble"),
    "special": ("maximum", "impale", "hit", "miss", "miss"),
    "critical": ("maximum", "maximum", "impale", "hit", "miss"),
}
OUTCOMES = {
    "hit": ("? 1d8: 3", "= Ogre hp 46"),
    "impale": ("? 1d8: 3", "= Ogre hp 42"),
    "maximum": ("= Ogre hp 32",),
    "miss": ("~ Ana misses", "= Ogre hp 50"),
    "fumble": ("~ Ana fumbles", "= Ogre hp 50"),
}


@pytest.mark.parametrize(
    ("attack", "defence", "outcome"),
    [(attack, *cell) for attack, row in ATTACK_TABLE.items() for cell in zip(ROLLS, row, strict=True)],
)
def test_attack_against_defence(game, attack, defence, outcome):
    cast = ("add Ana hp 9 str 12 siz 12", "weapon Ana spear 60% 1d8+1 impales", "add Ogre hp 50 dodge 60")
    rolls = (f"? 1d100 at 60: {ROLLS[level]}" for level in (attack, defence))
    play(game, *cast, "attack Ana Ogre dodge", *rolls, *OUTCOMES[outcome])


MODIFIERS = [
    *[(2, 5, "-1d8"), (6, 10, "-1d6"), (11, 15, "-1d4"), (16, 20, "-1d2"), (21, 25, None), (26, 30, "+1d2")],
    *[(31, 35, "+1d4"), (36, 40, "+1d6"), (41, 45, "+1d8"), (46, 50, "+1d10"), (51, 60, "+1d12"), (61, 70, "+2d6")],
    *[(71, 80, "+2d8"), (81, 90, "+2d10"), (91, 100, "+2d12"), (101, 120, "+3d10"), (121, 140, "+3d12")],
    *[(141, 160, "+4d10"), (161, 180, "+4d12"), (181, 500, "+5d10")],
]


@pytest.mark.parametrize(("lowest", "highest", "dice"), MODIFIERS)
def test_damage_modifier(game, lowest, highest, dice):
    steps = ["add Ana hp 9", "weapon Ana club 60% 10"]
    for total in (lowest, highest):
        steps += [f"set Ana str {total // 2} siz {total - total // 2}", f"add Ogre{total} hp 50"]
        steps += [f"attack Ana Ogre{total}", "? 1d100 at 60: 60"]
        ones = int(dice.partition("d")[0]) if dice else 0
        steps += [f"? {dice[1:]}: {abs(ones)}"] if dice else []
        steps += [f"= Ogre{total} hp {40 - ones}"]
    play(game, *steps)


LUCKY, UNLUCKY = "? 1d100 at 60: 60", "? 1d100 at 60: 61"


@pytest.mark.parametrize(
    ("names", "answers", "result"),
    [
        ("candle vela", [], "hp 89 -burning -suffocating"),
        ("torch antorcha", ["? 1d6: 4", LUCKY], "hp 86 -burning -suffocating"),
        ("torch antorcha", ["? 1d6: 4", UNLUCKY], "hp 86 +burning -suffocating"),
        ("bonfire hoguera", ["? 1d6: 4"], "hp 84 +burning -suffocating"),
        ("room habitación", ["? 1d6: 4", LUCKY], "hp 84 -burning -suffocating"),
        ("room habitación", ["? 1d6: 4", UNLUCKY], "hp 84 -burning +suffocating"),
        ("lava", ["? 3d6: 4"], "hp 86 +burning -suffocating"),
    ],
)
def test_size_of_fire(game, names, answers, result):
    play(game, ANA)
    for name in names.split():
        play(game, f"fire Ana {name}", "next", *answers, f"= Ana +in-fire {result}", "undo", "undo")


@pytest.mark.parametrize(
    ("name", "dice", "lost"),
    [
        (name, dice, lost)
        for names, dice, lost in (("weak débil", "1d3", 2), ("medium medio", "1d4", 3), ("strong fuerte", "1d6", 4))
        for name in names.split()
    ],
)
def test_strength_of_acid(game, name, dice, lost):
    play(game, ANA, f"acid Ana {name}", *("next", f"? {dice}: 3") * 2, f"= Ana hp {90 - 2 * lost} +acid")


@pytest.mark.parametrize(
    ("name", "dice", "radius"), [("grenade", 4, 4), ("granada", 4, 4), ("plastic", 6, 6), ("plástico", 6, 6)]
)
def test_explosive_at_both_edges_of_every_ring(game, name, dice, radius):
    steps = ["add Ogre hp 500"]
    for ring in range(dice):
        for metres in (ring * radius + 0.1, (ring + 1) * radius):
            steps += [f"blast {name} Ogre {metres}", f"? {dice - ring}d6: 6"]
    play(game, *steps, f"blast {name} Ogre {dice * radius + 0.1}", f"= Ogre hp {500 - 12 * dice}")


@pytest.mark.parametrize(
    ("metres", "dice"), [(0, 0), (3, 0), (3.5, 1), (4, 1), (6, 1), (6.5, 2), (7, 2), (9, 2), (10, 3), (30, 9)]
)
def test_height_of_a_fall(game, metres, dice):
    answers = [UNLUCKY, f"? {dice}d6: {dice}"] if dice else []
    play(game, ANA, f"fall Ana {metres}", *answers, f"= Ana hp {90 - dice}")


def test_a_question_shows_the_whole_expression(game):
    game.play("dice typed", "add Thug hp 10 dex 10 db -1d4", "add Ana pc hp 12")
    assert "1D6+3; give the 1D6 alone" in game.send("hit Ana 1d6+3")["question"]["text"]
    game.play("cancel", "attack Thug Ana", "10")
    assert "-1D4; give the 1D4 alone" in game.send("2")["question"]["text"]


def test_every_remedy_is_a_verb():
    named = [each for each in vars(remedies).values() if isinstance(each, Remedy)]
    assert {remedy.verb for remedy in (*named, remedies.stop(""))} <= GRAMMAR.verbs.keys()
