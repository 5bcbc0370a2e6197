"""First aid and rest (P7, P8)."""

from collections.abc import Collection

from asalto.core import stats, vitals
from asalto.core.game import check
from asalto.core.settings import setting
from asalto.engine import Actor, Audience, Character, Dice, Scene, Status, parse_dice, say
from asalto.engine.dice import d
from asalto.features.skills import experience
from asalto.games.d100 import NursedRest
from asalto.games.percentile.wounds import settle


def medical_skill(sheet: Character) -> str:
    """The higher of First Aid and Medicine on the sheet; with neither, First Aid."""
    on_sheet = [skill for skill in ("firstaid", "medicine") if skill in sheet.stats]
    return max(on_sheet, key=lambda skill: stats.assumed(sheet, skill), default="firstaid")


def give_aid(scene: Scene, medic: Actor, *, hampered: bool, medicine: bool) -> bool:
    if passed := check(scene, medic, skill := medical_skill(medic.sheet), "aid", "P7"):
        experience.tick(scene, medic, skill)
    return passed


def aid_dice(scene: Scene, patient: Actor, *, medicine: bool) -> Dice | None:
    """What aid restores, which in the text is nothing."""
    heals = setting(scene.campaign, "aid-heals")
    return None if heals in ("off", "0") else parse_dice(heals)


class WeeksOfRest(NursedRest, frozen=True, tag="weeks-of-rest"):
    """Recuperación de daño: 1D3 a week; 2D3 with First Aid at hand, 3D3 with Medicine."""

    def skill_wanted(self, carer: Character) -> str:
        return medical_skill(carer)

    def recover(self, scene: Scene, who: Actor) -> None:
        before = who.sheet
        amount = scene.roll(d(3, self._dice(scene, who)), say("ask.recovery", who=who.name), who, own=True, helps=True)
        vitals.restore(scene, who, amount, "rest", "P8")
        settle(scene, who, before)

    def _dice(self, scene: Scene, who: Actor) -> int:
        if self.hospital:
            return 3
        return 3 if self.is_nursed(scene, who, "medicine") else 2 if self.is_nursed(scene, who, "firstaid") else 1

    def statuses(self, sheet: Character) -> Collection[Status]:
        next = say("next.recovers-cared") if self.carer and not self.hospital else None
        next = next or say("next.recovers", dice="3D3" if self.hospital else "1D3")
        return (Status(self.name, next, "P8", "calm", self.due, audience=Audience.TABLE),)
