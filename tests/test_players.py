"""What reaches the players, in their view and in their journal."""

import pytest

from asalto.reports import players
from asalto.session import logbook
from asalto.text.translator import Translator
from tests.support.game import PARTY


def heard(game):
    told = players.events(logbook.events(game.session.campaign), game.world)
    return [Translator("en").event(event) for event in told]


@pytest.mark.parametrize(
    ("lines", "secret"),
    [
        (("add Vampire hp 9 dex 9", "hide Vampire", "rename Vampire Butler", "reveal Butler"), "Vampire"),
        (("tag Ana cursed damage 1 secret", "next", "next", "next", "next"), "condition"),
        (("tag Ana cursed secret", "tag Ana cursed 3"), "cursed"),
        (("hit Ana 7", "end"), "`injury`"),
    ],
)
def test_secrets_are_kept(game, lines, secret):
    game.play(*PARTY, "fight", *lines)
    assert "The fight begins" in heard(game)
    assert secret not in "\n".join(heard(game))


def test_one_blow_knocks_an_npc_out_once(game):
    game.play("add Thug hp 9 dex 9", "hit Thug 8")
    assert heard(game) == ["Thug is hurt", "Thug falls unconscious"]
