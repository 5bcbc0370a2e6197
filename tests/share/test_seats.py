"""Sharing from the GM's screen: the link, the seats and the players' answers."""

import subprocess
import sys
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed

from asalto.ui import late_keys
from tests.share.table import Table, fetch, until
from tests.support.game import asalto


def asked(table, phone, line):
    table.type(f":{line}⏎")
    table.until(lambda: phone.own["question"])
    return phone.own["question"]


def checks(table):
    return [line for line in table.game.log() if "checks" in line or "tests" in line]


def test_nothing_of_the_server_is_loaded_until_it_is_wanted():
    code = "import sys, asalto.ui.controls; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"aiohttp", "segno", "ifaddr"}.isdisjoint(loaded)


def test_a_script_cannot_share(game):
    assert "only on the screen" in game.refused("share")


def test_the_top_line_counts_the_phones(table):
    assert "sharing: 0 phones" in table.row("sharing")
    table.phone(), table.phone()
    table.until(lambda: "sharing: 2 phones" in table.text)
    table.phones.pop().socket.close()
    table.until(lambda: "sharing: 1 phone " in table.text)


def test_the_page_follows_the_game_in_each_phones_language(table):
    english, spanish = table.phone(), table.phone(language="es")
    table.type(":fight Ana,Ghoul⏎:hit Ana 2⏎:stores water 8⏎")
    table.until(lambda: english.table["stock"] and spanish.table["stock"])
    assert (english.table["turn"], spanish.table["turn"]) == ("Round 1 · Ana", "Ronda 1 · Ana")
    assert [(row["name"], row["health"]) for row in english.table["rows"][:2]] == [("Ana", [10, 12]), ("Ghoul", None)]
    assert "agua" in spanish.table["stock"]
    table.type("uu")
    table.until(lambda: english.table["rows"][0]["health"] == [12, 12])


@pytest.mark.parametrize("keys", [":share off⏎", "D"])
def test_it_closes_when_told_and_with_the_campaign(table, keys):
    link, phone = table.link, table.phone()
    assert "sharing" not in table.type(keys)
    with pytest.raises(ConnectionRefusedError):
        fetch(link)
    with pytest.raises(ConnectionClosed):
        until(lambda: False, phone.listen)
    table.state.leaving.close()


def test_the_link_and_the_seats_outlast_a_restart(game, saves):
    with Table(game, saves) as table:
        link, token = table.link, table.phone("Ana").token
        table.type(":rename Ana Anna⏎")
    game.reopen()
    with Table(game, saves) as table:
        assert (table.link, table.phone(token=token).own["sheet"]["name"]) == (link, "Anna")


def test_a_new_link_leaves_the_old_one_and_its_seats_useless(table):
    old, token = table.link, table.phone("Ana").token
    table.phones.pop().socket.close()
    table.type(":share new⏎⎋:share off⏎S⎋")
    assert fetch(table.link, "/" + old.split("/")[3] + "/")[0] == 404
    assert table.phone(token=token).own["sheet"] is None


def test_the_secret_is_in_no_export_and_no_log(table, tmp_path):
    secret = table.link.split("/")[3]
    table.phone("Ana")
    for name in ("all.json", "journal.md", "cast.csv"):
        assert asalto("export", "test", tmp_path / name).returncode == 0
    holders = [path.name for path in tmp_path.rglob("*") if path.is_file() and secret.encode() in path.read_bytes()]
    assert holders == ["share.json"]


def test_a_request_waits_for_the_gm_and_takes_no_key(table):
    phone = table.phone()
    table.type("d3")
    phone.say("claim", name="Ana")
    table.until(lambda: "+ allows Ana" in table.text and phone.own["waiting"])
    table.type(" Bruno⏎")
    assert (table.sheet("Bruno").hp, phone.own["sheet"]) == (11, None)
    table.type("+")
    table.until(lambda: phone.own["sheet"])
    assert "knife 48% 1D4+2 (impales)" in phone.own["sheet"]["weapons"]
    assert ["DEX", "16"] in phone.own["sheet"]["stats"]


def test_only_a_pc_in_sight_can_be_asked_for(table):
    table.type(":fight⏎⎋:hide Bruno⏎")
    phone = table.phone()
    for name in ("Ghoul", "Bruno", "Nobody", "Carla"):
        phone.say("claim", name=name)
    table.until(lambda: phone.own["waiting"])
    assert [seat.name for seat in table.state.sharing.seating.requests.values()] == ["Carla"]


def test_a_seat_passes_to_a_new_phone_and_can_be_taken_away(table):
    old, new = table.phone("Ana"), table.phone("Ana")
    table.until(lambda: not old.own["sheet"])
    assert "another phone" in old.own["notice"]
    table.type("Sx⎋")
    table.until(lambda: not new.own["sheet"])


def test_a_request_goes_with_its_phone(table):
    player, stray = table.phone("Ana"), table.phone()
    table.until(lambda: stray.table["taken"] == ["Ana"])
    stray.say("claim", name="Ana")
    table.until(lambda: "+ allows Ana (taken)" in table.text)
    table.phones.pop().socket.close()
    table.until(lambda: "1 phone" in table.text)
    assert "No phone is asking" in table.type("+")
    assert list(table.state.sharing.seating.seats) == [player.token]


def test_a_phone_that_was_away_is_told_that_it_lost_its_seat(table):
    token = table.phone("Ana").token
    table.phones.pop().socket.close()
    table.phone("Ana")
    back = table.phone(token=token)
    table.until(lambda: "another phone" in (back.own["notice"] or ""))


def test_the_top_line_has_the_whole_of_a_long_name(table):
    table.type(':rename Ana "Ana María de la Concepción"⏎')
    assert table.phone("Ana María de la Concepción").own["seated"]


def test_a_hidden_pc_keeps_the_seat(table):
    phone = table.phone("Ana")
    table.type(":hide Ana⏎")
    table.until(lambda: not phone.own["sheet"])
    assert phone.own["seated"] and "Ana" not in phone.received[-1]
    table.type(":reveal Ana⏎")
    table.until(lambda: phone.own["sheet"])


def test_a_seat_does_not_pass_to_whoever_has_its_id_after_an_undo(table):
    table.type(":add Dora pc hp 9⏎")
    phone = table.phone("Dora")
    table.type("u:add Eli pc hp 9⏎")
    table.until(lambda: phone.table["rows"][-1]["name"] == "Eli")
    assert phone.own["sheet"] is None


def test_a_phone_is_told_when_its_turn_is_next_and_now(table):
    phone = table.phone("Bruno")
    for keys, turn in ((":fight Ana,Bruno,Carla⏎", "next"), (" ", "now"), (" ", None)):
        table.type(keys)
        table.until(lambda turn=turn: phone.own["turn"] == turn)


def test_a_roll_goes_to_its_player_alone_and_the_log_says_so(table):
    ana, bruno = table.phone("Ana"), table.phone("Bruno")
    question = asked(table, ana, "check Ana con")
    assert "60 or under (60%)" in question["text"]
    bruno.answer("1", question["ticket"])
    table.until(lambda: bruno.own["notice"])
    assert bruno.own["question"] is None
    ana.answer("101")
    table.until(lambda: "101" in (ana.own["notice"] or ""))
    ana.answer("45")
    table.until(lambda: not ana.own["question"])
    assert checks(table) == ["Ana checks CON×5 (60%): success · 1D100 = 45 (from the player) [P0]"]
    assert bruno.table["log"][0][1] == "Ana checks CON×5 (60%): success"


def test_a_tap_rolls_and_an_offer_of_will_is_theirs(table):
    gil = table.phone("Gil")
    asked(table, gil, "check Gil athletics difficulty 4")
    gil.answer("auto")
    table.until(lambda: not gil.own["question"])
    assert "(from the player)" in checks(table)[0]
    asked(table, gil, "check Gil athletics difficulty 9")
    gil.answer("2 3")
    table.until(lambda: gil.own["question"] and not gil.own["question"]["total"])
    gil.answer("yes")
    table.until(lambda: not gil.own["question"])
    assert [line for line in table.game.log() if "Yes, says Gil's player" in line]
    assert table.sheet("Gil").counters["will"] < 9


def test_a_phone_is_told_what_was_rolled_for_it_and_what_came_of_it(table):
    ana, bruno = table.phone("Ana"), table.phone("Bruno")
    asked(table, ana, "check Ana,Bruno con")
    ana.answer("auto")
    table.until(lambda: ana.own["outcome"] and bruno.own["question"])
    assert bruno.own["outcome"] is None
    bruno.answer("50")
    table.until(lambda: checks(table) and bruno.own["outcome"])
    said, rolled = checks(table)[0].split(" · 1D100 = ")
    assert (ana.own["outcome"]["rolled"], ana.own["outcome"]["lines"]) == (f"Your 1D100: {rolled.split()[0]}", [said])


def test_an_offer_says_which_roll_it_is_for(table):
    gil = table.phone("Gil")
    asked(table, gil, "check Gil athletics difficulty 9")
    gil.answer("2 3")
    table.until(lambda: gil.own["question"]["about"])
    assert "Athletics" in gil.own["question"]["about"] and gil.own["outcome"]["rolled"] == "Your 2D6: 2 + 3 = 5"


@pytest.mark.parametrize("text", ["yes", "1 2 3", "4+"])
def test_an_error_advises_nothing_that_a_phone_cannot_say(table, text):
    ana = table.phone("Ana")
    asked(table, ana, "check Ana con")
    ana.answer(text)
    table.until(lambda: ana.own["notice"])
    assert ana.own["notice"] == f"“{text}” cannot be the answer to this. Try again."


@pytest.mark.parametrize(("first", "told"), [("the GM", "Too late"), ("the phone", "already answered")])
def test_a_second_answer_never_lands_on_the_next_question(table, first, told):
    ana = table.phone("Ana")
    ticket = asked(table, ana, "attack Ana Ghoul knife")["ticket"]
    table.type("40⏎") if first == "the GM" else ana.answer("40", ticket)
    ana.answer("3", ticket)
    table.until(lambda: told in (ana.own["notice"] or ""))
    assert "damage" in ana.own["question"]["text"]
    assert table.sheet("Ghoul").hp == 7431


@pytest.mark.parametrize(
    ("keys", "rolled"), [("5⏎", "= 95 (typed)"), *((key, "= 20 (from the player)") for key in "⌫⎋")]
)
def test_an_answer_waits_while_the_gm_is_typing_one(table, keys, rolled):
    ana = table.phone("Ana")
    asked(table, ana, "check Ana con")
    table.type("9")
    ana.answer("20")
    table.until(lambda: ana.own["question"]["sent"] and "Ana has answered" in table.text)
    assert "› 9" in table.text
    table.type(keys)
    table.until(lambda: not ana.own["question"])
    assert [rolled in line for line in checks(table)] == [True]


@pytest.mark.parametrize("text", ["cancel", "undo", "auto all", "pass", "=5", "show Ghoul", "kill Ghoul", "5\n"])
def test_nothing_else_can_be_done_from_a_phone(table, text):
    ana = table.phone("Ana")
    asked(table, ana, "check Ana con")
    asking = table.state.session.asking
    ana.answer(text)
    with pytest.raises(ConnectionClosed):
        table.until(lambda: False)
    assert table.state.session.asking is asking


def test_pasted_commands_go_on_after_a_phones_answer(table):
    ana = table.phone("Ana")
    table.paste("check Ana con\nhit Bruno 2\n")
    table.until(lambda: ana.own["question"])
    ana.answer("20")
    table.until(lambda: table.sheet("Bruno").hp == 12)


def test_with_other_dice_a_phone_is_asked_nothing(table):
    ana = table.phone("Ana")
    table.type(":dice typed⏎:check Ana con⏎")
    ana.answer("5", 1)
    table.until(lambda: ana.own["notice"])
    assert ana.own["question"] is None and table.state.session.asking


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=100.0)
    monkeypatch.setattr(late_keys, "monotonic", lambda: clock.now)
    return clock


def overtake(table, line):
    """Ana's phone answers the line's first question."""
    ana = table.phone("Ana")
    ticket = asked(table, ana, line)["ticket"]
    ana.answer("20")
    table.until(lambda: (ana.own["question"] or {}).get("ticket") != ticket)


@pytest.mark.parametrize("line", ["check Ana,Bruno con", "check Ana con"])
@pytest.mark.parametrize("keys", ["58⏎", "y⏎", "f⏎", "50 8⏎", "⏎", "⇥", "⎋", "=58⌫7⏎", "undo⏎"])
def test_keys_for_a_question_that_has_just_gone_are_dropped(table, clock, line, keys):
    table.type(":fight Ana,Bruno⏎")
    overtake(table, line)
    session = table.state.session
    before = session.world, session.asking, table.game.log()
    clock.now += 0.15
    for key in keys:
        assert "your keys were dropped" in table.type(key)
        clock.now += 1
    assert (session.world, session.asking, table.game.log(), table.state.modes) == (*before, [])
    assert not table.state.is_typing_an_answer


def test_keys_count_again_once_there_was_time_to_see_the_next_question(table, clock):
    overtake(table, "check Ana,Bruno,Carla con")
    clock.now += 1
    table.type("58⏎59⏎")
    assert [line.split(" = ")[1][:2] for line in checks(table)] == ["20", "58", "59"]


def test_a_key_that_starts_no_answer_is_never_held_up(table, clock):
    overtake(table, "check Ana con")
    table.type(":hit Bruno 2⏎")
    assert table.sheet("Bruno").hp == 12


def test_escape_on_a_half_typed_answer_keeps_the_rolls_already_sent(table, clock):
    overtake(table, "check Ana,Bruno con")
    clock.now += 1
    table.type("9⎋58⏎")
    assert [line.split(" = ")[1][:2] for line in checks(table)] == ["20", "58"]


def test_a_second_escape_does_not_cancel_the_answer_that_the_first_let_in(table, clock):
    ana = table.phone("Ana")
    asked(table, ana, "check Ana,Bruno con")
    table.type("9")
    ana.answer("20")
    table.until(lambda: "Ana has answered" in table.text)
    table.type("⎋⎋")
    assert table.state.session.asking.question.who == "Bruno"


@pytest.mark.parametrize("typing", ["", "9"])
def test_a_double_tap_is_one_answer_and_is_not_late(table, typing):
    ana = table.phone("Ana")
    ticket = asked(table, ana, "check Ana con")["ticket"]
    table.type(typing)
    ana.answer("auto", ticket), ana.answer("auto", ticket)
    ana.say("hello", token=ana.token, language="es")
    table.until(lambda: ana.table["heading"] == "Personajes" and (checks(table) or ana.own["question"]["sent"]))
    table.type("⌫" * len(typing))
    table.until(lambda: not ana.own["question"])
    assert (len(checks(table)), ana.own["notice"] or None) == (1, None)
    assert not [frame for frame in ana.received if "Too late" in frame or "tarde" in frame]


def test_the_page_is_headed_by_the_chapter_and_never_by_the_campaign(table):
    phone = table.phone()
    assert phone.table["title"] is None
    table.type(":chapter The Tomb⏎")
    table.until(lambda: phone.table["title"] == "The Tomb")
