"""Multiplied and bracketed dice (D1), and a weapon's bands and modifier (D2, G3)."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import given, strategies as st

from asalto.engine import Dice, Refusal, parse_dice
from asalto.engine.chance import Chance
from asalto.engine.dice import Group, Keep, is_dice, parse_weapon_dice
from asalto.engine.odds import sums


@pytest.mark.parametrize(
    ("text", "written", "lowest", "highest"),
    [
        ("3d6x5", "3D6×5", 15, 90),
        ("3D6*5", "3D6×5", 15, 90),
        ("3d6 X 3", "3D6×3", 9, 54),
        ("(2d6+6)×5", "(2D6+6)×5", 40, 90),
        ("5x(2d6 + 6)", "(2D6+6)×5", 40, 90),
        ("2x1d6", "1D6×2", 2, 12),
        ("2+1d4*3", "1D4×3+2", 5, 14),
        ("1d6+1x5", "1D6+5", 6, 11),
        ("1d6x2+1d6", "1D6×2+1D6", 3, 18),
        ("20-(1d4+1)x2", "-1D4×2+18", 10, 16),
        ("((1d6+1)x2+1d4)x3", "1D6×6+1D4×3+6", 15, 54),
        ("(1d6)", "1D6", 1, 6),
        ("d%x10", "1D100×10", 10, 1000),
    ],
)
def test_dice_are_multiplied_before_anything_is_added(text, written, lowest, highest):
    dice = parse_dice(text)
    assert (str(dice), dice.lowest, dice.highest) == (written, lowest, highest)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("1d6x1d6", "dice.times-dice"),
        ("(1d6+1)x(1d4)", "dice.times-dice"),
        ("1d6x0", "dice.none"),
        ("1d6x999999", "number.too-big"),
        ("(-1d6)x2", "number.negative"),
        *(
            (text, "dice.unreadable")
            for text in ("1d6x", "x2", "(1d6", "1d6)", "()", "2(1d6)", "1d6x1.5", "1d6x-2", "<0>")
        ),
    ],
)
def test_what_is_not_such_an_expression_is_refused(text, key):
    with pytest.raises(Refusal) as refused:
        parse_dice(text)
    assert refused.value.message.key == key


def test_a_name_such_as_4x4_is_not_dice():
    assert not is_dice("4x4")


def test_brackets_may_be_as_deep_as_a_line_is_long():
    assert parse_dice("(" * 990 + "1d6" + ")" * 990) == parse_dice("1d6")


groups = st.builds(Group, st.just(1), st.integers(1, 6), st.integers(-4, 4).filter(bool), st.none())


@given(st.lists(groups, max_size=3, unique_by=lambda group: group[1:]), st.integers(-12, 12))
def test_dice_read_back_as_they_are_written_and_keep_within_their_bounds(groups, bonus):
    dice = Dice(tuple(groups), bonus)
    assert parse_dice(str(dice), signed=True) == dice
    faces = product(*([face * group.times for face in range(1, group.sides + 1)] for group in groups))
    totals = [bonus + sum(each) for each in faces]
    assert (dice.lowest, dice.highest, dice.mean) == (
        min(totals),
        max(totals),
        pytest.approx(sum(totals) / len(totals)),
    )


@pytest.mark.parametrize(
    ("text", "written", "bare"),
    [
        ("1d6+db", "1D6+db", "1D6"),
        ("1D6 + MD", "1D6+db", "1D6"),
        ("1d6+bd+1", "1D6+1+db", "1D6+1"),
        ("db+1d6", "1D6+db", "1D6"),
        ("1d6+db+db", "1D6+db", "1D6"),
        ("1d8+db/2", "1D8+db/2", "1D8"),
        ("1d8+½db", "1D8+db/2", "1D8"),
        ("1d8+1/2db", "1D8+db/2", "1D8"),
        ("db", "db", "0"),
        ("4d6/2d6/1d6", "4D6/2D6/1D6", "4D6/2D6/1D6"),
        ("4d6+db/2d6+db", "4D6/2D6+db", "4D6/2D6"),
        ("1d10+db/2", "1D10+db/2", "1D10"),
    ],
)
def test_a_weapons_damage(text, written, bare):
    dice = parse_weapon_dice(text)
    assert (str(dice), dice.bare) == (written, bare)
    assert parse_weapon_dice(written) == dice


@pytest.mark.parametrize("text", ["1d6-db", "1d6+db+db/2", "1d6/", "1d6+dbx2", "1d6+db/3", "1d6/2"])
def test_what_is_not_a_weapons_damage_is_refused(text):
    with pytest.raises(Refusal):
        parse_weapon_dice(text)


@pytest.mark.parametrize("highest", [False, True])
@pytest.mark.parametrize(("number", "shared"), [(2, False), (2, True), (3, True)])
def test_a_kept_die_has_the_odds_that_counting_gives(number, shared, highest):
    keep, best = Keep(number, highest, shared), max if highest else min
    if shared:
        throws = product(range(10), product(range(0, 100, 10), repeat=number))
        ways = Counter(best((ten + unit) or 100 for ten in tens) for unit, tens in throws)
    else:
        ways = Counter(map(best, product(range(1, 101), repeat=number)))
    exact = {result: times / ways.total() for result, times in ways.items()}
    assert sums(Group(1, 100, 1), keep) == pytest.approx(exact)
    chance = Chance(1)
    rolled = sum(chance.kept(keep, 100)[0] <= 45 for _ in range(20_000)) / 20_000
    assert rolled == pytest.approx(sum(exact[result] for result in range(1, 46)), abs=0.015)
