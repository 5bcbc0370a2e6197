"""A odds, put into words."""

from bisect import bisect_right
from itertools import pairwise

from asalto.core.charts import SHADES, horizon, percent, points, stacked
from asalto.core.statuses import COUNTED_IN_ROUNDS
from asalto.engine import Message, World, say
from asalto.engine.durations import DAY, HOUR, MINUTE, WEEK
from asalto.features.odds.rules import FATES, Odds

_PLOT = (60, 10)  # in a script
_TICKS = (MINUTE, 2 * MINUTE, 5 * MINUTE, 15 * MINUTE, 30 * MINUTE, HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, DAY, 2 * DAY)
_WIDEST_LABEL = 8


def in_full(odds: Odds, who: str, world: World) -> list[Message]:
    return [summary(odds, who, world), *_plot(odds, world), *remarks(odds, world)]


def in_a_list(odds: Odds, who: str, world: World) -> list[Message]:
    return [summary(odds, who, world), *_caveats(odds)]


def summary(odds: Odds, who: str, world: World) -> Message:
    chances: dict[str, object] = {name: percent(chance) for name, chance in odds.chances.items()}
    if when := _time_of_death(odds, world):
        chances["dead"] = say("odds.when", chance=chances["dead"], when=when)
    return say("odds", who=who, span=horizon(odds.rounds, world.round_length), **chances)


def remarks(odds: Odds, world: World) -> list[Message]:
    latest = last_chance(odds, world)
    exact = [] if odds.margin else [say("odds.exact")]
    return [say("odds.in-time", when=latest) if latest else say("odds.no-death"), *exact, *_caveats(odds)]


def _caveats(odds: Odds) -> list[Message]:
    assumed = [say("odds.assumed", what=assumption) for assumption in odds.assumptions]
    simulated = say("odds.simulated", margin=points(odds.margin), trials=odds.trials)
    return [simulated, *assumed] if odds.margin else assumed


def in_brief(odds: Odds, world: World) -> Message | None:
    """The worst fate that has any chance, and how long help can wait."""
    worst = next((name for name in FATES if odds.chances[name]), None)
    if worst is None:
        return None
    chance = ("≈" if odds.margin else "") + percent(odds.chances[worst])
    if when := _time_of_death(odds, world):
        outcome = say("odds.brief.when", chance=chance, fate=worst, when=when)
    else:
        outcome = say("odds.brief", span=horizon(odds.rounds, world.round_length), chance=chance, fate=worst)
    return say("odds.brief.both", outcome=outcome, help=help) if (help := last_chance(odds, world)) else outcome


def _time_of_death(odds: Odds, world: World) -> Message | None:
    """Where the odds are not counted in rounds: the day or days on which it may come, or the hour if that is today."""
    dead = [(0, 0.0), *((round, chances["dead"]) for round, chances in odds.curve)]
    rises = [round for (_, before), (round, chance) in pairwise(dead) if chance > before]
    if not rises or odds.rounds <= COUNTED_IN_ROUNDS:
        return None
    now = world.now
    first, last = (now + round * world.round_length for round in (rises[0], rises[-1]))
    if last // DAY == now // DAY:
        return say("odds.at" if first // MINUTE == last // MINUTE else "odds.between.hours", first=first, last=last)
    return say("odds.on" if first // DAY == last // DAY else "odds.between.days", first=first, last=last)


def has_a_plot(odds: Odds) -> bool:
    """A certainty needs none."""
    return any(1e-9 < chance < 1 - 1e-9 for _, chances in odds.curve for chance in chances.values())


def columns(odds: Odds, width: int) -> list[dict[str, float]]:
    """The chances, from now on the left to the end of the time on the right."""
    starts = [round for round, _ in odds.curve]
    rounds = [(odds.rounds + 1) * column // width for column in range(width - 1)]
    return [odds.curve[bisect_right(starts, round) - 1][1] for round in [*rounds, odds.rounds]]


def _column_of(round: int, odds: Odds, width: int) -> int:
    return min(width - 1, -(-round * width // (odds.rounds + 1)))


def too_late(odds: Odds, world: World, width: int) -> int | None:
    """The first column in which they may be dead."""
    if odds.safe_until is None:
        return None
    return _column_of(max(0, (odds.safe_until - world.clock) // world.round_length + 1), odds, width)


def ticks(odds: Odds, world: World, width: int) -> dict[int, Message]:
    """Labels for the axis of time, by column: rounds, or whole hours or days."""
    length, now, most = world.round_length, world.now, max(1, width // _WIDEST_LABEL)
    if odds.rounds <= COUNTED_IN_ROUNDS:
        fight = world.fight
        return {
            _column_of(round, odds, width): say("stamp.round", round=fight.round + round)
            if fight
            else say("odds.tick.rounds", n=round)
            for round in range(0, odds.rounds + 1, -(-(odds.rounds + 1) // most))
        }
    span = odds.rounds * length
    step = next((step for step in _TICKS if span // step < most), -(-span // most // WEEK) * WEEK or WEEK)
    first = -(-now // min(step, DAY)) * min(step, DAY)
    return {
        _column_of((time - now) // length, odds, width): say(
            "odds.tick.hour" if time % DAY else "odds.tick.day", time=time
        )
        for time in range(first, now + span + 1, step)
    }


def _plot(odds: Odds, world: World) -> list[Message]:
    if not has_a_plot(odds):
        return []
    (width, height), late = _PLOT, too_late(odds, world, _PLOT[0])
    labels = {0: "100% ┤", height // 2: " 50% ┤"}
    cells = enumerate(stacked(columns(odds, width), height))
    rows = [labels.get(y, "     │") + "".join(cell.shade for cell in row) for y, row in cells]
    rows.append("  0% └" + "".join("▲" if column == late else "─" for column in range(width)))
    legend = [say("odds.legend", span=horizon(odds.rounds, world.round_length), **SHADES)]
    return [
        *(say("odds.plot", text=row) for row in rows),
        *legend,
        *([] if late is None else [say("odds.legend.late")]),
    ]


def last_chance(odds: Odds, world: World) -> Message | None:
    """The latest that help is sure to be in time."""
    if odds.safe_until is None:
        return None
    rounds = (odds.safe_until - world.clock) // world.round_length
    if rounds < 0 or (rounds == 0 and not world.fight):
        return say("help.now")
    if rounds < COUNTED_IN_ROUNDS:
        return say("help.round", round=world.fight.round + rounds) if world.fight else say("help.rounds", n=rounds)
    return say("help.by", now=odds.safe_until + world.clock_offset)
