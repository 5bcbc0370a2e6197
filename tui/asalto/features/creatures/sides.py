"""Allies, and whom a monster goes for (X1, X2)."""

from asalto.core.fields import Field, Flag
from asalto.engine import Actor, Character, Message, Scene, say, squash, unknown

RANDOM, WEAKEST = "random", "weakest"


class Targeting(Field):
    shape = "name"
    # By id: the Spanish to offer, then other spellings.
    choices = {
        RANDOM: ("azar", "al azar", "aleatorio", "randomly"),
        WEAKEST: ("débil", "más débil", "el más débil", "weak", "the weakest"),
    }

    def check(self, text: str) -> None:
        self._choice(text)

    def _choice(self, text: str) -> str:
        for id, words in self.choices.items():
            if squash(text) in map(squash, (id, *words)):
                return id
        raise unknown("targets.unknown", text, [(id, words[0]) for id, words in self.choices.items()])

    def text(self, sheet: Character, *, unhurt: bool) -> str | None:
        return WEAKEST if sheet.targets_weakest else None

    def assign(self, scene: Scene, who: Actor, text: str, *, whole: bool) -> Message:
        who.change(targets_weakest=self._choice(text) == WEAKEST)
        return say("term.weakest" if who.sheet.targets_weakest else "term.random")

    def unset(self, who: Actor) -> None:
        who.change(targets_weakest=False)


FIELDS = (
    Flag("ally", "aliado", "aliada", "aliados", "aliadas", "allies"),
    Targeting("targets", "objetivo", "objetivos"),
)
