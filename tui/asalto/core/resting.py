"""Rest and hospital (P8): when they end. Each game says what they restore."""

from collections.abc import Collection

from asalto.engine import Actor, Character, Duration, Effect, Message, Scene, say
from asalto.engine.durations import WEEK

A_WEEK = Duration(WEEK)


class Rest(Effect, frozen=True):
    hospital: bool = False
    hale: bool = False  # in hospital at full health, which no healing has brought about

    @property
    def name(self) -> Message:
        return say("term.hospital" if self.hospital else "term.resting")

    recurs = True

    def period(self, scene: Scene, who: Actor) -> Duration:
        return A_WEEK

    def recover(self, scene: Scene, who: Actor) -> None:
        """A whole period has passed."""

    def require_restful(self, who: Actor) -> None:
        """Refuses a character whom rest alone cannot help."""

    def be_nursed(self, scene: Scene, who: Actor, carer: Actor | None) -> None:
        """Someone, or nobody any longer, looks after them."""

    def admit(self, scene: Scene, who: Actor) -> None:
        """They have reached a hospital."""

    def conditions(self, sheet: Character) -> Collection[str]:
        return ("resting", "hospital") if self.hospital else ("resting",)

    def names(self) -> Collection[str]:
        return ("hospital", "rest", "resting") if self.hospital else ("rest", "resting")

    def on_due(self, scene: Scene, who: Actor) -> None:
        if who.hp >= who.max_hp:
            self.end(scene, who, "well")
        else:
            self.recover(scene, who)
            self.restart(scene, who)

    def on_hurt(self, scene: Scene, who: Actor, wound: bool) -> None:
        if wound and self.hospital:
            self.restart(scene, who)
        elif wound:
            self.end(scene, who, "wounded")

    def review(self, scene: Scene, who: Actor) -> None:
        sheet = who.sheet
        if sheet.hp >= sheet.max_hp and not self.hale:
            self.end(scene, who, "well")
        elif sheet.hp < sheet.max_hp and self.hale:
            who.alter(self, hale=False)

    def restart(self, scene: Scene, who: Actor) -> None:
        who.alter(self, due=scene.after(self.period(scene, who)))

    def end(self, scene: Scene, who: Actor, why: str) -> None:
        who.drop(self)
        scene.log(f"rest.over.{why}", who, rule="P8")
