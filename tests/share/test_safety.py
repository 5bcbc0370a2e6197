"""What the server refuses, and what it never sends."""

import socket
import sys
from contextlib import ExitStack
from functools import cache
from types import SimpleNamespace
from urllib.parse import urlsplit

import ifaddr
import pytest
from hypothesis import example, given, settings, strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from asalto.engine import Refusal
from asalto.reports import players
from asalto.share import address, admission, admission as door, server
from asalto.share.frames import Asked, Frames, Guest
from asalto.share.protocol import Ask, Hello
from asalto.share.reading import Reading
from asalto.share.sharing import Sharing
from tests.share.table import Phone, Table, catch_up, fetch, open_socket, until
from tests.support.game import scratch_game
from tests.support.twins import ASKED, BEHIND, STEPS, Twin, twins

FILES = ("", "page.js", "page.css", "icon.svg", "words.json")


def raw(link):
    url = urlsplit(link)
    return socket.create_connection((url.hostname, url.port), timeout=20)


def closed_with(phone):
    with pytest.raises(ConnectionClosed) as closed:
        until(lambda: False, phone.listen)
    return closed.value.rcvd and closed.value.rcvd.code


# After each step a phone asks for one of its offers, and the GM deals with the oldest request or lets it wait.
_PLACE = st.integers(0, 11)
MOVES = st.lists(st.tuples(st.integers(0, 2), _PLACE, _PLACE, st.sampled_from(["play", "refuse", "wait"])), min_size=4)
_AMBUSH = ["add 2 Cultist hidden hp 9 dex 20", "add Double hidden hp 9 dex 2 alias Stranger", "join {hidden}"]
_A_FIGHT = [([], "fight Ana,Bruno,Gil,Ogre"), (_AMBUSH, "hit Ogre 2"), (["hit {hidden} 1"], "hit Gil 4"), ([], "next")]


@settings(max_examples=12)
@given(STEPS, MOVES)
@example(
    _A_FIGHT * 3, [(0, 0, 0, "play"), (0, 1, 1, "refuse"), (0, 0, 1, "wait"), (2, 1, 0, "wait"), (1, 0, 0, "play")]
)
def test_games_that_differ_only_in_secrets_send_the_same_bytes(steps, moves):
    host = SimpleNamespace(
        deliver=id, put_off=lambda act: act(), give_way=bool, is_typing=bool, show=id, complain=pytest.fail
    )

    @cache
    def joined(game):
        stack.callback((sharing := Sharing(game.session, host)).close)
        phones = [Phone(sharing.link, language=language) for language in ("en", "es", "en", "es")]
        for phone, name in zip(phones, ("Ana", "Bruno", "Gil"), strict=False):
            sharing.seating.claim(phone.token, name)
            sharing.allow(phone.token)
        for phone in phones:
            stack.callback(phone.socket.close)
            catch_up(sharing, phone)
            del phone.received[:-1]
        return sharing, phones

    def look(game):
        sharing, phones = joined(game)
        sharing.follow()
        for phone in phones:
            catch_up(sharing, phone)

    def take_a_turn(twin, step):
        (sharing, phones), (seat, which, pick, verdict) = joined(twin.game), moves[step % len(moves)]
        if offers := phones[seat].own["offers"]:
            offer = offers[which % len(offers)]
            picks = tuple(pick % len(each["choices"]) for each in offer["steps"])
            sharing._take(phones[seat].token, Ask(offer["ticket"], picks))
            sharing._publish()
            look(twin.game)
            assert phones[seat].own["request"]["waiting"]
        if (request := sharing.foremost) and verdict != "wait":
            request.require_playable(sharing.session)
            is_wanted = verdict == "play" and not request.line.startswith("check Bruno")  # whose INT may differ
            if not (is_wanted and request.play(sharing.session, lambda: twin.play(request.line))):
                sharing.refuse(request)
        look(twin.game)

    def received(game):
        sharing, phones = joined(game)
        story = [phones[0].read_back(part) for part in (0, 1)]
        return [fetch(sharing.link, file)[2] for file in FILES], [phone.received for phone in phones], story

    with ExitStack() as stack, twins(steps, look, take_a_turn) as ((plain, _), (secretive, _)):
        assert received(secretive) == received(plain)


def every_frame(game):
    """For each PC's phone, in both languages."""
    world, asking = game.world, game.session.asking
    whose, question = (asking and players.own_question(world, asking.question)) or (0, None)
    guests = {str(id): Guest(id, 0, Asked(1, question, False) if id == whose else None) for id in players.seats(world)}
    frames = Frames(Reading(game.session.campaign, bool), guests)
    return [frames.of(Hello(token, language)) for token in guests for language in ("en", "es")]


def frames_of_each_question(true_name, secrets):
    seen = []
    with scratch_game() as game:
        twin = Twin(game, lambda game: seen.append(every_frame(game)), true_name)
        game.play("add Hob endurance 8 melee 1", "set Ana mp 8", f"reveal {true_name},Hob")
        game.play(*(line.replace("Ogre", true_name) for line in secrets))
        for line in ASKED:
            twin.ask(line)
    return seen


@settings(max_examples=15)
@given(st.lists(st.sampled_from(BEHIND), min_size=1, max_size=3))
@example(BEHIND)
def test_games_that_differ_only_in_secrets_ask_the_same_questions(secrets):
    plain = frames_of_each_question("Ogre", ["note Ogre dull"])
    assert len([frames for frames in plain if '"question":{"ticket"' in "".join(frames)]) == len(ASKED)
    assert frames_of_each_question("Troll", secrets) == plain


@pytest.mark.parametrize(("lines", "offer"), [((), "spend 1 of 9"), (("tag Gil lame athletics -1 secret",), "as much")])
def test_the_price_of_will_is_told_unless_it_rests_on_a_secret(table, lines, offer):
    gil = table.phone("Gil")
    table.type("".join(f":{line}⏎" for line in (*lines, "check Gil athletics")) + "5⏎")
    table.until(lambda: offer in (gil.own["question"] or {}).get("text", ""))


def test_an_attack_on_an_npc_gives_away_neither_its_skill_nor_the_margin(table):
    gil = table.phone("Gil")
    table.type(":add Hob endurance 8 melee 3⏎:attack Gil Hob⏎")
    table.until(lambda: gil.own["question"])
    assert (gil.own["question"]["text"], "difficulty 11" in table.text) == ("Gil, Melee to attack: 2D6", True)
    table.type("5⏎")
    table.until(lambda: "as much Will as it takes" in gil.own["question"]["text"])


def test_a_question_tells_no_secret(table):
    gil, carla = table.phone("Gil"), table.phone("Carla")
    table.type(":poison Gil 12 onset 1d⏎")
    table.until(lambda: gil.own["question"])
    table.type("⎋:add Spy hidden hp 9⏎:rule aid-heals 1d3⏎d3 Spy⏎:aid Spy by Carla⏎10⏎")
    table.until(lambda: "someone" in (carla.own["question"] or {}).get("text", ""))
    assert [word for word in ("poison", "Spy", "7431") if word in "".join(gil.received + carla.received)] == []


def test_every_request_needs_the_secret(table):
    secret = table.link.split("/")[3]
    assert len(secret) == 22
    for wrong in ("", secret[:-1], secret + "a", secret.swapcase(), "%C3%B1", "%ff"):
        assert {fetch(table.link, f"/{wrong}/{file}")[0] for file in (*FILES, "live")} == {404}
    assert {fetch(table.link, file)[0] for file in FILES} == {200}
    assert {fetch(table.link, file)[0] for file in ("../share.json", "index.html/", "%2e%2e/server.py")} == {404}
    assert fetch(table.link, f"/{secret}")[1]["Location"] == f"/{secret}/"


def test_other_hosts_origins_and_methods_are_refused(table):
    assert fetch(table.link, Host="elsewhere.example")[0] == 403
    assert fetch(table.link, Origin="http://elsewhere.example")[0] == 403
    assert fetch(table.link, method="POST")[0] == 405
    for origin in (None, "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            open_socket(table.link, origin=origin)


@pytest.mark.parametrize("path", ["", "page.js", "/wrong/"])
def test_every_response_has_the_policy(table, path):
    headers = fetch(table.link, path)[1]
    assert headers["Content-Security-Policy"].startswith("default-src 'none';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert (headers["Referrer-Policy"], headers["Cache-Control"]) == ("no-referrer", "no-store")


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("x" * (admission.MESSAGE_BYTES + 1), 1009),
        ("x" * admission.MESSAGE_BYTES, 1008),
        ('{"say": "earlier", "part": -1}', 1008),
        ("{", 1008),
        ("[" * 500, 1008),
        (b"{}", 1008),
        ('{"say": "ask", "ticket": 1, "picks": [-1]}', 1008),
        ('{"say": "ask", "ticket": 1, "picks": ["Ana"]}', 1008),
        ('{"say": "run", "line": "kill Ana"}', 1008),
        ('{"say": "hello", "token": "%s", "language": "en"}' % ("another" * 4), 1008),
    ],
)
def test_a_bad_message_ends_the_connection(table, message, code):
    phone = Phone(table.link)
    phone.socket.send(message)
    assert closed_with(phone) == code
    assert table.phone().table["rows"]


def test_a_message_may_be_as_long_as_the_limit(table):
    phone = table.phone()
    phone.socket.send('{"say": "claim", "name": "Ana"}'.ljust(admission.MESSAGE_BYTES))
    table.until(lambda: phone.own["waiting"])


def test_a_phone_that_says_too_much_is_dropped(table):
    phone = Phone(table.link)
    with pytest.raises(ConnectionClosed):
        for _ in range(admission.MESSAGES[0] * 2):
            phone.say("leave")
        until(lambda: False, phone.listen)


def test_too_many_phones_are_refused(table):
    for _ in range(admission.PHONES):
        table.phone()
    with pytest.raises(InvalidStatus, match="503"):
        open_socket(table.link)


def test_too_many_requests_are_refused(table, monkeypatch):
    monkeypatch.setattr(door, "REQUESTS", (3, 0))
    assert [fetch(table.link)[0] for _ in range(3)] == [200] * 3
    with raw(table.link) as connection:
        assert b" 429 " in connection.recv(100)


def test_an_idle_connection_is_dropped(table, monkeypatch):
    monkeypatch.setattr(door, "PATIENCE", 0.1)
    with raw(table.link) as connection:
        assert connection.recv(100) == b""


def test_too_many_connections_are_refused_and_play_goes_on(table):
    phone = table.phone()
    with ExitStack() as stack:
        idle = [stack.enter_context(raw(table.link)) for _ in range(admission.CONNECTIONS_FROM_ONE)]
        assert b" 503 " in idle[-1].recv(100)
        table.type(":hit Ana 1⏎")
        table.until(lambda: phone.table["rows"][0]["health"] == [11, 12])


def test_a_malformed_request_prints_nothing(table, capfd):
    with raw(table.link) as connection:
        connection.sendall(b"\x16\x03\x01 not HTTP\r\n\r\n")
        assert b"400" in connection.recv(100)
    assert capfd.readouterr() == ("", "")


def test_a_phone_that_reads_nothing_is_dropped_and_holds_up_nobody(table, monkeypatch):
    reading = table.phone()
    small = socket.socket()
    small.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    small.connect(("127.0.0.1", urlsplit(table.link).port))
    with open_socket(table.link, sock=small, max_queue=1) as deaf:
        deaf.send('{"say": "hello", "token": "%s", "language": "en"}' % ("deaf" * 6))
        table.until(lambda: "2 phones" in table.text)
        monkeypatch.setattr(door, "PATIENCE", 0.5)

        def tell_more():
            table.state.submit("story " + "and so on " * 150)
            return "1 phone " in table.text

        table.until(tell_more)
    table.type(":hit Ana 1⏎")
    table.until(lambda: reading.table["rows"][0]["health"] == [11, 12])


def adapters(monkeypatch, **addresses):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


@pytest.mark.parametrize(
    ("setting", "wanted"), [("", "10.0.0.7:8642"), (":9000", "10.0.0.7:9000"), ("0.0.0.0:0", "10.0.0.7:0")]
)
def test_the_address_is_the_local_networks(monkeypatch, setting, wanted):
    adapters(monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", vboxnet0="192.168.56.1", wlan0="10.0.0.7")
    monkeypatch.setenv("ASALTO_SHARE", setting)
    assert str(address.wanted()) == wanted


@pytest.mark.parametrize(
    "name",
    ["WireGuard Tunnel", "Wintun Userspace", "NordLynx", "CloudflareWARP", "vEthernet (WSL)", "DockerNAT", "wg0"],
)
def test_a_tunnel_comes_after_the_real_network(monkeypatch, name):
    adapters(monkeypatch, **{name: "192.168.0.2", "en0": "192.0.0.2", "eth0": "172.20.1.5", "Wi-Fi": "10.0.0.7"})
    assert address.private_addresses() == ["10.0.0.7", "172.20.1.5", "192.168.0.2"]


@pytest.fixture
def networks(monkeypatch):
    """This computer's addresses, which are all loopback ones here."""
    hosts = ["127.0.0.1", "127.0.0.2"]
    monkeypatch.setattr(address, "private_addresses", hosts.copy)
    monkeypatch.setattr(server, "BEAT", 0.05)
    monkeypatch.setenv("ASALTO_SHARE", ":0")
    return hosts


two_loopbacks = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only 127.0.0.1")


@two_loopbacks
def test_a_key_moves_the_link_to_the_next_address_and_it_stays_there(game, saves, networks):
    with Table(game, saves) as table:
        token = table.phone("Ana").token
        table.phones.pop().socket.close()
        assert "also at 127.0.0.2" in table.type("S")
        assert "http://127.0.0.2:" in table.type("a")
        table.type("⎋:share off⏎S⎋")
        assert "127.0.0.2" in table.link and table.phone(token=token).own["sheet"]["name"] == "Ana"


@two_loopbacks
def test_the_gm_is_told_when_the_network_changes_and_nothing_moves_by_itself(game, saves, networks):
    with Table(game, saves) as table:
        del networks[0]
        table.until(lambda: "network changed" in table.text)
        assert "127.0.0.1" in table.link and "no longer has" in table.type("S")
        assert "http://127.0.0.2:" in table.type("a") and "network changed" not in table.text


def test_the_gm_is_told_what_to_try_until_a_phone_comes(game, saves, networks, monkeypatch):
    monkeypatch.setattr("asalto.share.sharing.LONELY", 0)
    with Table(game, saves) as table:
        table.until(lambda: "no phone yet" in table.text)
        assert "firewall" in table.type("S")
        table.phone()
        table.until(lambda: "1 phone" in table.text)
        assert "firewall" not in table.text


@pytest.mark.parametrize(("setting", "why"), [("", "no-network"), ("a:b", "setting"), (":70000", "setting")])
def test_no_network_and_a_bad_setting_are_refused(monkeypatch, setting, why):
    adapters(monkeypatch, lo="127.0.0.1", eth0="169.254.3.4", eth1="93.184.216.34", wlan0=("fe80::1", 0, 0))
    monkeypatch.setenv("ASALTO_SHARE", setting)
    with pytest.raises(Refusal, match=why):
        address.wanted()


def test_a_busy_port_is_named(game, saves, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other, Table(game, saves) as table:
        port = other.getsockname()[1]
        monkeypatch.setenv("ASALTO_SHARE", f"127.0.0.1:{port}")
        assert f"Port {port} is in use" in table.type(":share off⏎S")
        assert not table.state.sharing and not table.state.modes


def test_a_damaged_link_is_named_and_can_be_replaced(table):
    table.type(":share off⏎")
    (table.game.folder / "share.json").write_text('{"secret": "short"}')
    assert "cannot be read" in table.type("S")
    table.type(":share new⏎")
    assert fetch(table.link)[0] == 200
