"""Rolls and checks that the GM calls for."""

from typing import Any

from asalto.core import stats
from asalto.core.checks import is_counter
from asalto.core.condition import is_unconscious
from asalto.core.game import GAMES, Check, Side, game_of, require
from asalto.core.settings import setting
from asalto.engine import Actor, Dice, Scene, say


def roll(scene: Scene, dice: Dice) -> None:
    scene.log("rolled", secret=True, total=scene.roll(dice, say("ask.roll")))


def check(scene: Scene, who: Actor, stat: str, **declared: Any) -> bool:
    """By the dice of the character's game. The unconscious fail at whatever takes a body, without a roll."""
    check, checks = Check(stats.rolled_as(who.sheet, stat), **declared), game_of(who.sheet).checks
    if check.risky:
        require(who, "risky")
    if check.bonus or check.penalty:
        require(who, "bonus")
    takes_a_body = check.stat in ("str", "dex") or stats.is_skill(check.stat)
    if takes_a_body and is_unconscious(who.sheet) and not is_counter(who.sheet, check.stat):
        scene.log("check.unconscious", who, rule="P0", open=check.open, stat=check.stat)
    else:
        checks.pay_for_action(scene, who)
        if checks.declared(scene, who, check):
            return True
    if check.risky:
        checks.fail_risky(scene, who)
    return False


def oppose(scene: Scene, *given: Side) -> Actor | None:
    """By the game of the first who is named, or else by the campaign's. Returns whoever wins."""
    active, passive = (
        each if isinstance(each, int) else (each[0], stats.rolled_as(each[0].sheet, each[1])) for each in given
    )
    games = (game_of(side[0].sheet) for side in given if not isinstance(side, int))
    winner = next(games, GAMES[setting(scene.campaign, "sheets")]).checks.oppose(scene, active, passive)
    return winner[0] if isinstance(winner, tuple) else None
