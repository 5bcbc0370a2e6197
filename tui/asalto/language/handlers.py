"""How a verb's arguments reach a rule."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from asalto.engine import Actor, Refusal
from asalto.language.context import Context

Handler = Callable[..., None]


def once(rule: Callable[..., None], **fixed: Any) -> Handler:
    """Calls `rule(scene, who, …)` once, with all the targets if the verb has any."""

    def run(context: Context, **args: Any) -> None:
        who = [args.pop("who")] if "who" in args else []
        rule(context.scene, *who, **fixed, **args)

    return run


def each(rule: Callable[..., object], **fixed: Any) -> Handler:
    """Calls `rule(scene, who, …)` for each target."""

    def run(context: Context, who: list[Actor], **args: Any) -> None:
        for one in who:
            rule(context.scene, one, **fixed, **args)

    return run


def whoever_can(rule: Callable[..., None]) -> Handler:
    """Like `each`, but of several targets it passes by those that the rule refuses before changing anything."""

    def run(context: Context, who: list[Actor], **args: Any) -> None:
        refusals = []
        for one in who:
            changes = context.scene.cast.changes
            try:
                rule(context.scene, one, **args)
            except Refusal as refusal:
                if context.scene.cast.changes != changes:
                    raise
                refusals.append(refusal)
        if len(refusals) == len(who):
            raise refusals[0]
        for passed in refusals:
            context.scene.log("passed-by", secret=True, why=passed.message)

    return run


def later(module: str, name: str) -> Handler:
    """A handler in a module that is slow to load."""
    return lambda context, **args: getattr(import_module(module), name)(context, **args)
