"""What poison and disease share: a POT, an onset, and an effect that cannot be removed alone."""

from collections.abc import Collection

from asalto.core.presets import Agent
from asalto.core.sides import is_looked_after
from asalto.engine import Actor, Character, Effect, Message, Scene, fold, say

USUAL_POT = range(3, 22)
_DISABLING = {
    **dict.fromkeys(("paralysis", "paralysed", "paralyzed", "paralisis", "paralizado", "paralizada"), "paralysis"),
    **dict.fromkeys(("sleep", "asleep", "sueno", "dormido", "dormida"), "sleep"),
}


class Affliction(Effect, frozen=True):
    @property
    def agent(self) -> Agent:
        raise NotImplementedError

    def which(self, sheet: Character) -> Message | None:
        """What tells it from another of its kind on the same sheet."""
        return title(self.agent) if len(sheet.every(type(self))) > 1 else None

    def symptom(self, sheet: Character) -> str | None:
        """Its `effect`, while that is showing."""
        return None

    def labels(self, sheet: Character) -> Collection[str]:
        return (_DISABLING.get(fold(symptom), symptom),) if (symptom := self.symptom(sheet)) else ()

    def prevents_acting(self, sheet: Character) -> bool:
        """Paralysis and sleep do; any other word is a label."""
        return fold(self.symptom(sheet) or "") in _DISABLING


def confirm_pot(scene: Scene, pot: int) -> bool:
    """Potencia: a number from 3 to 21. Any other is the GM's to confirm."""
    if pot in USUAL_POT or scene.choose(say("ask.pot", pot=pot), suggest=True):
        return True
    scene.log("pot.declined", secret=True, pot=pot)
    return False


def title(agent: Agent) -> Message:
    return say("agent.named", name=agent.name, pot=agent.pot) if agent.name else say("agent.unnamed", pot=agent.pot)


def acts_on(scene: Scene, who: Actor) -> None:
    """T9: a wait stops when a poison or a disease acts on one of the party."""
    scene.interrupted |= is_looked_after(who.sheet)
