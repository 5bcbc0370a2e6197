"""What reaches the players, in their view and in their journal."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given

from asalto.engine import Event
from asalto.exporters import export
from asalto.reports import players
from asalto.session import logbook
from asalto.text.translator import Translator
from tests.support.game import PARTY, Game, asalto
from tests.support.screen import Screen
from tests.support.twins import STEPS, twins

TRANSLATE = Translator("en")
CULTISTS = "add 3 Cultist hp 9 dex 9"


def view(game):
    return players.view(game.world, logbook.newest_first(game.session.campaign))


def heard(game):
    return [TRANSLATE.event(event) for event in players.events(logbook.events(game.session.campaign), game.world)]


def listed(game):
    return [row.name for row in view(game).rows]


def journal(game, file="journal.md", *, for_players=True):
    source = export.Exported("Title", game.world, lambda: logbook.events(game.session.campaign), bytes)
    return export.contents(Path(file), source, TRANSLATE, for_players=for_players).decode()


@given(STEPS)
def test_games_that_differ_only_in_secrets_look_the_same(steps):
    with twins(steps, view) as ((plain, plain_views), (secretive, secretive_views)):
        assert secretive_views == plain_views
        assert journal(secretive) == journal(plain)


@pytest.mark.parametrize(
    ("lines", "secret"),
    [
        (("add Vampire hp 9 dex 9", "hide Vampire", "rename Vampire Butler", "reveal Butler"), "Vampire"),
        (("tag Ana cursed damage 1 secret", "next", "next", "next", "next"), "condition"),
        (("tag Ana cursed secret", "tag Ana cursed 3"), "cursed"),
        (("tag Ana cursed str -20 secret", "next"), "helpless"),
        (("tag Ana cursed str -20 secret", "stop Ana cursed"), "helpless"),
        (("hit Ana 7", "end"), "`injury`"),
        (("check Ana int",), "INT"),
        (("add Spy hp 9 dex 9", "hide Spy", "remove Spy"), "Spy"),
    ],
)
def test_secrets_are_kept(game, lines, secret):
    game.play(*PARTY, "fight", *lines)
    assert "The fight begins" in heard(game)
    assert secret not in "\n".join(heard(game))


def test_an_event_of_no_declared_kind_is_the_gms(game):
    assert list(players.events([Event("undeclared"), Event("term.pc"), Event("fight.started")], game.world)) == [
        Event("fight.started")
    ]


def test_a_check_is_read_only_if_their_player_rolled_it(game):
    game.play(
        *PARTY, "dice typed", "check Ana int", "11", "dice players", "check Ana pow", "auto", "check Ana con", "50"
    )
    assert [line for line in heard(game) if "checks" in line] == ["Ana checks CON×5 (60%): success"]


def test_a_secret_penalty_counts_but_is_not_in_what_they_read(game):
    game.play(*PARTY, "dice players", "tag Ana hexed con -2 secret", "tag Ana tired con -1", "check Ana con", "50")
    assert heard(game)[-1] == "Ana checks CON×5 (55%): failure"
    assert "(45%): failure" in game.log()[-1]
    game.play("rule untrained 2", "tag Gil lame athletics -2 secret", "check Gil athletics", "12")
    assert (" against 8:" in heard(game)[-1], " against 10:" in game.log()[-1]) == (True, True)
    game.play("tag Gil dull awareness -1 secret", "fight Gil", "7")
    assert ("Gil has initiative 8" in heard(game), game.world.fight.seats[4].initiative) == (True, 7)


def test_a_penalty_that_they_know_of_is_in_the_chance(game):
    game.play(*PARTY, "dice players")
    game.play("hunger Ana", "wait 4d through", "check Ana firstaid", "50")
    assert heard(game)[-1] == game.log()[-1].partition(" · ")[0]
    assert "45%" not in heard(game)[-1]


def test_a_modifier_that_a_secret_has_changed_is_rolled_by_the_gm(game):
    game.play(*PARTY, "dice players", "tag Bruno mighty str +9 secret", "attack Bruno Carla", "20", "1")
    assert (game.session.asking, "1D6" in "".join(game.log()[-2:])) == (None, True)


def test_a_check_in_an_older_log_is_the_gms(game):
    game.play(*PARTY)
    old = Event("check", {"what": "Psychology", "chance": 40, "result": "failure", "who": "Ana"}, about=(1,))
    assert list(players.events([old], game.world)) == []


def test_an_npc_is_unheard_of_until_in_a_fight_or_revealed(game):
    game.play(PARTY[0], "add Thug hp 9 dex 9", "add Spy hp 9 dex 9", "hit Thug 1", "tag Spy drunk", "fight Ana,Thug")
    assert heard(game)[1:] == ["The fight begins", "Ana's turn"]
    game.play("end", "hit Thug 8", "hit Spy 1", "reveal Spy", "kill Spy", "remove Thug")
    assert heard(game)[4:] == ["Thug is hurt", "Thug is dying", "Spy dies"]


def test_one_blow_knocks_an_npc_out_once(game):
    game.play("add Thug hp 9 dex 9", "reveal Thug", "hit Thug 8")
    assert heard(game) == ["Thug is hurt", "Thug falls unconscious"]


def test_a_pc_stays_in_the_journal_after_leaving_or_turning_npc(game):
    game.play(*PARTY, "hit Ana 1", "hit Bruno 1", "remove Ana", "set Bruno npc")
    assert [line.split()[0] for line in heard(game) if "takes" in line] == ["Ana", "Bruno"]


@pytest.mark.parametrize(
    "lines",
    [
        (CULTISTS, "hide Cultist2", "fight"),
        (CULTISTS, "fight Cultist1,Cultist3"),
        (CULTISTS, "hide Cultist1", "rename Cultist1 Priest", "fight"),
        (CULTISTS, "remove Cultist1", "fight"),
    ],
)
def test_copies_are_numbered_without_gaps(game, lines):
    game.play(*lines, "kill Cultist3")
    assert listed(game) == ["Cultist 1", "Cultist 2"]
    assert heard(game)[-1] == "Cultist 2 dies"


def test_a_copy_keeps_its_number_when_others_come_and_go(game):
    game.play(PARTY[0], CULTISTS, "hide Cultist1", "fight", "tag Cultist3 marked", "reveal Cultist1", "remove Cultist2")
    assert [(row.name, bool(row.conditions)) for row in view(game).rows[1:]] == [
        ("Cultist 3", False),
        ("Cultist 2", True),
    ]


def test_copies_who_have_gone_keep_their_numbers_and_take_no_room(game):
    game.play(PARTY[0], CULTISTS, "fight", "kill Cultist3", "remove Cultist3", "remove Cultist1", "remove Cultist2")
    assert game.world.met == {}
    game.play("end", CULTISTS, "hide Cultist4", "fight")
    assert (listed(game), "Cultist 3 dies" in heard(game)) == (["Ana", "Cultist 4", "Cultist 5"], True)


def test_a_number_that_is_part_of_a_name_stays(game):
    game.play(*PARTY, 'add "Subject 3" hp 9 dex 1', 'add "Agent 47" hp 9 dex 1', "fight")
    assert listed(game)[-2:] == ["Subject 3", "Agent 47"]


def test_an_alias_is_the_only_name_while_it_is_set(game):
    game.play(PARTY[0], "add Vampire hp 30 dex 20", "fight", "attack Vampire Ana")
    game.play("set Vampire alias Butler")
    game.play("attack Ana Vampire")
    assert listed(game) == ["Butler", "Ana"]
    assert "Butler" in journal(game) and "Vampire" not in journal(game)
    game.play("remove Vampire")
    assert "Butler" in journal(game) and "Vampire" not in journal(game)
    game.play("undo")
    game.play("set Vampire alias none")
    assert "Butler" not in journal(game) and "Vampire" in journal(game)


def test_copies_under_an_alias_are_counted_apart(game):
    game.play("add 5 Cultist hp 9 dex 9", "fight")
    game.play("set Cultist2 alias Priest", "set Cultist3,Cultist4 alias Monk")
    assert listed(game) == ["Cultist 1", "Priest", "Monk 1", "Monk 2", "Cultist 5"]
    game.play("set Cultist3 alias none")
    assert listed(game) == ["Cultist 1", "Priest", "Cultist 3", "Monk 2", "Cultist 5"]


@pytest.mark.parametrize("lines", ["hide X", "set X alias Priest", "hide X; remove X", "remove X", "rename X Priest"])
@pytest.mark.parametrize("copy", ["Cultist1", "Cultist2"])
def test_what_becomes_of_one_copy_renames_no_other(game, copy, lines):
    game.play(PARTY[0], CULTISTS, "fight", "kill Cultist3", *lines.replace("X", copy).split("; "))
    assert ("Cultist 3 dies" in heard(game), listed(game)[-1]) == (True, "Cultist 3")


def test_a_copy_has_no_number_until_they_meet_its_twin(game):
    game.play(PARTY[0], CULTISTS, "fight Ana,Cultist2", "hit Cultist2 1")
    assert (listed(game), heard(game)[-1]) == (["Ana", "Cultist"], "Cultist is hurt")
    game.play("join Cultist1", "hide Cultist1")
    assert (listed(game), heard(game)[-1]) == (["Ana", "Cultist 1"], "Cultist 1 is hurt")


def test_a_lone_copy_has_no_number_once_it_is_removed_either(game):
    game.play(PARTY[0], CULTISTS, "fight Ana,Cultist1", "kill Cultist1", "remove Cultist1")
    assert "Cultist dies" in heard(game)


def test_a_copy_is_never_taken_for_a_namesake_without_a_number(game):
    game.play("add Ghoul hp 9 dex 9", "add 1 Ghoul hp 9 dex 9", "fight", 'kill "Ghoul"', 'remove "Ghoul"')
    assert (listed(game), "Ghoul dies" in heard(game)) == (["Ghoul 1"], True)


def test_a_disguise_takes_a_number_among_those_it_passes_for_and_none_of_its_own(game):
    game.play(CULTISTS, "add 2 Vampire hp 9 dex 1", "set Vampire1 alias Cultist", "fight")
    assert listed(game) == ["Cultist 1", "Cultist 2", "Cultist 3", "Cultist 4", "Vampire"]
    game.play("set Vampire1 alias none")
    assert listed(game)[-2:] == ["Vampire 2", "Vampire 1"]


def test_an_alias_given_in_hiding_counts_only_once_they_see_it(game):
    game.play(CULTISTS, "set Cultist1 alias Monk", "fight", "hide Cultist2", "set Cultist2 alias Monk")
    assert listed(game) == ["Monk", "Cultist 2"]
    game.play("reveal Cultist2")
    assert listed(game) == ["Monk 1", "Monk 2", "Cultist 2"]


@pytest.mark.parametrize("back", ["reveal Butler", "join Butler", "set Butler ally"])
def test_they_hear_no_more_of_an_npc_who_leaves_until_it_is_back(game, back):
    game.play(PARTY[0], "add Butler hp 30 dex 9", "fight", "hit Butler 5", "tag Butler prone", "leave Butler")
    game.reopen()
    game.play("heal Butler 2", 'tag Butler "in his coffin"')
    assert heard(game)[-3:] == ["Butler is hurt", "Butler: prone", "Butler leaves the fight"]
    game.play(back, "heal Butler 2")
    assert (heard(game)[-1], heard(game).count("Butler looks better")) == ("Butler looks better", 1)


def test_the_gm_sees_who_is_out_of_their_sight(game, saves):
    game.play("add Butler hp 30 dex 9", "fight", "leave Butler")
    screen = Screen(game.session, saves)
    assert "Out of the players' sight" in screen.text
    assert "Out of the players' sight" not in screen.type(":reveal Butler⏎")


def test_a_pc_an_ally_and_whoever_stays_to_the_end_are_still_heard_of(game):
    game.play(PARTY[0], "add Dog hp 9 dex 9 ally", "add Thug hp 9 dex 9", "fight", "leave Ana,Dog", "end")
    game.play("tag all wet")
    assert heard(game)[-3:] == ["Ana: wet", "Dog: wet", "Thug: wet"]


@pytest.mark.parametrize("line", ["leave Ana", "end"])
@pytest.mark.parametrize("condition", ["cover", "prone", "defending", "aiming", "cornered", "grappled"])
def test_a_fleeting_condition_ends_with_its_bearers_part_in_the_fight(game, condition, line):
    game.play(*PARTY[:4], "fight", f"tag Ana,Bruno {condition}", "tag Ana half-blind", line)
    assert [effect.name for effect in game.sheet("Ana").effects] == ["half-blind"]
    assert bool(game.sheet("Bruno").effects) == (line != "end")
    own_words = {"cover": "is no longer in cover", "prone": "gets up", "grappled": "is no longer held"}
    assert (f"Ana {own_words[condition]}" if condition in own_words else f"Ana: {condition} ends") in heard(game)


def test_someone_offstage_waits_to_be_brought_on(game):
    game.play(PARTY[0], "add Ghoul hp 9 dex 9", "reveal Ghoul")
    game.play("set Ghoul offstage")
    game.play("hit Ghoul 1", "fight")
    assert (listed(game), "Ghoul" in journal(game)) == (["Ana"], False)
    game.play("join Ghoul")
    assert (listed(game), game.sheet("Ghoul").offstage) == (["Ana", "Ghoul"], False)


def test_only_a_pcs_figures_are_shown(game):
    game.play(*PARTY[::5], "add Hob endurance 8 will 7 init 1", "add Witch hp 9 dex 9 san 20 mp 9", "fight")
    game.play("set Ana san 50", "weapon Ana,Witch pistol 1d8 ammo 2/6", "stores food 9", "ration Ana half")
    shown = {row.name: (row.health, [*map(TRANSLATE.message, row.figures)]) for row in view(game).rows}
    assert shown == {
        "Ana": ((12, 12), ["SAN 50", "pistol 2/6", "half food"]),
        "Gil": ((10, 10), ["Will 9/9"]),
        "Hob": (None, []),
        "Witch": (None, []),
    }


def test_a_wounded_npc_has_a_word_for_it_that_does_not_say_how_badly(game):
    game.play(PARTY[0], CULTISTS, "add Ogre hp 90 dex 1", "fight", "hit Ana,Cultist1,Cultist2,Ogre 3", "kill Cultist2")
    words = [[TRANSLATE.message(name) for name, _ in row.conditions] for row in view(game).rows]
    assert words == [[], ["hurt"], ["dead"], [], ["hurt"]]


def test_whose_turn_is_now_and_next(game):
    game.play(*PARTY[:5], "add Lurker hidden hp 9 dex 15", "fight")
    turns = []
    for _ in range(5):
        turns.append({row.turn: row.name for row in view(game).rows if row.turn})
        game.play("next")
    assert [(turn["now"][0], turn["next"][0]) for turn in turns] == [*map(tuple, ["AB", "AB", "BC", "CA", "AB"])]


@pytest.mark.parametrize("file", ["journal.md", "journal.html"])
def test_the_gms_edition_says_what_it_is_before_anything_else(game, file):
    game.play(*PARTY)
    assert "with every secret" in journal(game, file, for_players=False).partition("The party")[0]
    assert "secret" not in journal(game, file)


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("name", ["journal.md", "journal.html"])
def test_the_gms_edition_says_so_before_it_replaces_the_players(game, tmp_path, name, language):
    def warns(line):
        asked = game.send(line)["question"]["text"]
        game.play("yes")
        return "every secret" in asked

    file = tmp_path / name
    game.play(*PARTY, "hit Ana 1")
    game.session.language = language
    game.play(f'export players "{file}"')
    assert "every secret" in asalto("export", "test", file).stderr
    lines = (f'export {edition} "{file}"' for edition in ("players", "", "", "players"))
    assert [*map(warns, lines)] == [False, True, False, False]
    file.write_text(file.read_text("utf-8").replace("journal", "").replace("Diario", ""), "utf-8")  # as 0.2 titled it
    assert warns(f'export "{file}"')
    file.write_text("# My notes\n\n- **Bold** plans\n")
    assert not warns(f'export "{file}"')


def test_the_journal_goes_by_chapter_and_date_with_the_story_as_prose(game):
    game.play("chapter Arrival", "date 1926-03-14", "story 1. We *land*", "story secret So do they", "chapter Inland")
    game.play("story - Dust")
    assert [line for line in journal(game).splitlines() if line and "**" not in line] == [
        "# The players' journal",
        "- Arrival",
        "- Inland",
        "## Arrival",
        "### Sunday 14 March 1926",
        r"1\. We \*land\*",
        "## Inland",
        "### Sunday 14 March 1926",
        r"\- Dust",
    ]
    assert "So do they (secret)" in journal(game, for_players=False)


def test_a_format_1_campaign_still_has_its_npcs_in_the_view_and_the_journal(saves):
    shutil.copytree(Path(__file__).parents[1] / "storage/frozen/format-1/campaign", saves / "old")
    with Game(saves / "old") as game:
        fighting = [game.world.characters[id] for id in game.world.fight.seats]
        assert len([row for row in view(game).rows if row.fighting]) == sum(not sheet.hidden for sheet in fighting)
        npcs = [row.name for row in view(game).rows if not row.health]
        assert any(line.startswith(tuple(npcs)) for line in heard(game))
        assert [line for line in heard(game) if "?" in line or "checks" in line] == []


@pytest.mark.parametrize(("route", "told"), [("", "20 km covered"), ("open", "20 km covered · 70 km left")])
def test_they_see_how_far_they_have_come(game, route, told):
    game.play("add Ana pc hp 9 con 9", "stores rope 2", f"route 90 km {route} to lair", "pace 20", "travel 1d")
    assert Translator("en").message(players.view(game.world, []).stores) == f"Stores: rope 2 · {told}"
