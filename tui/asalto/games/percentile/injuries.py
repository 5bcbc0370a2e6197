"""Lasting injuries (P4)."""

from collections.abc import Sequence

from asalto.core import stats
from asalto.core.game import check, game_of
from asalto.core.presets import InjuryRow
from asalto.core.settings import setting
from asalto.engine import Actor, Dice, Message, Refusal, Scene, parse_dice, say
from asalto.games.d100 import D100
from asalto.games.percentile.wounds import InjuryDue, settle


def roll_injury(scene: Scene, who: Actor, table: Sequence[InjuryRow]) -> None:
    """Herida grave: a Luck check may escape it; otherwise D100 on the table, then that row's dice."""
    if "injury" not in game_of(who.sheet).options:
        raise Refusal("injury.no-table", who=who.name)
    _settle_one(who)
    if setting(scene.campaign, "luck") == "on" and check(scene, who, "luck", "escape-injury", "P4"):
        scene.log("injury.escaped", who, rule="P4")
        return
    roll = scene.roll(D100, say("ask.injury", who=who.name), who)
    row = next(row for row in table if roll <= row.upto)
    _record(scene, who, say("plain", text=row.name))
    before = who.sheet
    for stat, dice in row.loses:
        _lose(scene, who, stats.random_attribute(scene, who) if stat == "random" else stat, parse_dice(dice))
    settle(scene, who, before)


def describe_injury(scene: Scene, who: Actor, text: str) -> None:
    _settle_one(who)
    _record(scene, who, say("plain", text=text))


def waive_injury(scene: Scene, who: Actor) -> None:
    _settle_one(who)
    scene.log("injury.waived", who, rule="P4")


def _lose(scene: Scene, who: Actor, stat: str, dice: Dice) -> None:
    points = max(0, scene.roll(dice, say("ask.loss", who=who.name, stat=stat), who))
    if stat != "hp":
        stats.lose(scene, who, stat, points, "P4")
        return
    before = who.max_hp
    max_hp = max(1, before - points)
    who.change(max_hp=max_hp, hp=min(who.hp, max_hp))
    scene.log("stat.lost", who, rule="P4", stat="max-hp", points=points, before=before, value=max_hp, hp=who.hp)


def _record(scene: Scene, who: Actor, injury: Message) -> None:
    who.change(injuries=(*who.sheet.injuries, injury))
    scene.log("injury", who, rule="P4", injury=injury)


def _settle_one(who: Actor) -> None:
    if (due := who.find(InjuryDue)) and not who.alter(due, number=due.number - 1).number:
        who.drop(due)
