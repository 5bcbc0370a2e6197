"""Searching a long log gives the same hits whether or not its index is ready."""

from unittest.mock import ANY

import msgspec
import pytest

from asalto.engine.checkpoint import unwatched
from asalto.engine.words import fold_text
from asalto.session import logbook
from asalto.session.search import LogIndex
from asalto.session.skimming import Sieve, Skimmer
from asalto.storage import history
from asalto.text.translator import Translator
from tests.support.game import PARTY


@pytest.fixture
def played(game, monkeypatch):
    monkeypatch.setattr(history, "PAGE_BYTES", 1_000)
    game.play(*PARTY, "add ÑÚÑEZ hp 90 con 11", "roll 1d777", "check Ana str", "wait 37h", "fight")
    game.play(*["hit nunez 1", "next"] * 15, "stun Bruno 2")
    return game.session.campaign


@pytest.mark.parametrize(
    ("language", "query"),
    [("en", "1d777"), ("en", "nunez minor"), ("es", "ÑÚÑ 89"), ("es", "fue ana"), ("en", "13 hours"), ("es", "e")],
)
def test_every_hit_is_found_once(played, language, query):
    translate, words = Translator(language), fold_text(query).split()
    lines = [translate.event(event) for event in logbook.newest_first(played)]
    expected = [line for line in lines if all(word in fold_text(line) for word in words)]
    assert expected
    index = LogIndex(played, translate)
    for _ in ("before the index", "with it"):
        assert [translate.event(hit.event) for hit in index.search(query, unwatched)] == expected


def test_a_script_is_told_the_latest_hits_in_the_order_of_the_log(played, game):
    *hits, more = game.play("search").splitlines()
    assert (len(hits), "Bruno is stunned" in hits[-1], "the latest 20" in more) == (20, True, True)
    assert [line.split()[2:5] for line in game.play("search the log for 1d777").splitlines()] == [["Rolled", ANY, "·"]]
    assert "No line" in game.play("search zebra")


def test_a_name_is_not_found_inside_other_words(played):
    translate = Translator("es")
    found = {
        query: [translate.event(hit.event) for hit in LogIndex(played, translate).search(query, unwatched)]
        for query in ("ana", "anad")
    }
    assert found["ana"] and all("Ana" in line for line in found["ana"])
    assert any("Se añade a Bruno" in line for line in found["anad"])


@pytest.mark.parametrize(("language", "query"), [("en", "1d777"), ("es", "empieza combate"), ("en", "nunez added")])
def test_skimming_picks_out_the_one_page(played, language, query):
    skimmer = Skimmer(query.split(), language)
    assert sum(skimmer.finds(played.history.saved_events(page)) for page in played.head.pages) == 1


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_sieve_rules_out_no_word_that_is_there(game, config, language):
    (config / "skills").mkdir(parents=True)
    (config / "skills" / "mine.toml").write_text('[lore1]\nname = "Runes"\n[lore2]\nname = "Omens"\n')
    game.play(*PARTY, "set Ana lore1 40 lore2 50", "check Ana lore1", "check Ana lore2", "stun Ana 1", "stun Ana 2")
    game.play("wait 2h", "wait 1h", "wait 9m", "date 14 March 1926", "date 15 June 1926", "date 16 July 1926")
    translate, events = Translator(language), list(logbook.events(game.session.campaign))
    saved = b"\n".join(map(msgspec.json.encode, events))
    words = set(fold_text(" ".join(map(translate.event, events))).split())
    assert {"runes", "omens"} <= words
    ruled_out = [word for word in (*words, "zebra") if Sieve([word], translate, unwatched).rules_out(saved)]
    assert ruled_out == ["zebra"]


def test_a_search_that_finds_nothing_words_few_of_the_lines(game, monkeypatch):
    game.play("add 90 Rat hp 900", *["hit all 1d3", "heal all 3"] * 10)
    worded, event = [], Translator.event
    monkeypatch.setattr(Translator, "event", lambda *given: worded.append(0) or event(*given))
    assert not list(LogIndex(game.session.campaign, Translator("en")).search("zebra", unwatched))
    assert len(worded) < sum(1 for _ in logbook.events(game.session.campaign)) / 4


def test_a_page_that_was_away_is_searched_once_it_is_back(played, game, tmp_path):
    game.reopen()
    folder = played.history.folder
    index = LogIndex(game.session.campaign, Translator("en"))
    folder.rename(tmp_path / "away")
    assert not index.read_ahead(1_000, unwatched)
    assert not list(index.search("1d777", unwatched))
    (tmp_path / "away").rename(folder)
    assert len(list(index.search("1d777", unwatched))) == 1
