"""Puntos de magia (C3)."""

from asalto.engine.actor import Actor
from asalto.engine.scene import Scene
from asalto.engine.world import Character, Regain
from asalto.rules.core import stats
from asalto.rules.core.counters import Counter
from asalto.rules.core.fields import CounterField
from asalto.rules.core.settings import setting


class MagicPoints(Counter):
    """As many as POW. One comes back every two hours."""

    starts_full = True
    follows = "pow"

    def usual_maximum(self, sheet: Character) -> int | None:
        return stats.known(sheet, "pow")

    def start(self, scene: Scene, who: Actor) -> None:
        power = stats.value(scene, who, "pow")
        self.put(scene, who, power, power)

    def regain_rate(self, scene: Scene, who: Actor) -> Regain | None:
        every = setting(scene.campaign, "mp-regain")
        return super().regain_rate(scene, who) or (None if every == "off" else Regain(1, every))


FIELD = CounterField(MagicPoints("mp", "C3"), "pm", "magic points", "puntos de magia")
