"""Sizes, odd names, themes and keys. `Screen` itself checks that every line is exactly as wide as the terminal."""

import pytest
from hypothesis import given, strategies as st

from asalto.session.demo import demo
from asalto.text.translator import LANGUAGES
from asalto.ui import themes
from asalto.ui.toolkit.lines import cells
from tests.support.game import PARTY, scratch_game
from tests.support.screen import Screen, demo_app, until_idle

THEMES = ("dark", "light", "contrast", "candlelight")
ODD_NAMES = ("[/]", "Orc [Boss]", "Íñigo", "竜王", "[red]x", "Wolfeschlegelsteinhausenbergerdorff the Elder", "🐺 Wolf")


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


@pytest.mark.parametrize(
    ("size", "language", "theme"), [((80, 24), "es", "light"), ((120, 40), "en", "dark")], ids=["small", "large"]
)
def test_snapshot(snap_compare, saves, size, language, theme):
    assert snap_compare(demo_app(saves, language, theme), terminal_size=size, run_before=until_idle)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_essentials_fit_in_80_by_24(saves, language):
    session = demo(language)
    text = Screen(session, saves, language, (80, 24)).text
    session.close()
    essentials = {
        "en": (
            "Round 2 · Bruno",
            "burning · breath 4",
            "stunned 1",
            "dying → R3",
            "% dead in 5 rounds · help by round 5",
            "? help",
        ),
        "es": ("Ronda 2 · Bruno", "aturdimiento 1", "% de muerte en 5 rondas", "? ayuda", "espacio siguiente"),
    }
    assert [each for each in essentials[language] if each not in text] == []


def test_odd_names_stay_text_and_keep_the_columns_straight(game, open_screen):
    game.play(*(f'add "{name}" hp 9 dex 9' for name in (*ODD_NAMES, "Red\x1b[31m\u202e")), "fight")
    screen = open_screen()
    assert all(name[:12] in screen.text for name in (*ODD_NAMES, "Red[31m"))
    assert "\x1b" not in screen.text
    assert len({cells(row.partition("▇")[0]) for row in screen.text.split("\n") if "▇" in row}) == 1


KEYS = st.sampled_from([*" dhsextci!oafwur:jkgG.m/?pbAICTL⏎⏎⎋⎋⇥⌫↑↓17竜[", "<pageup>", "<end>", "<left>", "bu⏎", "9⏎"])
SIZES = st.tuples(st.integers(1, 220), st.integers(1, 60))


@given(st.lists(st.tuples(st.lists(KEYS, max_size=6), SIZES), min_size=4, max_size=12))
def test_any_keys_at_any_size_fill_the_screen_exactly(bursts):
    with scratch_game() as game:
        game.play(*PARTY, *(f'add "{name}" pc hp 9 dex 9' for name in ODD_NAMES), "fight", "dice players")
        screen = Screen(game.session, game.folder.parent)
        for keys, screen.size in bursts:
            assert len(screen.type("".join(keys)).split("\n")) == screen.size[1]
        screen.state.session.close()


def test_a_theme_is_tried_on_and_kept_only_if_chosen(screen, open_screen, config):
    write(config / "themes" / "moss.toml", 'background = "#001100"\ntext = "white"\naccent = "lime"\n')
    screen.type("Tmoss")
    assert screen.view.palette[""].bgcolor.name == "#001100"
    screen.type("⎋")
    assert screen.state.looks.theme.id == "dark"
    screen.type("Tmoss⏎")
    assert open_screen().state.looks.theme.id == "moss"


@pytest.mark.parametrize(
    ("file", "text", "named"),
    [
        ("themes/dark.toml", 'background = "blurple"\ntext = "white"\naccent = "red"', "background"),
        ("themes/dark.toml", 'background = "black"\ntext = "white"', "accent"),
        ("themes/dark.toml", "background = ", "line 1"),
        ("keys.toml", 'damage = "ctrl+i"', "damage"),
        ("keys.toml", 'damgae = "z"', "damage"),
        ("keys.toml", 'heal = "z"\nstun = "z"', "stun"),
    ],
)
def test_a_bad_theme_or_key_is_reported_and_the_screen_still_works(game, open_screen, config, file, text, named):
    write(config / file, text + "\n")
    game.play(*PARTY)
    screen = open_screen(size=(200, 40))
    assert file.rpartition("/")[2] in screen.row("✗")
    assert named in screen.row("✗")
    screen.type("d1⏎")
    assert screen.sheet("Ana").hp == 11


def test_keys_are_remapped_and_shown_as_they_are(game, open_screen, config):
    write(config / "keys.toml", 'daño = ["-", "F5"]\nsiguiente = "intro"\nficha = "v"')
    game.play(*PARTY)
    screen = open_screen()
    assert "- damage" in screen.text
    assert "enter next" in screen.text
    screen.type("-1⏎")
    screen.view.press("f5")
    screen.type("2⏎d")
    assert (screen.sheet("Ana").hp, screen.state.modes) == (9, [])


def test_without_colour_emphasis_is_still_there(open_screen, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    palette = open_screen().view.palette
    styles = [palette[role] for role in ("", "muted", "border", "danger", "selected", "alert", "fresh")]
    assert not any(style.color or style.bgcolor or style.dim for style in styles)
    assert all(style.bold or style.reverse for style in styles[3:])


def luminance(colour):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", THEMES)
def test_every_shipped_colour_is_readable(theme):
    """By WCAG's contrast ratio, on the selected row too."""
    colours = dict(themes.chosen(theme).colours)
    del colours["border"]
    for ground in [colours.pop("background"), colours.pop("selection")]:
        for name, colour in colours.items():
            dark, light = sorted([luminance(colour), luminance(ground)])
            assert (light + 0.05) / (dark + 0.05) >= 4.5, name
