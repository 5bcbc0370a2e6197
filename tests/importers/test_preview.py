import pytest

from tests.support.screen import Screen

CHAPTER = """\
## Mire Toad
STR 2D6 (7) CON 3D6 (10) SIZ 1D6 (4) HP 7
Tongue 40%, 1D3

## Bog Owl
STR 3 CON 5 SIZ 3
HP 40

## Statistics
STR 20 CON 18 SIZ 22 HP 20

## Bog Hag
STR 40 DEX 60 INT 70 HP 9
"""


@pytest.fixture
def screen(game, saves):
    game.play("add Luz hp 9", "add Rat hp 2")
    opened = Screen(game.session, saves, size=(80, 24))
    yield opened
    opened.state.session.close()


def arrivals(screen):
    return {sheet.name: sheet for sheet in list(screen.state.world.characters.values())[2:]}


def test_taken_names_are_shown_and_only_asked_about(screen):
    shown = screen.paste("Name,HP\nLuz,17\nRat,2\n")
    assert "Import 2 characters?" in shown and "17 HP" in shown
    assert shown.count("already here") == 2 and "You will be asked" in shown
    assert screen.sheet("Luz").hp == 9


def test_it_opens_at_the_first_doubt_with_its_line(screen):
    shown = screen.paste(CHAPTER)
    assert "40 hit points, where CON and SIZ give about 4. Line 7: “HP 40”" in shown
    assert "2 to check · 1 left out" in shown
    assert "Press 5" in screen.type("⇥")
    assert screen.type("⇥").count("Line 10: these stats have no name") == 2


def test_a_doubt_is_corrected_where_it_is(screen):
    screen.paste(CHAPTER)
    assert "Line 7: “HP 40”" in screen.type("e")
    assert "lots" in screen.type("lots⏎") and len(screen.state.modes) == 2
    assert "1 to check" in screen.type("4⏎")
    screen.type("⇥5⏎")
    found = arrivals(screen)
    assert (found["Bog Owl"].max_hp, found["Bog Hag"].stats["dex"], found["Mire Toad"].stats["str"]) == (4, 60, 7)
    assert not screen.state.session.asking
    screen.type("u")
    assert not arrivals(screen)


@pytest.mark.parametrize(
    ("keys", "names"),
    [
        ("/bog⏎⏎", ["Bog Owl", "Bog Hag"]),
        ("/toad⏎ /<ctrl+u>hag⏎ ⏎", ["Mire Toad", "Bog Hag"]),
        ("a ⏎", ["Mire Toad", "Bog Hag"]),
    ],
)
def test_some_are_picked(screen, keys, names):
    screen.paste(CHAPTER)
    screen.type(keys)
    assert list(arrivals(screen)) == names


def test_nothing_is_imported_while_nothing_is_shown(screen):
    screen.paste(CHAPTER)
    assert "No name has those words" in screen.type("/zz⏎⏎ eb5⇥")
    assert "Import 3 characters?" in screen.type("/⎋")


@pytest.mark.parametrize("keys", ["/toad⏎b", "by⏎"])
def test_dice_stay_dice_in_the_bestiary(screen, game, config, keys):
    screen.paste(CHAPTER)
    screen.type(keys)
    assert not arrivals(screen)
    assert 'str = "2D6"' in (config / "bestiary" / "mire-toad.toml").read_text(encoding="utf-8")
    game.play('add 8 "Mire Toad"')
    toads = arrivals(screen).values()
    assert len({toad.stats["str"] for toad in toads}) > 1
    assert all(toad.hp == (toad.stats["con"] + toad.stats["siz"] + 1) // 2 for toad in toads)


def test_a_sheet_that_cannot_be_replaced_need_not_stop_the_others(screen):
    screen.paste("Luz\nEndurance 9\n\nGil\nEndurance 8\n")
    assert "Import 1 character?" in screen.type("↓ ")
    screen.type("⏎")
    assert list(arrivals(screen)) == ["Gil"]


@pytest.mark.parametrize(
    ("keys", "pcs"), [("", []), ("p", ["Eva"]), ("pp", []), ("ap", ["Eva", "Gil"]), ("p5", ["Eva"])]
)
def test_one_key_makes_players_of_those_who_would_be_npcs(screen, keys, pcs):
    shown = screen.paste("Eva\nCON 60 SIZ 60 DEX 50 HP 12\n\nGil\nHP 9\n")
    assert "12 HP · NPC" in shown and "Press p" in shown
    screen.type(f"{keys}⏎")
    assert {name: sheet.pc for name, sheet in arrivals(screen).items()} == {x: x in pcs for x in ("Eva", "Gil")}


def test_it_says_what_comes_from_the_library(screen):
    assert "takes from the library's revolver-38: range 15" in screen.paste("Eva\nHP 9\n.38 Revolver 60%, 1D10")
