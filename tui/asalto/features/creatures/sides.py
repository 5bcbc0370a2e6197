"""Allies, neutrals, and whom a monster goes for (X1, X2, V3)."""

from asalto.core import acquaintance
from asalto.core.fields import YES, Field, Flag, MarkField
from asalto.engine import Actor, Character, Message, Scene, say, squash, unknown

GRUDGE, RANDOM, WEAKEST = "grudge", "random", "weakest"
_AT_RANDOM = MarkField(RANDOM)


class Allegiance(Flag):
    """Of `ally` and `neutral`, the later word stands. The players know an ally at once (V4)."""

    def assign(self, scene: Scene, who: Actor, text: str, *, whole: bool) -> Message:
        who.change(ally=False, neutral=False)
        if self.id == "ally" and not who.pc:
            acquaintance.meet(scene, [who])
        return super().assign(scene, who, text, whole=whole)


class Targeting(Field):
    shape = "name"
    # By id: the Spanish to offer, then other spellings.
    choices = {
        GRUDGE: ("rencor",),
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
        return WEAKEST if sheet.targets_weakest else RANDOM if RANDOM in sheet.marks else None

    def assign(self, scene: Scene, who: Actor, text: str, *, whole: bool) -> Message:
        self.unset(scene, who)
        if (choice := self._choice(text)) == RANDOM:
            _AT_RANDOM.assign(scene, who, YES, whole=whole)
        who.change(targets_weakest=choice == WEAKEST)
        return say(f"term.{choice}")

    def unset(self, scene: Scene, who: Actor) -> None:
        who.change(targets_weakest=False)
        _AT_RANDOM.unset(scene, who)


FIELDS = (
    Allegiance("ally", "aliado", "aliada", "aliados", "aliadas", "allies"),
    Allegiance("neutral", "neutral", "neutrales", "neutrals"),
    Targeting("targets", "objetivo", "objetivos"),
)
