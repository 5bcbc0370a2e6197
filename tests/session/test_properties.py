"""What must hold in any game."""

import tempfile
from collections import Counter
from pathlib import Path

from hypothesis import assume, given, strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from asalto.core import statuses
from asalto.core.validation import check_world
from asalto.core.vitals import held_points
from asalto.reports import players
from asalto.reports.state import state
from asalto.session import logbook
from asalto.storage import history
from asalto.storage.saved import Saved
from tests.support import random_play
from tests.support.game import Game, scratch_game
from tests.support.random_play import CAST, any_line, attempt

EXPEDITION = ("stores water 7.5 food 9 torch 30", "ration pcs full", "light Ana torch", "remind every 7h rest")


@given(st.lists(any_line, min_size=1, max_size=25))
def test_undo_restores_each_world_exactly_and_redo_returns(lines):
    with scratch_game() as game:
        game.play(*CAST)
        worlds = [game.world]
        worlds += [game.world for line in lines if attempt(game, line) and not line.startswith("show")]
        log = game.log()
        for world in reversed(worlds[:-1]):
            game.play("undo")
            assert game.world == world
        for world in worlds[1:]:
            game.play("redo")
            assert game.world == world
        assert game.log() == log


@given(st.lists(any_line | st.sampled_from(["next", "undo", "fight surprised npcs"]), max_size=30))
def test_what_is_carried_from_line_to_line_changes_nothing(lines):
    with scratch_game() as carrying, scratch_game() as afresh:
        for line in (*CAST, *lines):
            afresh.session._last_scene = None
            assert attempt(carrying, line) == attempt(afresh, line)
            assert carrying.world == afresh.world == Saved(carrying.folder, check_world).world


@given(st.lists(any_line, max_size=25), st.sampled_from(["auto", "players", "typed"]), any_line)
def test_a_save_reopens_equal_with_its_open_question(lines, dice, last):
    with scratch_game() as game:
        game.play(*CAST)
        for line in lines:
            attempt(game, line)
        game.play(f"dice {dice}")
        game.send(last)
        before = game.world, game.log(), game.send("show")["question"]
        game.reopen()
        assert (game.world, game.log(), game.send("show")["question"]) == before


@given(st.lists(random_play.lines(random_play.TURNS.replace("end;", "").replace("hold;", "")), max_size=60))
def test_nobody_loses_or_repeats_a_turn(lines):
    with scratch_game() as game:
        game.play(*CAST, "fight")
        taken, present = Counter(), set(game.world.fight.seats)
        taken[game.world.fight.active] += 1
        for line in lines:
            round = game.world.fight.round
            reply = game.session.submit(line)
            if not (fight := game.world.fight):
                return
            alive = {id for id in fight.seats if not game.world.characters[id].dead}
            present &= alive
            if fight.round > round:
                assert fight.round == round + 1
                assert present <= set(taken), "someone who was there all round had no turn"
                taken, present = Counter(), alive
            taken.update(event.about[0] for event in reply.events if event.key == "turn")
            assert max(taken.values()) == 1


@given(
    st.lists(random_play.lines(random_play.EFFECTS.replace("rule {setting}", ""), random_play.COMBAT), max_size=8),
    st.lists(random_play.lines(random_play.JOURNEYS), max_size=6),
    st.booleans(),
    st.lists(st.sampled_from([1, 2, 3, 7, 50, 300, 7200, 20_000]), min_size=2, max_size=4),
)
def test_one_long_wait_equals_the_same_time_in_pieces(effects, journey, fighting, pieces):
    told_once_a_command = ("waited", "waiting", "turn", "stat.assumed", "routine", "summary", "summary.stores")
    setup = [*EXPEDITION, *journey, *effects] if journey else effects

    def after(waits):
        with scratch_game() as game:
            game.play(*CAST, *["fight", "next"] * fighting)
            for line in [*setup, *waits]:
                attempt(game, line)
            events = logbook.events(game.session.campaign)
            return game.world, [event for event in events if event.key not in told_once_a_command]

    world, events = after([f"wait {sum(pieces)}r through"])
    # T9 brings each wait back to its own first combatant, so pieces pass by an NPC who is out at the end of one.
    assume(not (fighting and any(event.key == "woke" and event.npc for event in events)))
    assert (world, events) == after([f"wait {rounds}r through" for rounds in pieces])


@given(
    st.lists(random_play.lines(random_play.EFFECTS, random_play.COMBAT, random_play.JOURNEYS), max_size=8),
    st.integers(1, 30),
)
def test_a_wait_equals_its_rounds_one_by_one(setup, rounds):
    def after(lines):
        with scratch_game() as game:
            game.play(*CAST)
            for line in [*setup, *lines]:
                attempt(game, line)
            return game.world

    assert after([f"wait {rounds}r through"]) == after(["next"] * rounds)


class RandomGame(RuleBasedStateMachine):
    """Both rulesets at once, with typed dice, undo, redo and reopening, against a list of the worlds so far."""

    def __init__(self):
        super().__init__()
        self.page_bytes, history.PAGE_BYTES = history.PAGE_BYTES, 2_000  # so that history spans many segments
        self.folder = tempfile.TemporaryDirectory()
        self.game = Game(Path(self.folder.name) / "game")
        self.game.play(*CAST)
        self.worlds, self.undone = [self.game.world], []

    def teardown(self):
        history.PAGE_BYTES = self.page_bytes
        self.game.session.close()
        self.folder.cleanup()

    def submit(self, line):
        reply = self.game.session.submit(line)
        assert not reply.error or reply.error.key != "bug", Path(reply.error.args["file"]).read_text()
        if reply.logged:
            self.worlds, self.undone = [*self.worlds, self.game.world], []

    @precondition(lambda self: not self.game.session.asking)
    @rule(
        lines=st.lists(any_line | st.sampled_from(["dice auto", "dice players", "dice typed"]), min_size=1, max_size=4)
    )
    def commands(self, lines):
        for line in lines:
            self.submit(line)

    @precondition(lambda self: self.game.session.asking)
    @rule(
        line=st.sampled_from(
            ["1", "3", "6", "00", "=9", "pass", "fail", "yes", "no", "auto", "auto all", "undo", "cancel"]
        )
    )
    def answer(self, line):
        self.submit(line)

    @precondition(lambda self: len(self.worlds) > 1 and not self.game.session.asking)
    @rule()
    def undo(self):
        self.game.play("undo")
        self.undone.append(self.worlds.pop())

    @precondition(lambda self: self.undone and not self.game.session.asking)
    @rule()
    def redo(self):
        self.game.play("redo")
        self.worlds.append(self.undone.pop())

    @rule()
    def reopen(self):
        question = self.game.send("show")["question"]
        self.game.reopen()
        assert self.game.send("show")["question"] == question

    @invariant()
    def the_world_is_the_expected_one(self):
        assert self.game.world == self.worlds[-1]

    @invariant()
    def the_rules_hold(self):
        world = self.game.world
        for sheet, shown in zip(world.characters.values(), state(world)["characters"].values(), strict=True):
            _check_sheet(sheet, set(shown["conditions"]) - {"hidden"}, shown["can_act"], world.clock)
        assert all(amount >= 0 for amount in world.stores.values())
        assert all(reminder.due > world.clock for reminder in world.reminders)
        if fight := world.fight:
            assert fight.active in fight.seats
            assert len(set(fight.done)) == len(fight.done)
            assert not all(world.characters[id].dead for id in fight.seats)

    @invariant()
    def the_players_see_nobody_hidden(self):
        world = self.game.world
        hidden = {sheet.name for sheet in world.characters.values() if sheet.hidden}
        assert hidden.isdisjoint(row.name for row in players.rows(world))
        assert all(each.rounds >= 0 for each in statuses.upcoming(world, (), 50) + statuses.alerts(world))


def _check_sheet(sheet, conditions, can_act, clock):
    assert sheet.hp <= sheet.max_hp
    assert all(0 <= value <= sheet.max_counters.get(id, value) for id, value in sheet.counters.items())
    assert all(value >= 0 for value in sheet.stats.values())
    if sheet.dead:
        assert conditions == {"dead"}
        assert not sheet.effects
        return
    assert all(effect.due is None or effect.due > clock for effect in sheet.effects)
    assert held_points(sheet) <= sheet.max_hp - sheet.hp
    assert not {"dying", "stable"} <= conditions
    assert not (can_act and conditions & {"unconscious", "stunned", "dying"})
    if sheet.ruleset == "percentile":
        assert sheet.hp >= 0
        assert (sheet.hp == 0) == bool(conditions & {"dying", "stable"})
        assert sheet.hp > 2 or sheet.hp == sheet.max_hp or "unconscious" in conditions
    elif sheet.pc:
        assert sheet.hp >= -10
        assert sheet.hp >= 0 or "seriously-wounded" in conditions
        assert sheet.hp <= 0 or not conditions & {"bleeding", "seriously-wounded"}
    else:
        assert (sheet.hp < 0) == bool(conditions & {"dying", "stable"})


TestRandomGame = RandomGame.TestCase
