"""`odds`."""

from asalto.core.commands.sentences import sentences
from asalto.engine import Actor, Duration, Message, Refusal, limits, say
from asalto.features.odds import report
from asalto.features.odds.rules import odds
from asalto.language.context import Context
from asalto.language.slots.amounts import DURATION
from asalto.language.slots.names import ANYONE
from asalto.language.syntax import Verb, keyword, may


def _odds(context: Context, who: list[Actor], duration: Duration | None = None) -> None:
    """In full for one, and a line each for several."""
    if duration and context.scene.seconds(duration) > limits.ODDS_DURATION:
        raise Refusal("odds.too-long", limit=limits.ODDS_DURATION)
    if len(who) > limits.ODDS_TARGETS:
        raise Refusal("odds.too-many", limit=limits.ODDS_TARGETS)
    answers = {one.name: _fate(context, one, duration, alone=len(who) == 1) for one in who}
    if len(who) == 1:
        context.report["odds"], lines = answers[who[0].name]
    else:
        context.report["odds_by_name"] = {name: figures for name, (figures, _) in answers.items()}
        lines = [line for _, told in answers.values() for line in told]
    context.tell(lines)


def _fate(
    context: Context, who: Actor, duration: Duration | None, *, alone: bool
) -> tuple[dict[str, float], list[Message]]:
    if who.dead:
        return {"dead": 1.0, "dying": 0.0, "unconscious": 0.0, "exact": True}, [say("odds.dead", who=who.name)]
    world = context.scene.world
    fate = odds(world, who.id, duration.in_rounds(world.round_length) if duration else None, context.checkpoint)
    figures = {**fate.chances, "exact": not fate.margin, "seconds": fate.rounds * world.round_length}
    lines = (report.in_full if alone else report.in_a_list)(fate, who.name, world)
    return figures | ({"margin": fate.margin} if fate.margin else {}), lines


VERBS = (
    Verb(
        keyword("odds probabilidad"), "checks", _odds, (ANYONE, may("duration", DURATION)), "T9", "query",
        about=("Someone's fate if nobody helps; changes nothing",
               "Qué será de alguien si nadie le ayuda; no cambia nada"),
        example=("odds Bruno 5r", "probabilidad Bruno 5r"),
        says=sentences("""
        <verb> = (chances|posibilidades|probabilidades)
        <odds> = (<verb>|odds|probabilidad|opciones)
        <of-living> = [(of|de) (surviving|survival|dying|making it|sobrevivir|supervivencia|morir)]
        => {who}
        [what are] {who} 's <odds> <of-living>
            | [what are the|qué] <odds> <of-living> [for|<of>|tiene] {who} <of-living>
        will {who} (survive|live|die|make it) | (sobrevivirá|morirá|se salvará) {who}
        """),
    ),
)  # fmt: skip
