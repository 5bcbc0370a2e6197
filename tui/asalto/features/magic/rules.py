"""Puntos de magia (C3)."""

from asalto.core import stats
from asalto.core.counters import Counter
from asalto.core.fields import CounterField
from asalto.core.settings import setting_for
from asalto.engine import Actor, Character, Scene
from asalto.engine.world import Regain


class MagicPoints(Counter):
    """As many as POW. One comes back every two hours."""

    starts_full = True
    follows = "pow"

    def usual_maximum(self, sheet: Character) -> int | None:
        power = stats.known(sheet, "pow")
        return power and stats.points(sheet, power)

    def start(self, scene: Scene, who: Actor) -> None:
        power = stats.points(who.sheet, stats.value(scene, who, "pow"))
        self.put(scene, who, power, power)

    def regain_rate(self, scene: Scene, who: Actor) -> Regain | None:
        every = setting_for(scene.campaign, who.sheet, "mp-regain")
        return super().regain_rate(scene, who) or (None if every == "off" else Regain(1, every))


FIELD = CounterField(MagicPoints("mp", "C3"), "pm", "magic points", "puntos de magia")
