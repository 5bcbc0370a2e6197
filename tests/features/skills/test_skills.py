"""What scenarios cannot say of skills: the GM's own, older saves, hints, keys, the log and the phones."""

import re

import icepool
import pytest
from msgspec.structs import replace

from asalto.engine import parse_dice
from asalto.engine.odds import sums
from asalto.language.situation import Request
from asalto.reports import players
from asalto.text.translator import Translator
from tests.support.game import asalto

FOUR = [
    f"add {name} pc hp 12 dex 12 pow 10 int 10 listen 60 spot hidden 50" for name in ("Ana", "Bruno", "Carla", "Eva")
]


def hint(game, line):
    context = game.session.context(Request(line))
    command = context.grammar.parse(context, line)
    return [*map(Translator("en").message, command.verb.preview(context, command))]


def write(config, name, text):
    (config / name).parent.mkdir(parents=True, exist_ok=True)
    (config / name).write_text(text, encoding="utf-8")


def test_the_gm_s_own_skills_and_tables_are_read_when_they_change(game, config):
    game.play("add Thug hp 9 dex 10", "dice typed")
    game.refused("check Thug juggling")
    write(config, "skills/mine.toml", '[juggling]\nname = { en = "Juggling", es = "Malabares" }\nbase = 7')
    write(config, "tables/mine.toml", '[loot]\nrows = ["nothing", "2D6 coins"]')
    assert game.send("check Thug malabares")["question"]["target"] == 7
    assert "loot: 9 coins" in game.play("cancel", "roll loot", "2", "9")


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("skills/mine.toml", '[juggling]\nfrom = "luck"', "juggling.from"),
        ("tables/mine.toml", '[loot]\ndice = "1d6"\nrows = ["nothing"]', "must go up to 6"),
        ("tables/mine.toml", '[loot]\nrows = [{ en = "1D6 coins", es = "2D6 monedas" }]', "the same dice"),
        ("tables/mine.toml", "[loot]\nrows = []", "loot"),
    ],
)
def test_a_mistake_in_one_is_reported(config, name, text, said):
    write(config, name, text)
    assert said in asalto("paths").stderr


def test_a_skill_that_an_earlier_release_kept_in_spanish_is_the_listed_one(game):
    game.play("add Ana pc hp 12", "dice typed")
    old = replace(game.sheet("Ana"), stats={"escuchar": 60})
    game.session.campaign.commit(replace(game.world, characters={old.id: old}), "older", [])
    assert game.send("check Ana listen")["question"]["target"] == 60
    game.play("30", "improve Ana", "99", "3", "set Ana listen +1")
    assert game.send("show")["state"]["characters"]["Ana"]["stats"] == {"armour": 0, "listen": 64}


def test_the_hint_gives_the_chance_of_an_opposed_roll_and_a_hold(game):
    game.play("add Ana pc hp 12 dex 16 drive 60", "add Thug hp 9 dex 10 drive 45")
    ana, thug = (
        icepool.d100.map(lambda roll, n=n: (roll <= n) + (roll <= round(n / 5)) + (roll <= round(n / 20)))
        for n in (60, 45)
    )
    wins = icepool.map(lambda one, other: one > 0 and one >= other, ana, thug).probability(True)
    assert hint(game, "oppose Ana drive Thug drive")[0] == f"Ana {round(100 * wins)}%"
    assert hint(game, "grapple Ana Thug") == ["Thug is held 32%"]
    assert "no defence will be rolled" in hint(game, "attack Ana Thug")[-1]
    assert "no defence" not in " ".join(hint(game, "attack Ana Thug dodge"))


@pytest.mark.parametrize(("text", "die"), [("4d6kh3", icepool.d6.highest(4, 3)), ("2d20kl1", icepool.d20.lowest(2))])
def test_the_odds_of_kept_dice(text, die):
    (group,) = parse_dice(text).groups
    assert sums(group, group.keep) == pytest.approx({total: float(die.probability(total)) for total in die})


@pytest.mark.parametrize(("dice", "shown"), [("players", True), ("typed", False)])
def test_a_phone_shows_a_tick_only_if_its_roll_was_no_secret(game, dice, shown):
    game.play(FOUR[0], f"dice {dice}", "check Ana listen", "30")
    assert "✓ Listen" in game.play("show Ana")
    figures = players.own_sheet(game.world, 1).figures
    assert ("✓ Listen" in map(Translator("en").message, figures)) == shown


def test_a_check_is_five_keys_and_the_party_s_is_one_entry(game, open_screen):
    game.play(*FOUR)
    screen = open_screen(size=(80, 24))
    assert "Ana checks Listen (60%)" in screen.type("clis⏎")
    assert re.search(r"Spot Hidden: \d of 4 pass", screen.type("Zsp⏎"))
    game.play("dice typed")
    text = screen.type("z0/1d4⏎90⏎2⏎10⏎95⏎1⏎20⏎")
    assert "SAN: 2 of 4 pass" in text
    assert re.findall("([✓✗]) (\\w+) ", text.partition("SAN: 2")[2]) == [
        ("✓", "Bruno"),
        ("✓", "Eva"),
        ("✗", "Ana"),
        ("✗", "Carla"),
    ]


def test_only_a_campaign_begun_on_the_screen_asks_for_defences(game, open_screen):
    open_screen().type("aAna pc hp 9⏎")
    assert game.world.settings == {"defences": "ask"}
    game.play("undo", "add Ana pc hp 9")
    assert game.world.settings == {}
