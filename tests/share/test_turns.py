"""Players ask from their phones for what their characters do, and the GM plays it."""

import pytest

from asalto.language.tokens import quote
from asalto.session.vocabulary import GRAMMAR
from asalto.ui import late_keys, requests
from tests.share.table import Table, catch_up

ATTACK = ("Attack", "Ghoul", "knife")


@pytest.fixture
def ana(table):
    """On her turn."""
    phone = table.phone("Ana")
    gm(table, "dice auto", "rule aid-heals 1d3")
    gm(table, "weapon Ana revolver 50% 1d8 ammo 2/6", "give Ana rope", "fight Ana,Bruno,Ghoul")
    return phone


def gm(table, *lines):
    for line in lines:
        assert not table.state.submit(line).error, line
    caught_up(table)


def caught_up(table):
    table.attend()
    for phone in table.phones:
        catch_up(table.state.sharing, phone)


def ask(table, phone, *taps):
    caught_up(table)
    phone.say("ask", **phone.asking(*taps))
    table.until(lambda: (phone.own["request"] or {}).get("waiting"))


def told(table, phone, words):
    table.until(lambda: words in (phone.own["request"] or {}).get("text", ""))


def played(table):
    return [step.line for page in table.game.session.campaign.log_pages(backwards=False) for step in page]


def test_a_player_is_offered_what_they_can_do_now(table, ana):
    bruno, onlooker = table.phone("Bruno"), table.phone()
    gm(table, "hit Bruno 2", "send Carla to docks", "add Dog ally hp 5", "add Rat hp 1", "kill Rat")
    assert ana.offers == {
        "Attack": [["Ghoul"], ["knife", "cuchillo", "revolver", "unarmed"]],
        "Reload": [["revolver"]],
        "First aid": [["Bruno"]],
        "Roll a skill": [["First Aid", "STR", "CON", "DEX", "SIZ", "INT", "POW", "CHA", "EDU"]],
        "Hand over": [["rope", "knife", "cuchillo", "revolver"], ["Bruno", "Ghoul", "Dog", "Gil"]],
        "End my turn": [],
    }
    assert (list(bruno.offers), onlooker.offers) == (["Roll a skill"], {})
    gm(table, "rule aid-heals off", "hit Bruno 12", "add Orc plain hp 9", "hit Orc 1")
    assert ana.offers["First aid"] == [["Bruno"]]
    gm(table, "end", "kill Bruno")
    assert (sorted(ana.offers), bruno.offers) == (["Hand over", "Reload", "Roll a skill"], {})


@pytest.mark.parametrize(
    ("taps", "english", "spanish"),
    [
        (ATTACK, "attack Ana Ghoul knife", "atacar Ana Ghoul knife"),
        (("Attack", "Ghoul", "unarmed"), "attack Ana Ghoul unarmed", "atacar Ana Ghoul desarmado"),
        (("Roll a skill", "STR"), "check Ana STR", "chequeo Ana FUE"),
        (("Reload", "revolver"), "reload Ana revolver", "recargar Ana revolver"),
        (("First aid", "Ana"), "aid Ana by Ana", "auxiliar Ana por Ana"),
        (("Hand over", "rope", "Bruno"), "give Bruno rope from Ana", "dar Bruno rope de Ana"),
        (("End my turn",), "next", "siguiente"),
    ],
)
def test_it_reaches_the_gm_as_a_command_and_one_key_plays_it(table, ana, taps, english, spanish):
    gm(table, "hit Ana 2")
    for line in (english, spanish):
        before = table.game.world
        ask(table, ana, *taps)
        assert f"Ana: {line} " in table.text and table.game.world is before
        table.type("+")
        assert played(table)[-1] == line
        table.until(lambda: not ana.own["request"])
        table.type("uL")


def test_each_offer_fills_slots_of_its_verb():
    for verb in (verb for verb in GRAMMAR.verbs.values() if verb.offer):
        assert {*verb.offer.picks, verb.offer.actor} <= {"", *(slot.name for slot in verb.slots)}


@pytest.mark.parametrize("name", ['Joe "Two Guns"', "Smith, Jr.", "dodge", "all", "by", "a", "knife", "«Él»", "x; end"])
def test_an_odd_name_arrives_as_that_very_name(table, ana, name):
    said = quote(name, always=True)
    gm(table, f"rename Ghoul {said}", f"hit {said} 1")
    for taps in (("Attack", name, "knife"), ("First aid", name), ("Hand over", "rope", name)):
        ask(table, ana, *taps)
        table.type("+")
        assert not table.state.notice
        table.until(lambda: not ana.own["request"])
    assert table.sheet(name).things == {"rope": 1}


@pytest.mark.parametrize("name", ['6" gun', "gun, old", "unarmed", "Bruno", "burst", "at 20"])
def test_so_does_a_weapons(table, ana, name):
    gm(table, f"weapon Ana {quote(name, always=True)} 50% 1d4 ammo 3")
    for taps in (("Attack", "Ghoul", name), ("Reload", name), ("Hand over", name, "Bruno")):
        ask(table, ana, *taps)
        table.type("+")
        assert not table.state.notice
        table.until(lambda: not ana.own["request"])
    assert [(each.name, each.ammo) for each in table.sheet("Bruno").weapons] == [(name, 3)]


def test_a_weapon_goes_and_not_a_thing_that_starts_alike(table, ana):
    gm(table, 'give Ana "knife sheath"')
    ask(table, ana, "Hand over", "knife", "Bruno")
    table.type("+")
    assert (table.sheet("Bruno").things, table.sheet("Bruno").weapons[-1].name) == ({}, "knife")


def test_a_plain_sheet_is_offered_no_attack(table):
    gm(table, "add Vera pc plain hp 9 init 30")
    vera = table.phone("Vera")
    gm(table, "fight Vera,Ghoul")
    assert "End my turn" in vera.offers
    assert "Attack" not in vera.offers


def test_a_player_pushes_a_roll_that_they_know_has_failed(table):
    gm(table, "add Vera pc coc7 con 50 siz 50 listen 40", "dice typed")
    vera = table.phone("Vera")
    gm(table, "check Vera listen", "80")
    assert "Push the roll" not in vera.offers
    gm(table, "dice players", "check Vera listen bonus")
    assert "2 tens dice" in vera.own["question"]["text"]
    gm(table, "80")
    ask(table, vera, "Push the roll")
    table.type("+30⏎")
    assert played(table)[-1] == "push Vera"


def test_the_gm_amends_it_or_leaves_it_waiting(table, ana):
    ask(table, ana, "Attack", "Ghoul", "revolver")
    assert "Ana: attack" in table.type("*⎋")
    assert "Ana: attack" in table.type("*<ctrl+u>hit Bruno 1⏎")
    assert "Ana: attack" not in table.type("*at 5m -10⏎")
    assert played(table)[-1] == "attack Ana Ghoul revolver at 5m -10"
    table.until(lambda: ana.own["outcome"])
    assert "Ghoul" in " ".join(ana.own["outcome"]["lines"])


def test_a_refusal_is_told_until_the_phone_puts_it_away(table, ana):
    ask(table, ana, *ATTACK)
    assert "Ana: attack" not in table.type("-")
    told(table, ana, "turned this down: Attack · Ghoul · knife")
    ana.say("withdraw")
    table.until(lambda: not ana.own["request"])
    for key, why in (("+", "No phone"), ("-", "No phone"), ("*", "No player")):
        assert why in table.type(key)


def test_the_same_key_refuses_a_seat(table):
    (phone := table.phone()).say("claim", name="Ana")
    table.until(lambda: "allows Ana" in table.text)
    table.type("-")
    table.until(lambda: "without a character" in (phone.own["notice"] or ""))


def test_the_gms_typing_is_not_disturbed(table, ana):
    table.type(":hit Bru")
    ask(table, ana, *ATTACK)
    assert "Ana: attack" in table.type("no 1+1⏎")
    assert played(table)[-1] == "hit Bruno 1+1"


def test_a_request_is_no_answer_to_an_open_question(table, ana):
    gm(table, "dice typed")
    ask(table, ana, *ATTACK)
    assert "waits until the open question" in table.type(":check Bruno con⏎+")
    table.type("50⏎+")
    assert table.game.session.asking.pending.request.line == "attack Ana Ghoul knife"
    ana.say("withdraw")
    table.until(lambda: "already playing" in (ana.own["notice"] or ""))
    table.type("⎋")
    told(table, ana, "turned this down")


@pytest.mark.parametrize("line", ["kill Ghoul", "hide Ghoul", "next", "next round", "end", "undo", "kill Ana"])
def test_a_stale_request_is_dropped_and_a_stale_tap_refused(table, ana, line):
    late = ana.asking(*ATTACK)
    ask(table, ana, *ATTACK)
    assert "Ana: attack" not in table.type(f":{line}⏎")
    told(table, ana, "moved on")
    ana.say("ask", **late)
    table.until(lambda: "Choose again" in (ana.own["notice"] or ""))
    assert "No phone" in table.type("+")


def test_a_turn_is_not_ended_twice(table, ana):
    ask(table, ana, "End my turn")
    table.type(" +")
    assert table.game.world.active.name == "Bruno"
    table.until(lambda: not ana.own["request"])


def test_a_request_follows_a_change_of_name_and_goes_with_the_seat(table, ana):
    ask(table, ana, *ATTACK)
    assert "attack Ana Ghast knife" in table.type(":rename Ghoul Ghast⏎")
    assert "Ghast knife" not in table.type("Sx⎋")


def test_only_what_was_offered_to_that_seat_is_taken(table, ana):
    bruno, onlooker, attack = table.phone("Bruno"), table.phone(), ana.asking(*ATTACK)
    onlooker.say("ask", **attack)
    wrong = [{"ticket": 1}, {"picks": [1, 0]}, {"picks": [0]}, {"picks": [0, 0, 0]}, {"picks": [0, 2**70]}]
    for phone, change in [(bruno, {}), *((ana, each) for each in wrong)]:
        phone.say("ask", **attack | change)
        table.until(lambda phone=phone: "Choose again" in (phone.own["notice"] or ""))
        phone.say("withdraw")
        table.until(lambda phone=phone: not phone.own["notice"])
    assert not table.state.sharing.turns.requests


def test_requests_wait_in_order_and_a_key_does_not_fall_on_the_wrong_one(table, ana, monkeypatch):
    bruno = table.phone("Bruno")
    ask(table, ana, *ATTACK)
    ana.say("ask", **ana.asking("End my turn"))
    ask(table, bruno, "Roll a skill", "CON")
    assert "knife  and 1 more" in table.text
    ana.say("withdraw")
    table.until(lambda: "Bruno: check" in table.text)
    monkeypatch.setattr(requests, "monotonic", lambda: table.state.sharing.swapped_at)
    assert "changed just before your key" in table.type("+")
    monkeypatch.setattr(requests, "monotonic", lambda: table.state.sharing.swapped_at + late_keys.REACTION)
    table.type("+")
    assert played(table)[-1] == "check Bruno CON"


def test_a_hidden_turn_is_not_ended_and_the_phone_cannot_tell(table, ana):
    gm(table, "add Lurker hidden hp 9 dex 15")
    ask(table, ana, "End my turn")
    seen = len(ana.received)
    assert "It is Lurker's turn" in table.type(" +")
    caught_up(table)
    assert (table.game.world.active.name, len(ana.received)) == ("Lurker", seen)


def test_neither_a_true_name_nor_a_rules_refusal_reaches_the_phone(table, ana):
    gm(table, "add Dagon hp 9 dex 1 alias Stranger", "set Dagon hp 50/90")
    for _ in range(2):
        ask(table, ana, "First aid", "Stranger")
        assert "aid Dagon by Ana" in table.text
        table.type("+")
        caught_up(table)
    assert "Dagon" in table.row("✗") and ana.own["request"]["waiting"] and not ana.own["notice"]
    assert "Dagon" not in "".join(ana.received)


def test_a_round_of_four_attacks_costs_eight_keys(game, saves):
    names = ("Ana", "Bruno", "Carla", "Dora")
    game.play(*(f"add {name} pc hp 12 str 11 siz 11 dex {18 - place}" for place, name in enumerate(names)))
    game.play("weapon pcs revolver 60% 1d8 ammo 6", "add Ghoul hp 900 con 12 dex 5 dodge 30", "fight", "dice players")
    with Table(game, saves) as table:
        for phone in [table.phone(name) for name in names]:
            ask(table, phone, "Attack", "Ghoul", "revolver")
            table.type("+")
            while asking := game.session.asking:
                table.until(lambda phone=phone: phone.own["question"])
                ticket = phone.own["question"]["ticket"]
                phone.answer("40" if asking.question.group.sides == 100 else "3")
                table.until(lambda phone=phone, ticket=ticket: (phone.own["question"] or {}).get("ticket") != ticket)
            ask(table, phone, "End my turn")
            table.type("+")
        assert (game.world.active.name, game.sheet("Ghoul").hp) == ("Ghoul", 888)


@pytest.mark.parametrize("size", [(1, 1), (12, 6), (40, 12), (200, 50)])
def test_a_request_is_drawn_in_any_window(table, ana, size):
    ask(table, ana, *ATTACK)
    table.size = size
    table.settle()
    assert not table.state.notice_is_error


def test_a_pasted_list_is_not_taken_for_those_keys(table):
    assert all(table.view.is_paste(f"{bullet} Ghoul hp 13\n{bullet} Rat hp 2") for bullet in "-*")
