"""Plain sheets, for any other game: hit points, an order and the clock, with no rules of wounds (L1 to L4)."""

from typing import NoReturn

from asalto.engine.actor import Actor
from asalto.engine.dice import Dice, d
from asalto.engine.messages import Refusal
from asalto.engine.scene import Scene
from asalto.rules.core import stats
from asalto.rules.core.checks import ATTRIBUTE_TIMES
from asalto.rules.core.ruleset import Attack, Ruleset, Trial
from asalto.rules.plain import health


class Plain(Ruleset):
    id = "plain"
    words = ("plain", "simple")
    effects = (health.Down, health.FullRest)

    sheet_rule = "L1"
    takes_any_stat = True
    defends = can_attack = False

    hurt = staticmethod(health.hurt)
    settle = staticmethod(health.settle)
    could_fell = staticmethod(health.could_fell)
    rest = health.FullRest

    def first_maximum(self, scene: Scene, who: Actor) -> NoReturn:
        raise Refusal("plain.needs-hp", who=who.name)

    def initiative_dice(self, scene: Scene, who: Actor) -> Dice:
        return d(20)

    def test(self, scene: Scene, who: Actor, trial: Trial) -> None:
        """Its attributes may be on any scale, so one that × 5 would pass 100 is not multiplied unasked."""
        if trial.stat in stats.ATTRIBUTES and trial.times is None:
            value = stats.value(scene, who, trial.stat)
            if value * ATTRIBUTE_TIMES > 100:
                raise Refusal("plain.which-scale", who=who.name, stat=trial.stat, value=value)

    def strike(self, scene: Scene, attacker: Actor, target: Actor, attack: Attack) -> NoReturn:
        raise Refusal("plain.no-attack", who=attacker.name)

    def aid_dice(self, scene: Scene, patient: Actor) -> NoReturn:
        raise Refusal("plain.no-aid", who=patient.name)

    def give_aid(self, scene: Scene, medic: Actor, *, hampered: bool) -> NoReturn:
        raise Refusal("plain.no-aid", who=medic.name)


RULESET = Plain()
