"""D100 checks (P0), which the hazards use on either kind of sheet."""

from enum import IntEnum
from functools import partial

from asalto.engine.actor import Actor
from asalto.engine.dice import d
from asalto.engine.messages import Message, say
from asalto.engine.scene import Scene
from asalto.rules.core import stats

D100 = d(100)
FUMBLE_FROM = 96
ATTRIBUTE_TIMES = 5


class Level(IntEnum):
    FUMBLE = 0
    FAILURE = 1
    SUCCESS = 2
    SPECIAL = 3
    CRITICAL = 4

    @property
    def passed(self) -> bool:
        return self >= Level.SUCCESS


def successes(chance: int) -> range:
    """01 always succeeds, and 00 always fails."""
    return range(1, min(max(chance, 1), 99) + 1)


def level_of(roll: int, chance: int) -> Level:
    if roll not in successes(chance):
        return Level.FUMBLE if roll >= FUMBLE_FROM else Level.FAILURE
    if roll <= _part(chance, 20):
        return Level.CRITICAL
    return Level.SPECIAL if roll <= _part(chance, 5) else Level.SUCCESS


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
    graded: bool = False,
    against: Actor | None = None,
) -> Level:
    """The character's own check. Unless it is `graded`, only success or failure is told."""
    chance = max(0, chance)
    question = say("ask.check", who=who.name, what=what, purpose=purpose)
    grade = partial(level_of, chance=chance) if graded else None
    passed, roll = scene.attempt(D100, question, who, own=True, target=chance, passing=successes(chance), grade=grade)
    level = level_of(roll, chance) if graded and roll else Level.SUCCESS if passed else Level.FAILURE
    result, involving = level.name.lower(), [against] if against else []
    scene.log("check", who, rule=rule, involving=involving, what=what, purpose=purpose, chance=chance, result=result)
    return level


def check(scene: Scene, who: Actor, stat: str, purpose: str, rule: str, times: int | None = None) -> bool:
    what, chance = chance_of(scene, who, stat, times)
    return roll_under(scene, who, what, chance, purpose, rule).passed


def chance_of(scene: Scene, who: Actor, stat: str, times: int | None = None) -> tuple[Message, int]:
    """An attribute is × 5 unless told otherwise."""
    if times is None:
        times = ATTRIBUTE_TIMES if stat in stats.ATTRIBUTES else 1
    plain = times == 1 and stat not in stats.ATTRIBUTES
    what = say("what.stat", stat=stat) if plain else say("what.times", stat=stat, times=times)
    return what, stats.value(scene, who, stat) * times


def overcomes(scene: Scene, active: int, passive: int, victim: Actor | None = None, rule: str = "P0") -> bool:
    """Chequeo enfrentado: whether the active side wins. With a victim, `pass` means that they resist."""
    chance = 50 + 5 * (active - passive)
    key = "resist" if victim else "oppose"
    if 0 < chance < 100:
        question = say(f"ask.{key}", who=victim.name if victim else "", active=active, passive=passive)
        passing = range(chance + 1, 101) if victim else successes(chance)
        passed, _ = scene.attempt(D100, question, victim, own=False, target=chance, passing=passing)
        won = passed != bool(victim)
    else:
        won = chance >= 100
    outcome = f"{key}.{'won' if won else 'lost'}"
    scene.log(outcome, victim, rule=rule, secret=True, active=active, passive=passive, chance=min(max(chance, 0), 100))
    return won
