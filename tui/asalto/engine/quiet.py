"""A scene that nobody watches, for odds and simulations."""

from typing import Any

from asalto.engine.actor import Actor
from asalto.engine.odds import Assuming
from asalto.engine.scene import Referee, Scene
from asalto.engine.world import World

Milestones = dict[tuple[int, str], int]  # by character and milestone, the earliest clock time at which it came


class QuietScene(Scene):
    """Keeps no log, which is most of the cost of a round, but only milestones. Several scenes may share those."""

    logs = False

    def __init__(self, world: World, oracle: Assuming, referee: Referee, milestones: Milestones) -> None:
        super().__init__(world, oracle, referee)
        self.milestones = milestones
        if type(oracle).roll is Assuming.roll:  # it has no say in how the dice fall
            self.unseen_dice = oracle.chance

    def log(self, key: str, subject: Actor | None = None, /, **_: Any) -> None:
        pass

    def mark(self, who: Actor, milestone: str) -> None:
        self.milestones[who.id, milestone] = min(self.clock, self.milestones.get((who.id, milestone), self.clock))
