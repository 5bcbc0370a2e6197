"""What a sanity check may cost, found by running it over every way that the dice can fall."""

from collections.abc import Sequence

from asalto.core.ahead import Ahead
from asalto.core.charts import percent
from asalto.engine import Character, Checkpoint, Message, Scene, World, say
from asalto.engine.odds import TooMany
from asalto.features.sanity.rules import SANITY, Loss, Mad, sanity

WITNESSES_SHOWN = 5
MOST_WAYS = 1_000


def sanity_risks(world: World, ids: Sequence[int], loss: Loss, checkpoint: Checkpoint) -> list[Message]:
    try:
        risks = [_risk(world, id, loss, checkpoint) for id in ids[:WITNESSES_SHOWN]]
    except TooMany:
        return []
    return [say("preview.sanity", loss=str(loss), risks=risks)]


def _risk(world: World, id: int, loss: Loss, checkpoint: Checkpoint) -> Message:
    before = world.characters[id]

    def run(scene: Scene) -> Character:
        sanity(scene, scene.actor(id), loss)
        return scene.cast[id]

    def is_lost(sheet: Character) -> bool:
        return sheet.find(Mad) != before.find(Mad) or sheet.counters.get(SANITY.id) == 0 != before.counters.get(
            SANITY.id
        )

    chance = sum(share for sheet, share in Ahead(world, checkpoint).every_way(run, MOST_WAYS) if is_lost(sheet))
    return say("preview.madness", who=before.name, chance=percent(round(chance, 9)))
