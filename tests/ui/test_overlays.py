"""Help, sheets, search, imports and campaigns."""

from pathlib import Path

import pytest

from asalto.core.game import GAME_WORDS
from asalto.session import logbook
from asalto.session.vocabulary import GRAMMAR
from asalto.storage import history
from asalto.text.translator import LANGUAGES
from tests.support.game import PARTY, Game

SAMPLES = Path(__file__).parents[1] / "importers/samples"


@pytest.mark.parametrize("language", LANGUAGES)
def test_help_has_every_command(game, open_screen, language):
    game.play(*(f"add Sheet{n} {id} hp 9" for n, id in enumerate(GAME_WORDS)))
    screen = open_screen(language=language)
    pages = screen.type("?⏎") + "".join(screen.type("<pagedown>") for _ in range(14))
    assert [id for id, verb in GRAMMAR.verbs.items() if f"│  {verb.keyword.shown(language)}" not in pages] == []


def test_the_palette_finds_a_command_by_what_it_does(screen):
    screen.type("pexplosion⏎")
    assert ": blast " in screen.text


def test_the_rules_open_at_the_selected_status_or_log_line(screen):
    screen.type("ebu⏎:fall carla 4⏎:thirst bruno⏎")
    assert "H7 Fire" in screen.type("b").split("\n")[2]
    assert "H11" in screen.type("⎋⇥⇥b").split("\n")[2]


def test_a_sheet_is_added_and_edited_by_form(screen):
    screen.type("AEva⇥ ⇥⇥9↓⇥⇥8⏎")
    assert (screen.sheet("Eva").pc, screen.sheet("Eva").hp) == (True, 9)
    screen.type("g⏎<shift+tab>owes [b]money[/b]<shift+tab>a limp↑↑↑; club 30% 1d6↑climb 40⏎")
    ana = screen.sheet("Ana")
    assert (ana.note, len(ana.injuries), ana.weapons[-1].name) == ("owes [b]money[/b]", 1, "club")
    assert ana.stats["climb"] == 40
    screen.type("u")
    assert not screen.sheet("Ana").note


def test_a_bad_field_keeps_the_form_open_and_saves_nothing(screen):
    world = screen.state.world
    screen.type("⏎⇥⇥⇥lots⇥⇥⏎")
    assert "lots" in screen.row("✗")
    assert screen.state.world is world
    screen.type("3⏎")
    assert screen.sheet("Ana").hp == 3


def test_saving_a_form_untouched_changes_no_sheet(game, open_screen):
    game.play(*PARTY, "hit Ana 7", "injury Ana", "note Ana a; b", "hunger Ana", "wait 4d through", "hit Gil 3")
    screen, before = open_screen(), game.world.characters
    screen.type("⏎⏎G⏎⏎")
    assert not screen.state.modes
    assert game.world.characters == before


def test_search_goes_through_the_whole_campaign(game, open_screen, monkeypatch):
    monkeypatch.setattr(history, "PAGE_BYTES", 1_000)
    game.play("add Íñigo hp 900 dex 9", "hit inigo 77", *["hit inigo 1"] * 150)
    screen = open_screen()
    assert "1 found" in screen.type("/INIGO takes 77 900")
    assert "Íñigo is added" in screen.type("⏎")
    assert "100+ found" in screen.type("⎋<ctrl+u>minor")
    assert "151 found" in screen.type("<end>")
    assert "1 resultado" in screen.type("⎋L/sufre 77 900")


def test_search_leaves_out_what_was_undone(screen):
    assert "0 found" in screen.type("d7⏎u/major")


def test_an_import_is_previewed_and_is_one_step(open_screen):
    screen = open_screen()
    assert "Import 3 characters?" in screen.type(f"I{SAMPLES / 'party.csv'}⏎")
    assert not screen.state.world.characters
    screen.type("⏎")
    assert len(screen.state.world.characters) == 3
    screen.type("u")
    assert not screen.state.world.characters


def test_pasted_stat_blocks_are_offered_as_an_import(screen):
    assert "Import 1 character?" in screen.paste("Ghoul\r\nSTR 16 CON 13 DEX 13\r\nHP 13\r\n")
    assert "Ghoul" not in screen.type("⎋")


def test_campaigns_are_copied_created_and_switched(screen, saves):
    assert "Round 1" in screen.type("Ccopy⏎Second⏎d3⏎")
    assert "Which game" in screen.type("Cnew⏎Third⏎")
    screen.type("Ctest⏎")
    assert screen.sheet("Ana").hp == 12
    with Game(saves / "Second") as copy:
        assert copy.sheet("Ana").hp == 9


@pytest.mark.parametrize("name", ["../outside", "TEST", ""])
def test_a_new_campaign_s_name_must_be_free_and_stay_in_the_folder(screen, saves, name):
    assert "✗" in screen.type(f"Cnew⏎{name}⏎")
    assert [path.name for path in saves.iterdir()] == ["test"]
    assert not (saves.parent / "outside").exists()


def test_a_campaign_that_is_open_elsewhere_is_not_switched_to(screen, saves):
    with Game(saves / "other"):
        screen.type("Cother⏎")
        assert "other" in screen.row("✗")
    assert "Round 1 · Bruno" in screen.type(" ")


def test_a_damaged_campaign_is_offered_its_good_copy(screen, saves):
    with Game(saves / "other") as other:
        other.play("add Zoe hp 5")
    (saves / "other" / "campaign.json").write_text("")
    assert "damaged" in screen.type("Cother⏎")
    assert "Zoe" in screen.type("yes⏎")


def test_typing_in_the_rules_finds_a_rule_and_runs_no_key(screen):
    screen.type("bfalls")
    assert "selected" in screen.roles("H3 Falls")
    assert screen.type("⎋").split("\n")[-2].startswith(" space")


def test_help_is_searched_and_the_palette_knows_related_words(screen):
    assert "An explosion" in screen.type("?/explosion")
    assert "asphyxia" in screen.type("⎋psmoke")


def test_a_preview_imports_once_on_enter_and_not_while_it_is_searched(open_screen):
    screen, block = open_screen(), "Ghoul\nSTR 16 CON 13\nHP 13\n"
    screen.paste(block)
    screen.type("/str⏎⏎⎋")
    assert not screen.state.world.characters
    screen.paste(block)
    screen.type("y⏎")
    assert (len(screen.state.world.characters), screen.state.modes) == (1, [])


def test_the_odds_plot_has_axes_a_colour_for_each_fate_and_the_moment_when_help_is_too_late(screen):
    screen.type("d3⏎:asphyxia ana sudden⏎o")
    assert all(each in screen.text for each in ("100% ┤", " 25% ┤", "██ dead", "██ dying", "██ unconscious"))
    assert len({screen.roles(f"██ {fate}")[0] for fate in ("dead", "dying", "unconscious")}) == 3
    last_safe = int(screen.text.partition("comes by round ")[2].split()[0])
    assert screen.row("too late").index("▲") == screen.row(" R1 ").index(f"R{last_safe + 1}")


def test_odds_over_days_say_on_which_day_death_comes(game, open_screen):
    game.play(*PARTY, "thirst Ana")
    screen = open_screen()
    said = screen.type(":odds ana 30d⏎").partition("dead 100% (on ")[2].partition(")")[0]
    game.play("wait 30d through")
    death = next(event for event in logbook.events(game.session.campaign) if event.key == "died")
    assert said == screen.state.looks.translate.near_day(death.time)
