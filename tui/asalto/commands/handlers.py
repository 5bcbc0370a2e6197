"""How a verb's arguments reach a rule."""

from collections.abc import Callable
from typing import Any

from asalto.commands.desk import Desk
from asalto.engine.actor import Actor
from asalto.engine.messages import Refusal

Handler = Callable[..., None]


def once(rule: Callable[..., None], **fixed: Any) -> Handler:
    """Calls `rule(scene, who, …)` once, with all the targets if the verb has any."""

    def run(desk: Desk, **args: Any) -> None:
        who = [args.pop("who")] if "who" in args else []
        rule(desk.scene, *who, **fixed, **args)

    return run


def each(rule: Callable[..., None], **fixed: Any) -> Handler:
    """Calls `rule(scene, who, …)` for each target."""

    def run(desk: Desk, who: list[Actor], **args: Any) -> None:
        for one in who:
            rule(desk.scene, one, **fixed, **args)

    return run


def whoever_can(rule: Callable[..., None]) -> Handler:
    """Like `each`, but of several targets it passes by those that the rule refuses before changing anything."""

    def run(desk: Desk, who: list[Actor], **args: Any) -> None:
        refusals = []
        for one in who:
            changes = desk.scene.cast.changes
            try:
                rule(desk.scene, one, **args)
            except Refusal as refusal:
                if desk.scene.cast.changes != changes:
                    raise
                refusals.append(refusal)
        if len(refusals) == len(who):
            raise refusals[0]
        for passed in refusals:
            desk.scene.log("passed-by", secret=True, why=passed.message)

    return run
