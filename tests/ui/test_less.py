"""At 80×24, what matters is never what is cut, and a campaign is offered what its game has."""

import re

import pytest

from asalto.core.game import GAME_WORDS
from tests.support.game import PARTY

SMALL = (80, 24)


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(("key", "id"), list(enumerate(GAME_WORDS, 1)))
def test_each_game_is_one_key_and_has_a_demo(open_screen, key, id, language):
    screen = open_screen(size=SMALL, language=language)
    screen.type(f"{key}D")
    assert screen.state.world.fight
    assert id in {sheet.ruleset for sheet in screen.state.world.characters.values()}
    assert not screen.state.session.asking


def test_only_the_game_s_own_commands_are_offered_and_the_rest_still_work(game, open_screen):
    game.play("rule sheets plain", "add Ana pc hp 9 init 9", "add Orc hp 9 init 3", "fight")
    screen = open_screen(size=(120, 40))
    assert "attack" not in screen.text
    assert "sanity" not in screen.type("?⏎") + screen.type("<pagedown><pagedown>")
    assert "surgery" not in screen.type("⎋:su")
    assert "attack" in screen.type("⎋:add Old percentile hp 9 dex 9⏎")
    assert "bonus" not in screen.type(":check Old dex ")
    assert "Call of Cthulhu" not in screen.type("⎋b/pushing")


@pytest.mark.parametrize("language", ["en", "es"])
def test_help_opens_on_one_screenful(game, open_screen, language):
    game.play(*PARTY, "fight")
    screen = open_screen(size=SMALL, language=language)
    screen.type("?")
    assert not re.search(r"\d–\d+/\d+", screen.text)  # the count of a page that scrolls


def test_the_pcs_stay_in_view_over_a_long_list(game, open_screen):
    game.play(*(f"add Guide-{name} ally hp 9" for name in "abcdefghijklmnop"), "add Zoe pc hp 9", "add 8 Dog ally hp 5")
    screen = open_screen(size=SMALL)
    assert "Zoe" in screen.type("G").splitlines()[2]
    assert "Dog × 7" in screen.text
    assert "ally" not in screen.row("Dog × 7")


def test_what_is_true_of_everyone_is_said_once(game, open_screen):
    game.play(*PARTY, "tag all soaked")
    screen = open_screen(size=SMALL)
    assert "all: soaked" in screen.row("Characters")
    assert "soaked" not in screen.row("14/14")


def test_a_fight_shows_its_own_dangers_and_keeps_its_panes(game, open_screen):
    game.play(*PARTY, "hunger Ana", "wait 2d", "add 9 Rat hp 3 dex 3", "fight surprised Bruno")
    screen = open_screen(size=SMALL)
    assert "Coming up" not in screen.text
    assert "dies" not in screen.text
    assert "initiative ÷ 2" in screen.row("Bruno  ")
    text = screen.type(":fall all 3⏎")
    assert all(title in text for title in ("Initiative", "· PC", "Dice log"))


def test_a_creature_that_never_had_sanity_is_not_called_insane(game, open_screen):
    game.play("add Ghoul hp 9 san 0", "add Clerk hp 9 san 3", "drain Clerk 3 san")
    screen = open_screen(size=SMALL)
    assert ("insane" in screen.row("Ghoul "), "insane" in screen.row("Clerk ")) == (False, True)


def test_a_loss_names_its_condition_and_a_sleeper_wakes(game):
    game.play(*PARTY, "tag Ana constricted", "tag Bruno asleep")
    game.language = "es"
    game.reopen()
    assert "por «constricción»" in game.play("siguiente")
    woken = game.send("cesar Bruno durmiendo")["events"][0]
    assert (woken["key"], woken["text"]) == (
        "tag.over",
        "Bruno se despierta [T6]",
    )
