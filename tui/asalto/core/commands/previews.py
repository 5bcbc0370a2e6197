"""The damage that a line would do, or its outcome, found by running it over every way that the dice can fall."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from asalto.core import losses
from asalto.core.ahead import Ahead
from asalto.core.charts import percent
from asalto.engine import Actor, Message, Refusal, Scene, say
from asalto.engine.odds import TooMany
from asalto.language.context import Context
from asalto.language.syntax import Command
from asalto.text.declared import is_marked
from asalto.text.events import Mark

T = TypeVar("T")
TARGETS_SHOWN = 3
MOST_WAYS = 3_000
TRIALS = 1_000


class Blow(NamedTuple):
    target: Actor
    lowest: int
    highest: int
    chances: dict[str, float]  # of each gravity: "major", "mortal", or "down" on an endurance sheet
    exact: bool


OneTarget = tuple[Actor, dict[str, Any]]  # a target, and the arguments that aim the command at them alone


def _each_target(context: Context, who: list[Actor], **args: Any) -> list[OneTarget]:
    return [(one, args | {"who": [one]}) for one in who]


class DamagePreview:
    """The preview of a verb that hurts. It raises Refusal if the command would be refused."""

    def __init__(self, one_by_one: Callable[..., list[OneTarget]] = _each_target) -> None:
        self._one_by_one = one_by_one

    def wounds_many_times(self, context: Context, command: Command) -> bool:
        return False

    def blows(self, context: Context, command: Command) -> list[Blow]:
        trials = self._one_by_one(context, **command.args)[:TARGETS_SHOWN]
        several = self.wounds_many_times(context, command)
        return [_blow(context, command._replace(args=args), who, several=several) for who, args in trials]

    def __call__(self, context: Context, command: Command) -> list[Message]:
        lines = []
        for target, lowest, highest, chances, exact in self.blows(context, command):
            mark = "" if exact else "≈"
            span = mark + (str(lowest) if lowest == highest else f"{lowest}–{highest}")
            kinds = losses.gravities(target.sheet)
            risks = [say(f"preview.{kind}", chance=mark + percent(round(chances[kind], 9))) for kind in kinds]
            lines.append(say("preview", who=target.name, span=span, risks=risks))
        return lines


def _blow(context: Context, command: Command, target: Actor, *, several: bool) -> Blow:
    ahead = Ahead(context.scene.world, context.checkpoint, logs=True)

    def play(scene: Scene) -> tuple[int, str]:
        def landed() -> list[int]:
            hurts = (event for event in scene.events if is_marked(event, Mark.HURT) and event.about[0] == target.id)
            return [event.args["amount"] for event in hurts]

        context.checkpoint()
        ahead.explorer.settled = lambda: bool(landed())
        args = {name: _rebound(scene, value) for name, value in command.args.items()}
        context.on(scene).carry_out(command._replace(args=args))
        if not (amounts := landed()[: None if several else 1]):
            return 0, ""
        sheet, total = target.sheet, sum(amounts)
        return total, losses.gravity(sheet, total if total >= sheet.hp else max(amounts)) or ""

    exact = []
    with suppress(TooMany):
        exact = [] if several else list(ahead.every_way(play, MOST_WAYS))
    ways = exact or [(play(ahead.scene()), 1 / TRIALS) for _ in range(TRIALS)]
    chances: dict[str, float] = defaultdict(float)
    for (_, gravity), chance in ways:
        chances[gravity] += chance
    amounts = [amount for (amount, _), _ in ways]
    return Blow(target, min(amounts), max(amounts), chances, bool(exact))


def _rebound(scene: Scene, value: Any) -> Any:
    if isinstance(value, Actor):
        return scene.actor(value.id)
    return type(value)(_rebound(scene, each) for each in value) if type(value) in (list, tuple) else value


def chances(context: Context, command: Command, outcome: Callable[[Context], T]) -> dict[T, float]:
    """Of each outcome that the command may have."""

    def play(scene: Scene) -> T:
        args = {name: _rebound(scene, value) for name, value in command.args.items()}
        (played := context.on(scene)).carry_out(command._replace(args=args))
        return outcome(played)

    found: dict[T, float] = defaultdict(float)
    try:
        for result, chance in Ahead(context.scene.world, context.checkpoint).every_way(play, MOST_WAYS):
            found[result] = round(found[result] + chance, 12)
    except TooMany as error:
        raise Refusal("odds.too-much", who="") from error
    return found
