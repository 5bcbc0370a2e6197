"""Turns that play themselves, and the picture of a simulation."""

import re
from itertools import count

import pytest

from asalto.features.autoplay import simulation
from asalto.ui.toolkit.lines import text_of

FIGHT = (
    "add Ana pc hp 12 con 12 dex 10 str 11 siz 12",
    "add Bruno pc hp 14 con 12 dex 9 str 11 siz 12",
    "weapon pcs gun 50% 1d10 ranged",
    "add Ghoul hp 13 dex 13 attacks 2",
    "weapon Ghoul claws 40% 1d6",
    "add 2 Cultist hp 9 dex 11",
)


@pytest.fixture(autouse=True)
def few_trials(monkeypatch):
    monkeypatch.setattr(simulation, "WANTED_MARGIN", 0.08)


def wins(screen):
    return [int(chance) for chance in re.findall(r"wins [<>]?(\d+)%", screen.row("wins "))]


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("note Ghoul hungry", "claws × 2, at Ana or Bruno"),
        ("set Ghoul targets weakest attacks 1", "claws, at Ana"),
        ("stun Ghoul 2", "passes: cannot act"),
        ("weapon Ghoul claws ammo 0/2", "reloads claws"),
    ],
)
def test_the_key_says_beforehand_what_it_would_do(game, open_screen, line, hint):
    game.play(*FIGHT, "fight", line)
    assert f"Y {hint} " in open_screen(size=(80, 24)).text


def test_one_key_plays_a_turn_and_another_plays_every_npc_as_one_step(game, open_screen):
    game.play(*FIGHT, "set pcs hp 90", "fight")
    screen, before = open_screen(), game.world
    assert "Round 1 · Cultist 1" in screen.type("Y")
    assert "Round 1 · Ana" in screen.type("uX")
    screen.type("u")
    assert game.world == before


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (40, 12)])
def test_the_picture_shows_who_wins_and_escape_closes_it(game, open_screen, size):
    game.play(*FIGHT)
    screen, before = open_screen(size=size), game.world
    assert "Who wins?" in screen.type("O") and len(wins(screen)) == 1
    assert "Assumed" in screen.type("<end>")
    assert "Who wins?" not in screen.type("⎋") and game.world == before


@pytest.mark.parametrize("start", ["note Ana ready", "fight"])
def test_one_more_and_one_fewer_are_shown_beside_the_first(game, open_screen, start):
    game.play(*FIGHT, start)
    screen, before = open_screen(size=(80, 24)), game.world
    screen.state.cursor = screen.sheet("Ghoul").id
    screen.type("O")
    (first,) = wins(screen)
    assert "Ghoul +1" in screen.type("+") and wins(screen)[0] == first > wins(screen)[1]
    assert "Ghoul −1" in screen.type("--") and wins(screen)[0] == first < wins(screen)[1]
    assert "cannot be fewer" in screen.type("-")
    assert "Ghoul −1 and Cultist −1" in screen.type("⇥-")
    assert "cannot be fewer" in screen.type("-")
    assert game.world == before


def test_it_shows_how_far_along_it_is(game, open_screen, monkeypatch):
    monkeypatch.setattr("asalto.ui.overlays.simulation.monotonic", count().__next__)
    for name in ("FIRST_SLICE", "LATER_SLICES"):  # a trial to each picture
        monkeypatch.setattr(f"asalto.ui.overlays.simulation.{name}", 1.5)
    game.play(*FIGHT)
    screen = open_screen()
    frames = []
    draw = screen.view.draw
    monkeypatch.setattr(screen.view, "draw", lambda *size: frames.append(draw(*size)) or frames[-1])
    assert "sharpening" not in screen.type(":simulate trials 10⏎")
    shown = re.findall(r"sharpening… (\d+)%", "".join(text_of(line) for frame in frames for line in frame))
    assert (shown[0], shown[-1]) == ("0", "90") and "50" in shown


def test_escape_stops_the_trials(game, open_screen):
    game.play(*FIGHT)
    screen = open_screen()
    screen.type(":simulate trials 100000⏎⎋")
    assert screen.view.worker.is_idle and "Who wins?" not in screen.text


def test_one_more_than_the_limit_is_refused_and_the_first_picture_stays(game, open_screen):
    game.play(*FIGHT[:3], "add 198 Rat hp 1")
    screen = open_screen()
    screen.type(":simulate trials 2⏎")
    assert "at most 200" in screen.type("+") and len(wins(screen)) == 1
