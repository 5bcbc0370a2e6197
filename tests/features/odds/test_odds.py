"""Exact odds against icepool or plain counting, written from the rulebook and not from our code."""

from fractions import Fraction

import pytest
from icepool import Die, d

from asalto.engine.checkpoint import unwatched
from asalto.features.odds import rules as forecast
from asalto.language.situation import Request
from asalto.session.demo import demo
from asalto.text.translator import Translator
from tests.support.game import Game

ANA = "add Ana pc hp {hp} str 11 con 12 dex 12 siz 12 int 12 pow 10 cha 11 edu 12"


def odds(game, span=""):
    found = game.send(f"odds Ana {span}")["odds"]
    assert found["dead"] + found["dying"] + found["unconscious"] <= 1 + 1e-12
    return found


def assert_exactly(found, fates):
    """`fates` is a die of the four outcomes, whose chances sum to one."""
    assert found["exact"]
    for fate in ("dead", "dying", "unconscious"):
        assert found[fate] == pytest.approx(float(fates.probability(fate)), abs=1e-9), fate


def draining(hp, rounds, loss):
    """`loss(round, hp, state)` is a die of (points, state). At 0, death comes two rounds later."""

    def step(round):
        def one(hp, dying_for, state):
            if hp == 0:
                return 0, dying_for + 1, state
            return loss(round, hp, state).map(lambda points, state: (max(0, hp - points), 0, state))

        return one

    now = Die([(hp, 0, 0)])
    for round in range(1, rounds + 1):
        now = now.map(step(round), star=True)
    return now.map(
        lambda hp, dying_for, _: (
            ("dead" if dying_for >= 2 else "dying") if hp == 0 else "unconscious" if hp < 3 else "well"
        )
    )


def percent(chance, yes, no):
    return Die([yes, no], times=[chance, 100 - chance])


@pytest.mark.parametrize(("hp", "sudden", "rounds"), [(12, False, 10), (12, True, 4), (30, True, 10), (5, True, 1)])
def test_asphyxia(game, hp, sudden, rounds):
    game.play(ANA.format(hp=hp), "asphyxia Ana" + " sudden" * sudden)
    breath = 0 if sudden else 6
    fates = draining(hp, rounds, lambda round, *_: (d(6) * (round > breath)).map(lambda points: (points, 0)))
    assert_exactly(odds(game, f"{rounds}r"), fates)


def test_drowning(game):
    game.play(ANA.format(hp=14), "dice typed", "drowning Ana failed", "fail", "3")

    def loss(round, hp, afloat):
        sinks = d(6).map(lambda points: (points, 0))
        if afloat:
            return Die([(0, 1)])
        return sinks if hp < 3 else percent(12 * max(1, 5 - round), (0, 1), sinks)

    assert_exactly(odds(game, "8r"), draining(11, 8, loss))


def test_poison_with_an_onset(game):
    game.play(ANA.format(hp=10), "dice typed", "poison Ana 15 onset 1m damage 2d6", "fail")
    hurts = lambda round, *_: ((2 @ d(6)) * (round == 5)).map(lambda points: (points, 0))  # noqa: E731
    for rounds in (4, 5, 7):
        assert_exactly(odds(game, f"{rounds}r"), draining(10, rounds, hurts))


def test_disease(game):
    """Symptoms on day 1; then every 2 days POT 14 beats CON 12 six times in ten, or the disease ends."""
    game.play(ANA.format(hp=9), "dice typed", "disease Ana 14 onset 1d every 2d damage 1d4", "fail")
    now = (9 - d(4)).map(lambda hp: (hp, True))
    for _ in (3, 5, 7, 9):
        now = now.map(
            lambda hp, ill: (
                percent(60, (hp - d(4)).map(lambda left: (left, True)), (hp, False)) if ill and hp > 0 else (hp, ill)
            )
        )
    assert_exactly(odds(game, "10d"), now.map(lambda hp, _: "dead" if hp <= 0 else "unconscious" if hp < 3 else "well"))


@pytest.mark.parametrize(("bleed", "span", "losses"), [("once", "10m", 1), ("1m", "3m", 3)])
def test_endurance_bleeding(game, bleed, span, losses):
    game.play("add Ana pc endurance 10 will 3", f"rule bleed {bleed}", "hit Ana 16")
    fates = (-6 - losses @ d(6)).map(lambda left: "dead" if left < -10 else "well")
    assert_exactly(odds(game, span), fates)


def preview(game, line):
    context = game.session.context(Request(line))
    command = context.grammar.parse(context, line)
    return [Translator("en").message(each) for each in command.verb.preview(context, command)]


def wound_chances(game, line):
    context = game.session.context(Request(line))
    command = context.grammar.parse(context, line)
    (blow,) = command.verb.preview.blows(context, command)
    assert blow.exact
    assert sum(blow.chances.values()) == pytest.approx(1)
    return blow


def assert_wounds(blow, damage, hp):
    damage = damage.clip(0)
    assert (blow.lowest, blow.highest) == (damage.min_outcome(), damage.max_outcome())
    mortal = damage.probability(">=", hp)
    assert blow.chances["mortal"] == pytest.approx(float(mortal), abs=1e-9)
    assert blow.chances["major"] == pytest.approx(float(damage.probability(">", Fraction(hp, 2)) - mortal), abs=1e-9)


def test_a_fall(game):
    game.play(ANA.format(hp=12))
    assert_wounds(wound_chances(game, "fall Ana 10"), percent(60, 3 @ d(6) - d(6), 3 @ d(6)), 12)


def test_a_blast(game):
    game.play(ANA.format(hp=12), "set Ana armour 2")
    assert_wounds(wound_chances(game, "blast grenade Ana 7"), 3 @ d(6) - 2, 12)


def test_an_attack(game):
    """At 50%: 3 criticals, 7 specials and 40 plain successes, against no defence."""
    game.play(ANA.format(hp=12), "add Thug hp 12 str 12 siz 12", "weapon Thug spear 50% 1d8 impales")
    assert_wounds(wound_chances(game, "attack Thug Ana"), Die([16, d(8) * 2, d(8), 0], times=[3, 7, 40, 50]), 12)


def test_the_hint_gives_the_range_and_the_chances(game):
    game.play(ANA.format(hp=12), "add Gil pc endurance 10 will 2")
    assert preview(game, "hit Ana,Gil 2d6") == ["Ana 2–12: major 56% · mortal 3%", "Gil 2–12: to 0 or less 17%"]
    assert preview(game, "poison Ana 14 onset 1h over 1d") == ["Ana 0–14: major 0% · mortal 60%"]


def test_a_simulation_falls_within_its_margin(game, monkeypatch):
    game.play(ANA.format(hp=14), "burning Ana", "set Ana npc", "asphyxia Ana")
    for span in ("3r", "5r", "7r"):
        exact = odds(game, span)
        with monkeypatch.context() as patch:
            patch.setattr(forecast, "EXACT_ROUNDS", 0)
            simulated = odds(game, span)
        assert exact["exact"]
        assert not simulated["exact"]
        assert 0 < simulated["margin"] < 0.1
        assert all(abs(simulated[fate] - exact[fate]) <= simulated["margin"] for fate in forecast.FATES)


@pytest.mark.parametrize("turns_in", [None, 0, 1, 2])
def test_a_certain_fate_is_where_waiting_leaves_them(game, turns_in):
    game.play(ANA.format(hp=9), "add Fast hp 9 dex 18", "add Slow hp 9 dex 3")
    game.play(*([] if turns_in is None else ["fight", *["next"] * turns_in]), "tag Ana cut damage 2")
    for rounds in range(1, 9):
        found = odds(game, f"{rounds}r")
        conditions = game.send(f"wait {rounds}r through")["state"]["characters"]["Ana"]["conditions"]
        game.play("undo")
        fate = next((each for each in forecast.FATES if each in conditions), None)
        assert [each for each in forecast.FATES if found[each]] == [fate] * bool(fate)


def test_the_demo_s_first_odds_are_within_two_points():
    session = demo("en")
    assert 0 < session.submit("odds").report["odds"]["margin"] <= 0.02
    session.close()


def test_odds_change_nothing(game, saves):
    setup = (ANA.format(hp=12), "fire Ana room")
    game.play(*setup)
    before = (game.folder / "campaign.json").read_bytes()
    odds(game)
    assert (game.folder / "campaign.json").read_bytes() == before
    with Game(saves / "twin") as twin:
        assert game.play("roll 20d100") == twin.play(*setup, "roll 20d100")
    assert "Undone: fire Ana room" in game.play("undo", "undo")


def test_it_says_what_was_assumed_and_how_long_help_can_wait(game):
    game.play("add Ana pc hp 12 dex 10", "fight", "fire Ana torch protected")
    said = game.play("odds Ana 12r")
    assert "Ana has POW 10" in said
    assert "spent protection does not catch fire" in said
    assert "100% ┤" in said
    game.play("stop Ana fire", "hit Ana 20")
    assert "Help is sure to be in time if it comes by round 2" in game.play("odds Ana")


def test_the_dead_and_too_long_a_time_get_a_clear_answer(game):
    game.play(ANA.format(hp=12))
    assert "at most 1 year" in game.refused("odds Ana 2y")
    game.play("kill Ana")
    assert game.play("odds Ana") == "Ana is already dead"
    assert odds(game)["dead"] == 1


def test_a_check_shows_its_chance(game):
    game.play(ANA.format(hp=12), "add Gil pc endurance 10 will 0 athletics 2", "dice typed")
    assert "48 or under (48%)" in game.send("check Ana con x4")["question"]["text"]
    game.play("cancel")
    assert "6 or over (72%)" in game.send("check Gil athletics")["question"]["text"]


def test_the_last_safe_moment_counts_on_the_least_regeneration(game):
    game.play("add Troll hp 60 relentless regenerates 1d6", "set Troll hp 59", "fire Troll bonfire", "burning Troll")
    sampled = forecast.odds(game.world, game.sheet("Troll").id, 40, unwatched)
    assert sampled.margin
    assert sampled.safe_until == 8 * game.world.round_length  # 8 a turn less 1 kills on the ninth
