"""What scenarios cannot say of journeys: the forecast's promises, hints, Spanish, and the GM's own lights."""

import subprocess
import sys
from datetime import date

import msgspec
import pytest
from hypothesis import assume, given, strategies as st

from asalto import paths
from asalto.core.validation import check_world
from asalto.engine import Refusal
from asalto.engine.codec import NOTHING
from asalto.engine.durations import DAY
from asalto.features.journeys.forecast import TROUBLES
from asalto.language.situation import Request
from asalto.text.dates import read_date
from asalto.text.translator import LANGUAGES, Translator
from tests.support import random_play
from tests.support.game import PARTY, Game, scratch_game
from tests.support.random_play import attempt

FOUR = [f"add {name} pc hp 12 con 12" for name in ("Ana", "Bruno", "Carla", "Dario")]
DESERT = (*FOUR, "date 1926-03-14", "rule climate desert", "stores water 24", "ration pcs full")
_LEAD_UP = "wait {time} through; thirst {who} x3; hunger {a}; drink {a}; cold {a}; rest {a}; rule privation at-once"
expeditions = st.lists(random_play.lines(random_play.JOURNEYS, _LEAD_UP), min_size=3, max_size=10)


def set_out(game, lines):
    game.play(*PARTY, "add Hob endurance 8", "stores water 9 food 14 torch 4", "ration Ana,Gil,Hob full")
    for line in lines:
        attempt(game, line)
    return game.send("forecast")


@given(expeditions)
def test_the_forecast_says_what_waiting_then_does(lines):
    with scratch_game() as game:
        forecast = set_out(game, lines)["forecast"]["characters"]
        coming = [(who, trouble, times[trouble]) for who, times in forecast.items() for trouble in TROUBLES]
        sure = [(who, trouble, time) for who, trouble, time in coming if time and forecast[who]["exact"]]
        assume(sure)
        for who, trouble, time in sure:
            for seconds, has_it in ((time - 12, False), (time, True)):
                if seconds:
                    state = game.send(f"wait {seconds}s through")["state"]
                    game.play("undo")
                    assert (trouble in state["characters"][who]["conditions"]) == has_it


@given(expeditions)
def test_a_store_lasts_until_someone_first_goes_short(lines):
    with scratch_game() as game:
        lasts = set_out(game, lines)["state"]["lasts"]
        assume(any(lasts.values()))
        for store, seconds in lasts.items():
            now = game.world.now
            events = game.session.submit(f"wait {seconds + DAY}s through").events
            game.play("undo")
            if seconds and not any(event.key == "died" and event.time <= now + seconds for event in events):
                short = [event for event in events if event.key == "ration.short" and event.args["store"] == store]
                short += [event for event in events if event.key == "flow.short" and event.args["store"] == store]
                out = [event for event in events if event.key == "light.out" and event.args["light"].key == "plain"]
                assert min(event.time for event in (out if store == "torch" else short)) == now + seconds


@given(expeditions, st.integers(1, 900), st.sampled_from((7, 20, 33.3)), st.sampled_from((0, 500)))
def test_the_forecast_says_what_travelling_then_does(lines, distance, pace, plenty):
    with scratch_game() as game:
        set_out(game, lines)
        game.play(f"stores water +{plenty} food +{plenty}", f"route {distance} km to pole", f"pace {pace}")
        ahead, start = game.send("forecast")["forecast"], game.world.clock
        assume(ahead["arrives"] and all(each["exact"] for each in ahead["characters"].values()))
        game.play("travel through")
        assume(not game.session.asking)
        state = game.send("show")["state"]
        assert (state["clock"] - start, state["route"]) == (ahead["arrives"], None)
        for who, then in ahead["characters"].items():
            assert state["characters"][who]["hp"] == then["hp"]


def test_what_hangs_on_dice_is_marked(game):
    game.play(*DESERT, "burning Ana")
    reply = game.send("forecast")
    assert [reply["forecast"]["characters"][name]["exact"] for name in ("Ana", "Bruno")] == [False, True]
    assert "Ana: unconscious ≈" in game.play("forecast")


def test_so_is_what_hangs_on_a_missing_value(game):
    game.play("add Ana pc hp 12", "stores water 2", "ration Ana full")
    assert "Ana: dehydrated ≈" in game.play("forecast")


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ('"water":20.0', '"water":-1'),
        ('"every":3600', '"every":-1'),
        ('"lasts":7200', '"lasts":0'),
        ('"share":1', '"share":9'),
    ],
)
def test_a_save_edited_out_of_bounds_is_refused(game, good, bad):
    game.play(*DESERT, "remind every 1h look back", "light Ana candle", "ration Ana half")
    document = msgspec.json.encode(NOTHING.of_world(game.world).document).decode()
    assert NOTHING.read(msgspec.json.decode(document), check_world) == game.world
    with pytest.raises(ValueError, match="Expected"):
        NOTHING.read(msgspec.json.decode(document.replace(good, bad)), check_world)


def hint(game, line):
    context = game.session.context(Request(line, language=game.language))
    command = game.session.grammar.parse(context, line)
    told = command.verb.preview(context, command)
    return [Translator(game.language).message(each) for each in told]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("ration pcs half", ["water until 25 Mar, not 20 Mar", "first death 4 Apr (Ana), not 2 Apr"]),
        ("stores water +8", ["water until 22 Mar, not 20 Mar", "first death 4 Apr (Ana), not 2 Apr"]),
        ("stores water 9000 rope 2", ["water until Thu 12 May 1932, not 20 Mar", "rope 2", "nobody dies"]),
        ("stores water -2 every 1d", ["water until 18 Mar, not 20 Mar", "first death 31 Mar (Ana), not 2 Apr"]),
        ("cache 8 water", ["water until 18 Mar, not 20 Mar", "first death 31 Mar (Ana), not 2 Apr"]),
        ("route 90 km to well", ["To well · 90 km left, no pace", "Ana still dies 2 Apr"]),
        ("stores", []),
        ("wait 2d", ["until Tue 16 Mar 1926 08:00", "water 20 → 12"]),
    ],
)
def test_the_hint_says_what_a_line_would_change(game, line, told):
    game.play(*DESERT)
    before = game.world
    assert hint(game, line) == told
    assert game.world == before


def test_the_hint_says_where_a_wait_would_stop(game):
    game.play(*DESERT)
    assert hint(game, "wait 3w")[0].startswith("stops Sat 20 Mar 1926 08:00: There is not enough")
    assert "Ana 12 → 11" in hint(game, "wait 8d through")
    with pytest.raises(Refusal):
        hint(game, "stores water -99")


def test_the_recap_tells_those_on_one_ration_together(game):
    assert "Ana, Carla and Dario: full water\nBruno: half water" in game.play(*DESERT, "ration Bruno half", "recap")


def test_a_repeat_is_logged_every_time(game):
    game.play("remind every 1d wind the watch")
    assert game.play("wait 1y through").count("wind the watch") == 365


@pytest.mark.parametrize(("days", "rows"), [(3, 3), (365, 53)])
def test_routine_opens_into_rows_that_add_up(game, days, rows):
    game.play(*FOUR, "stores water 2000", "ration pcs full")
    (routine,) = [event for event in game.session.submit(f"wait {days}d").events if "details" in event.args]
    details = routine.args["details"]
    assert len(details) == rows
    assert sum(row.args["used"][0].args["amount"] for row in details) == 4 * days


def test_a_long_wait_can_be_abandoned(game):
    game.play(*DESERT)
    before, calls = game.world, iter(range(3))

    def checkpoint(done=None):
        if next(calls, None) is None:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        game.session.submit("wait 1y through", checkpoint=checkpoint)
    assert game.world == before


def test_in_spanish_the_day_comes_first(saves):
    with Game(saves / "es", "es") as game:
        assert "Es sábado 3 de abril de 1926, 08:00" in game.play("fecha 3/4/1926")
        assert "no existe" in game.refused("fecha 3/14/1926")


@given(st.dates(date.min, date.max), st.sampled_from(LANGUAGES))
def test_a_date_reads_back_as_it_is_shown(day, language):
    with scratch_game(language=language) as game:
        game.play(f"date {day.isoformat()}")
        translate, now = Translator(language), game.world.now
    for text in (translate.day(now), translate.long_day(now)):
        assert read_date(text, language, None, ahead=False) == day


def test_what_was_logged_keeps_its_day(game):
    game.play("wait 1d", "date 1926-03-14", "wait 1d", "date 1890-01-01", "wait 1d")
    waits = [line.partition("until ")[2][:-11] for line in game.log() if "until" in line]
    assert waits == ["Day 2", "Mon 15 Mar 1926", "Thu 2 Jan 1890"]


def test_a_light_of_the_gm_s_own_has_its_store(game):
    paths.hazards().mkdir(parents=True)
    (paths.hazards() / "mine.toml").write_text(
        '[luz.carbide]\nnombre = { en = "carbide lamp", es = "carburo" }\ndura = "5h"', encoding="utf-8"
    )
    game.play(FOUR[0], "stores carburo 2", "light Ana carbide lamp")
    assert "carbide lamp burns out" in game.play("wait 1d")
    assert (game.world.clock, game.world.stores) == (10 * 3600, {"carbide": 0})


@pytest.mark.parametrize(
    ("line", "loaded"), [("stores water 4", ""), ("date 1926-03-14", ""), ("date 14 March 1926", "dateutil")]
)
def test_libraries_load_only_when_they_are_needed(tmp_path, line, loaded):
    script = (
        "import sys, pathlib; from asalto.session.play import Session\n"
        "assert not Session(pathlib.Path(sys.argv[1])).submit(sys.argv[2]).error\n"
        "print(*sorted({'astral', 'dateutil'} & sys.modules.keys()))"
    )
    done = subprocess.run([sys.executable, "-c", script, tmp_path / "a", line], capture_output=True, check=True)
    assert done.stdout.decode().strip() == loaded
