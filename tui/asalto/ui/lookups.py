"""What the worker finds out for the panes. The first frame does without it."""

from collections.abc import Iterable

from asalto.core.statuses import COUNTED_IN_ROUNDS
from asalto.engine import Checkpoint, Event, Message, Refusal, World
from asalto.features.odds.report import in_brief
from asalto.features.odds.rules import odds
from asalto.features.story.recap import recap


def danger(world: World, id: int, checkpoint: Checkpoint) -> list[Message]:
    try:
        brief = in_brief(odds(world, id, None, checkpoint, within=COUNTED_IN_ROUNDS if world.fight else None), world)
    except Refusal:  # too much happens to them
        return []
    return [brief] if brief else []


def recap_as_an_answer(world: World, latest: Iterable[Event], checkpoint: Checkpoint) -> list[Event]:
    return [Event(line.key, line.args, secret=True) for line in recap(world, latest, checkpoint)]
