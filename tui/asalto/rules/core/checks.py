"""D100 checks (P0), which the hazards use on any sheet."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import lru_cache, partial
from typing import Any, NamedTuple

from asalto.engine.actor import Actor
from asalto.engine.dice import d
from asalto.engine.messages import Message, say
from asalto.engine.questions import Overt
from asalto.engine.scene import Scene
from asalto.engine.world import Character
from asalto.rules.core import stats
from asalto.rules.core.counters import COUNTERS, counter_named
from asalto.rules.core.secrecy import both_ways, told_instead
from asalto.rules.core.settings import setting

D100 = d(100)
FUMBLE_FROM = 96
ATTRIBUTE_TIMES = 5


class Level(IntEnum):
    JAM = -1
    FUMBLE = 0
    FAILURE = 1
    SUCCESS = 2
    SPECIAL = 3
    CRITICAL = 4

    def __init__(self, rank: int) -> None:
        self.passed = rank >= 2


def successes(chance: int) -> range:
    """01 always succeeds, and 00 always fails."""
    return range(1, min(max(chance, 1), 99) + 1)


@lru_cache(maxsize=1 << 14)
def level_of(roll: int, chance: int, graded: bool = True, jams: int | None = None) -> Level:
    if jams and roll >= jams:
        return Level.JAM
    if not graded:
        return Level.SUCCESS if roll in successes(chance) else Level.FAILURE
    if roll not in successes(chance):
        return Level.FUMBLE if roll >= FUMBLE_FROM else Level.FAILURE
    if roll <= _part(chance, 20):
        return Level.CRITICAL
    return Level.SPECIAL if roll <= _part(chance, 5) else Level.SUCCESS


@lru_cache(maxsize=1024)
def _grading(chance: int, jams: int | None) -> Callable[[int], Level]:
    """The same one for the same figures, so that odds can tell when they have met it before."""
    return partial(level_of, chance=chance, jams=jams)


def _part(chance: int, divisor: int) -> int:
    """Rounded half up, and at least 1."""
    return max(1, (2 * chance + divisor) // (2 * divisor))


def roll_under(
    scene: Scene,
    who: Actor,
    what: Message,
    chance: int,
    purpose: str,
    rule: str,
    *,
    overt: int,
    graded: bool = False,
    open: bool = False,
    working: Sequence[Message] = (),
    jams: int | None = None,
) -> Level:
    """The character's own check. Unless it is `graded`, only success or failure is told.

    The players are shown the `overt` chance.
    """
    if scene.unseen_dice:
        return level_of(scene.unseen_dice.die(100), chance, graded, jams)
    chance, overt = max(0, chance), max(0, overt)
    question = say("ask.check", who=who.name, what=what, purpose=purpose)
    grade, passing = _grading(chance, jams) if graded else None, successes(chance)[: jams and jams - 1]
    seen = Overt(overt, successes(overt)[: jams and jams - 1])
    passed, roll = scene.attempt(D100, question, who, own=True, target=chance, passing=passing, grade=grade, overt=seen)
    level = level_of(roll, chance, graded, jams) if roll else Level.SUCCESS if passed else Level.FAILURE
    result, open = level.name.lower(), open or rolled_by_player(scene, who)
    told: dict[str, Any] = {"working": working} if working else {}
    told |= told_instead("chance", chance, overt)
    scene.log("check", who, rule=rule, open=open, what=what, purpose=purpose, chance=chance, result=result, **told)
    return level


def rolled_by_player(scene: Scene, who: Actor) -> bool:
    """Whether the last attempt was surely the player's. Under `dice typed` it may have been the GM's, in secret."""
    return who.pc and scene.attempt_typed and setting(scene.campaign, "dice") == "players"


def check(scene: Scene, who: Actor, stat: str, purpose: str, rule: str, times: int | None = None) -> bool:
    (what, chance), (_, overt) = both_ways(scene, lambda who: chance_of(scene, who, stat, times), who)
    return roll_under(scene, who, what, chance, purpose, rule, overt=overt).passed


def chance_of(scene: Scene, who: Actor, stat: str, times: int | None = None) -> tuple[Message, int]:
    """An attribute is × 5 unless told otherwise."""
    if times is None:
        times = ATTRIBUTE_TIMES if stat in stats.ATTRIBUTES else 1
    return _called(stat, times), rating(scene, who, stat) * times


@lru_cache(maxsize=256)
def _called(stat: str, times: int) -> Message:
    plain = times == 1 and stat not in stats.ATTRIBUTES
    return say("what.stat", stat=stat) if plain else say("what.times", stat=stat, times=times)


def is_counter(sheet: Character, stat: str) -> bool:
    return stat in sheet.counters or (stat in COUNTERS and stat not in sheet.stats)


def rating(scene: Scene, who: Actor, stat: str) -> int:
    """A stat after its penalties, or a counter as it stands (C1)."""
    return counter_named(stat).left(scene, who) if is_counter(who.sheet, stat) else stats.value(scene, who, stat)


class Factor(NamedTuple):
    """One side of an opposed check: a number, which may be someone's stat."""

    value: int
    who: Actor | None = None
    stat: str = ""

    @property
    def name(self) -> Message:
        if self.who is None:
            return say("plain", text=self.value)
        return say("factor", who=self.who.name, stat=self.stat, value=self.value)


def oppose(scene: Scene, *sides: int | tuple[Actor, str]) -> None:
    """Chequeo enfrentado: the active side rolls."""
    active, passive = (Factor(it) if isinstance(it, int) else Factor(rating(scene, *it), *it) for it in sides)
    chance = _opposed_chance(active.value, passive.value)
    won = chance == 100
    # A player who was not asked would know how far apart the two are.
    is_players = active.who and active.who.pc and passive.who and setting(scene.campaign, "dice") == "players"
    if 0 < chance < 100 or is_players:
        question, passing = say("ask.oppose", active=active.name, passive=passive.name), range(1, chance + 1)
        overt = Overt(text=say("phone.oppose", who=active.who and active.who.name, stat=active.stat))
        won, _ = scene.attempt(D100, question, active.who, own=True, target=chance, passing=passing, overt=overt)
    key = "oppose.won" if won else "oppose.lost"
    scene.log(key, rule="P0", secret=True, active=active.name, passive=passive.name, chance=chance)


def resists(scene: Scene, who: Actor, pot: int, rule: str) -> bool:
    """POT against CON, which the GM rolls. `pass` means that they resist."""
    con = stats.value(scene, who, "con")
    chance = _opposed_chance(pot, con)
    resisted = chance == 0
    if 0 < chance < 100:
        question = say("ask.resist", who=who.name, active=pot, passive=con)
        resisted, _ = scene.attempt(D100, question, who, own=False, target=chance, passing=range(chance + 1, 101))
    key = "resist.lost" if resisted else "resist.won"
    scene.log(key, who, rule=rule, secret=True, active=pot, passive=con, chance=chance)
    return resisted


def _opposed_chance(active: int, passive: int) -> int:
    return min(max(50 + 5 * (active - passive), 0), 100)
