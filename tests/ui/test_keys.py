"""Playing by keyboard and mouse."""

import pytest

from asalto.core.condition import conditions
from asalto.ui.keymap import ACTIONS
from tests.support.game import PARTY


def command_line(screen):
    return screen.text.split("\n")[-2]


def hint(screen):
    return screen.text.split("\n")[-1]


def test_an_empty_campaign_says_what_to_press_and_offers_the_demo(game, open_screen):
    screen = open_screen(size=(80, 24))
    assert "Which game" in screen.text
    assert "D  try the demo" in screen.type("1")
    assert all(status in screen.type("D") for status in ("burning", "breath", "stunned", "major wound", "dying"))
    assert not game.world.characters


def test_space_undo_and_redo(screen):
    assert [screen.type(key).split("  ")[0] for key in "  ur"] == [
        f" Round 1 · {name}" for name in ("Bruno, next Carla", "Carla", "Bruno, next Carla", "Carla")
    ]


def test_a_key_is_aimed_at_the_selected_row_unless_rows_are_marked(screen):
    screen.type("jd2⏎")
    screen.type("gmjmd1⏎")
    assert [screen.sheet(name).hp for name in ("Ana", "Bruno", "Carla")] == [11, 12, 10]
    assert "2 marked" in screen.text
    assert "marked" not in screen.type("⎋")


def test_a_refused_line_stays_to_be_corrected(screen):
    screen.type("d7 brunp⏎")
    assert "Bruno" in screen.row("✗")
    assert ": hit 7 brunp" in command_line(screen)
    assert screen.sheet("Bruno").hp == 14
    screen.type("⌫o⏎")
    assert screen.sheet("Bruno").hp == 7


def test_an_ambiguous_name_is_never_chosen(screen):
    screen.type("aCarlos hp 9 dex 9⏎d1 car⏎")
    assert "Carla or Carlos" in screen.row("✗")
    assert (screen.sheet("Carla").hp, screen.sheet("Carlos").hp) == (11, 9)


def test_completion_of_a_verb_a_name_a_preset_and_an_option(screen):
    screen.type(":pois⇥br⇥add⇥ons⇥")
    assert ": poison Bruno adder onset" in command_line(screen)
    assert "DURATION" in hint(screen)


def test_the_line_previews_its_targets_and_its_damage(screen):
    screen.type("d2d6 ana,br")
    assert "(2) Ana · Bruno" in command_line(screen)
    assert "2–12" in hint(screen)
    assert "major" in hint(screen)
    assert screen.sheet("Ana").hp == 12


def test_history_outlasts_the_program(game, screen, open_screen):
    screen.type(":hit bruno 2⏎:note ana owes⏎")
    game.reopen()
    again = open_screen()
    again.type(":hi↑⏎")
    assert again.sheet("Bruno").hp == 10


def test_line_editing(screen):
    screen.type(":bruno 9 oops<ctrl+w>⌫⌫3<ctrl+a>hit ⏎")
    assert screen.sheet("Bruno").hp == 11


def test_hazards_are_offered_and_effects_ended_by_a_few_letters(screen):
    assert "Clothes on fire" in screen.type("e")
    screen.type("bu⏎ethi⏎")
    assert conditions(screen.sheet("Ana")) == {"burning", "thirsty"}
    screen.type("xbu⏎")
    assert conditions(screen.sheet("Ana")) == {"thirsty"}


def test_a_question_shows_its_chance_refuses_an_impossible_die_and_can_be_cancelled(screen):
    screen.type(":dice typed⏎t br knife⏎")
    assert "48%" in command_line(screen)
    screen.type("101⏎")
    assert "101" in screen.row("✗")
    assert "Ana hits Bruno" in screen.type("<ctrl+u>30⏎")
    screen.type("⎋")
    assert screen.sheet("Bruno").hp == 14
    screen.type("t br knife⏎30⏎4⏎")
    assert screen.sheet("Bruno").hp == 8


def test_what_the_last_key_caused_stands_out(screen):
    screen.type("d1 br⏎d2 ca⏎")
    assert "▌" in screen.row("Carla takes 2")
    assert "▌" not in screen.row("Bruno takes 1")


def test_a_dying_pc_is_unmissable_with_the_key_that_helps(screen):
    screen.type(":dice typed⏎d14 br⏎")
    assert "Bruno dies unless aided" in screen.text.split("\n")[1]
    assert "alert" in screen.roles("Bruno dies unless aided")
    assert "▲" not in screen.type("!⏎1⏎")
    assert "stable" in conditions(screen.sheet("Bruno"))


def test_danger_brings_odds(screen):
    screen.type("d2⏎d3⏎:asphyxia ana sudden⏎")
    assert "help by round" in screen.text
    world = screen.state.world
    assert "Exact" in screen.type("o")
    assert screen.state.world is world


def test_outside_a_fight_the_list_shows_survival_in_days(game, open_screen):
    game.play(*PARTY, "hunger Bruno", "thirst Ana", "hit Carla 3", "rest Carla", "wait 30h")
    screen = open_screen(size=(80, 24))
    assert "thirsty for 30 h" in screen.row("Ana")
    assert "hungry for 30 h" in screen.row("Bruno")
    assert "resting" in screen.row("Carla")


def test_the_mouse(screen):
    screen.click("Carla ▇")
    screen.click("d damage")
    screen.type("4⏎")
    assert screen.sheet("Carla").hp == 7
    assert "Round 1 · Bruno" in screen.click("space next")
    assert "Carla · PC" in screen.click("Carla ▇", "down")


def test_the_log_scrolls_back(screen):
    screen.type("ur" + " " * 120)
    assert "Ana is added" not in screen.text
    assert "Ana is added" in screen.type("⇥⇥g")
    assert "Ana is added" not in screen.type("⎋")


def test_old_log_lines_change_language_and_the_choice_is_remembered(game, screen, open_screen):
    screen.type("d7⏎")
    assert "Ana sufre 7 de daño (12 → 5): herida grave" in screen.type("L")
    assert "Ronda 1" in open_screen(language=None).text


@pytest.mark.parametrize("cast", [(), (*PARTY, "fight Ana,Bruno")], ids=["empty", "fight"])
@pytest.mark.parametrize("id", ACTIONS)
def test_every_key_works_and_can_be_backed_out_of(game, open_screen, id, cast):
    for line in cast:
        game.play(line)
    screen = open_screen(size=(80, 24))
    screen.view.press(ACTIONS[id].keys.split()[0])
    screen.settle()
    screen.type("⎋")
    assert not screen.state.modes
    assert screen.state.finished == (id == "quit")


def test_a_roll_that_nobody_asked_for_does_nothing(screen):
    assert "no question is open" in screen.type("4⏎")
    assert not screen.type("x⎋").count("Max HP")


def test_a_crowded_row_wraps_or_else_drops_counts(game, open_screen):
    game.play(*PARTY, "thirst Bruno", "hunger Bruno", "disease Bruno 21 onset 9d", "heat Bruno", "wait 49h through")
    screen = open_screen(size=(80, 24))
    assert "hungry for 2 d 1 h" in screen.text
    screen.type("".join(f"aRat{letter} hp 1⏎" for letter in "abcdefghi") + "g")
    assert "thirsty · hungry · infected" in screen.row("Bruno ▇")


def test_the_list_follows_a_change_of_initiative_and_its_undoing(screen):
    def names():
        return [screen.state.world.characters[id].name for id in screen.state.fighting]

    screen.type("d1⏎:set carla dex 20⏎")
    assert names() == ["Carla", "Ana", "Bruno"]
    screen.type("u")
    assert names() == ["Ana", "Bruno", "Carla"]


def test_several_steps_are_undone_and_redone_by_one_line(screen):
    screen.type("d1⏎d2⏎d3⏎:undo 2⏎")
    assert screen.sheet("Ana").hp == 11
    assert "nothing to redo" in screen.type(":redo 3⏎")
    assert screen.sheet("Ana").hp == 6
    assert "at most 100" in screen.type("⎋:undo 101⏎")
    assert screen.sheet("Ana").hp == 6


def test_search_save_and_quit_may_be_typed(screen):
    assert "1 found" in screen.type("d1⏎:search ana minor⏎")
    assert "already saved" in screen.type("⎋:save⏎")
    before = screen.state.world
    screen.type(":quit⏎")
    assert (screen.state.finished, screen.state.world) == (True, before)


def test_a_name_alone_shows_the_sheet(screen):
    assert "Bruno: PC · 14/14 HP" in screen.type(":bruno⏎")
