"""A line that is abandoned at a checkpoint changes nothing."""

from itertools import count

import pytest

from tests.support.game import PARTY, Game


class Abandoned(BaseException):
    pass


@pytest.mark.parametrize("line", ["hit Ana 2d6", "wait 1d", "undo", "export {}/out.md", "export {}/out.json"])
def test_at_every_checkpoint(saves, tmp_path, line):
    with Game(saves / "calm") as calm:
        calm.play(*PARTY, "thirst Ana")
        (tmp_path / "calm").mkdir()
        calm.play(line.format(tmp_path / "calm"))
    with Game(saves / "test") as game:
        game.play(*PARTY, "thirst Ana")
        before = game.world, sorted(tmp_path.rglob("*")), (game.folder / "campaign.json").read_bytes()
        for stop in count():
            calls = count()

            def checkpoint(done=None, calls=calls, stop=stop):
                if next(calls) == stop:
                    raise Abandoned

            try:
                assert not game.session.submit(line.format(tmp_path), checkpoint=checkpoint).error
                break
            except Abandoned:
                assert (game.world, sorted(tmp_path.rglob("*")), (game.folder / "campaign.json").read_bytes()) == before
        assert stop
        assert game.world == calm.world, "the dice were not put back"


def test_a_players_answer_that_comes_late_is_not_run(game):
    game.play(*PARTY)
    reply = game.session.submit("next", from_player=True)
    assert (reply.events, game.world.fight) == ((), None)


def test_a_wait_says_how_far_along_it_is(game):
    game.play("add Ana hp 99 con 10", "thirst Ana")
    told = []
    assert not game.session.submit("wait 10d through", checkpoint=lambda done=None: told.append(done)).error
    shares = [done for done in told if done is not None]
    assert shares == sorted(shares)
    assert shares[0] == 0 < 0.9 < shares[-1] < 1
