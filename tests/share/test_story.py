"""The story on a phone, and what the GM tells one player."""

from itertools import count, takewhile

from asalto.reports import players
from asalto.storage import history
from tests.share.table import Table


def test_turns_do_not_push_the_story_out(table):
    phone = table.phone()
    table.type(":story The door gives way⏎:fight Ana,Bruno,Carla,Ghoul⏎" + " " * 80)
    table.until(lambda: "Round 21" in phone.table["turn"])
    assert phone.log[:2] == ["The fight begins", "The door gives way"]


def test_the_routine_of_a_long_wait_is_folded(table):
    phone = table.phone()
    table.game.play("dice auto", "set Ana,Bruno,Carla hp 90", "chapter The Waste", "hunger Ana,Bruno,Carla")
    table.type(":wait 50d through⏎")
    table.until(lambda: phone.log[0].startswith("Waited"))
    assert len([line for line in table.game.log() if " loses " in line]) > players.LOG_LINES
    assert "Chapter: The Waste" in phone.log[:20]
    _, text, _, within = next(line for line in phone.table["log"] if line[3])
    assert text.endswith(f"the last of {len(within) + 1}")


def test_a_phone_reads_back_to_the_start_while_the_game_goes_on(game, saves, monkeypatch):
    monkeypatch.setattr(history, "PAGE_BYTES", 1000)
    game.play(*(f"story {secret}Line {number}" for number in range(300) for secret in ("", "secret ")))
    assert len(game.session.campaign.head.pages) > players.LOG_PAGES
    with Table(game, saves) as table:
        phone = table.phone()
        read = phone.read_back(0)
        table.type(":story Meanwhile⏎")
        table.until(lambda: phone.log[0] == "Meanwhile")
        read += [line for part in takewhile(bool, map(phone.read_back, count(1))) for line in part]
        assert [line for line in read if "added" not in line] == [f"Line {number}" for number in range(299, -1, -1)]
        assert (table.phone().read_back(2)[-1], table.phone().read_back(99)) == ("Line 0", [])


def test_a_whisper_reaches_one_phone_and_stays_there(game, saves, monkeypatch):
    monkeypatch.setattr(history, "PAGE_BYTES", 300)
    with Table(game, saves) as table:
        ana, bruno, television = table.phone("Ana"), table.phone("Bruno"), table.phone()
        table.type(":tell Ana The priest lies⏎:tell Ana A slip⏎u")
        table.game.play(*(f"story Line {number}" for number in range(60)))
        table.type(":tell Ana,Bruno Run⏎:story The end⏎")
        table.until(lambda: all(phone.log[0] == "The end" for phone in table.phones))
        assert [[text for _, text in phone.own["told"]] for phone in table.phones] == [
            ["Run", "The priest lies"],
            ["Run"],
            [],
        ]
        for phone in (bruno, television):
            phone.read_back(0), phone.read_back(1)
            assert "priest" not in "".join(phone.received + phone.parts)
    game.reopen()
    with Table(game, saves) as table:
        assert table.phone(token=ana.token).own["told"][-1][1] == "The priest lies"
