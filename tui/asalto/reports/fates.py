"""A forecast, put into words."""

from math import ceil

from asalto.engine.messages import Message, say
from asalto.engine.world import World
from asalto.reports.charts import SHADES, fate_plot, horizon, percent
from asalto.reports.outlook import COUNTED_IN_ROUNDS
from asalto.rules.forecast import FATES, Forecast


def in_full(forecast: Forecast, who: str, world: World) -> list[Message]:
    span = horizon(forecast.rounds, world.round_length)
    chances = {name: percent(chance) for name, chance in forecast.chances.items()}
    method = say("odds.simulated", margin=_margin(forecast), trials=forecast.trials) if forecast.margin else None
    plot = [*(say("odds.plot", text=row) for row in fate_plot(forecast)), say("odds.legend", span=span, **SHADES)]
    return [
        say("odds", who=who, span=span, **chances),
        *(plot if any(any(chances.values()) for _, chances in forecast.curve) else ()),
        say("odds.in-time", when=latest) if (latest := last_chance(forecast, world)) else say("odds.no-death"),
        method or say("odds.exact"),
        *(say("odds.assumed", what=assumption) for assumption in forecast.assumptions),
    ]


def in_brief(forecast: Forecast, world: World) -> Message | None:
    """The worst fate that has any chance, and how long help can wait."""
    worst = next((name for name in FATES if forecast.chances[name]), None)
    if worst is None:
        return None
    chance = ("≈" if forecast.margin else "") + percent(forecast.chances[worst])
    span = horizon(forecast.rounds, world.round_length)
    outcome = say("odds.brief", span=span, chance=chance, fate=worst)
    return say("odds.brief.both", outcome=outcome, help=help) if (help := last_chance(forecast, world)) else outcome


def last_chance(forecast: Forecast, world: World) -> Message | None:
    """The latest that help is sure to be in time."""
    if forecast.safe_until is None:
        return None
    rounds = (forecast.safe_until - world.clock) // world.round_length
    if rounds < 0 or (rounds == 0 and not world.fight):
        return say("help.now")
    if rounds < COUNTED_IN_ROUNDS:
        return say("help.round", round=world.fight.round + rounds) if world.fight else say("help.rounds", n=rounds)
    return say("help.by", now=forecast.safe_until + world.dawn)


def _margin(forecast: Forecast) -> float:
    return ceil(forecast.margin * 1000) / 10
