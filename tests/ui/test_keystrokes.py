"""What a gunfight with a monster costs in keys, Enter included."""

import re

import pytest

from asalto.reports.state import state
from asalto.text.translator import LANGUAGES

GUNFIGHT = (
    "add Ana pc hp 12 str 11 siz 11 con 12 int 12 pow 12 dex 16 san 60 mp 12",
    "add Bruno pc hp 14 str 15 siz 15 con 13 int 10 pow 10 dex 14 san 50",
    "add Ghoul hp 90 dex 13 sanloss 2/2 attacks 2",
    "weapon Ana knife 50% 1d4",
    "weapon Ana revolver 45% 1d10 range 15 ammo 6 spare 12",
    "rule defences given",
    "fight",
)


@pytest.fixture(params=LANGUAGES)
def gunfight(request, game, open_screen):
    game.play(*GUNFIGHT)
    return open_screen(language=request.param, size=(120, 40))


def press(screen, keys, at_most):
    assert len(keys) <= at_most
    screen.type(keys)
    assert not screen.state.notice_is_error
    assert not screen.state.modes
    return state(screen.state.world)["characters"]


def test_the_party_sees_the_selected_creature(gunfight):
    gunfight.type("G")
    after = press(gunfight, "z⏎", at_most=3)
    assert [after[name]["counters"]["san"] for name in ("Ana", "Bruno")] == [58, 48]
    assert re.search("(SAN|COR) 58", gunfight.row("Ana   ▇"))


def test_the_party_checks_sanity_for_a_given_loss(gunfight):
    after = press(gunfight, "z1/1d6⏎", at_most=8)
    assert 54 <= after["Ana"]["counters"]["san"] <= 59
    assert 44 <= after["Bruno"]["counters"]["san"] <= 49


def test_shooting_again_and_reloading(gunfight):
    gunfight.type("tghoul revolver 20 m⏎   ")
    assert press(gunfight, "t⏎", at_most=2)["Ana"]["weapons"]["revolver"]["ammo"] == 4
    assert "revolver 4/6 +12" in gunfight.row("Ana   ▇")
    assert " ".join(gunfight.text.replace("│", "").replace("▌", "").split()).count("45% ÷ 2") == 2
    assert press(gunfight, "R⏎", at_most=2)["Ana"]["weapons"]["revolver"]["ammo"] == 6


def test_spending_magic_points(gunfight):
    assert press(gunfight, "M3⏎", at_most=4)["Ana"]["counters"]["mp"] == 9


def test_taking_cover(gunfight):
    gunfight.type("j")
    assert "cover" in press(gunfight, "yco⏎", at_most=4)["Bruno"]["conditions"]


def test_the_other_side_s_turn_shows_its_attacks_so_far(gunfight):
    press(gunfight, "N", at_most=1)
    assert re.search(r"0 (of|de) 2", gunfight.row("▶"))
    gunfight.type("tana⏎")
    assert re.search(r"1 (of|de) 2", gunfight.row("▶"))
