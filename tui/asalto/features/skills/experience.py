"""Ticks, and the rolls that turn them into gains (B3)."""

from collections.abc import Sequence

from asalto.core import damage, skills, stats, weapons
from asalto.core.checks import is_counter
from asalto.core.game import game_of
from asalto.engine import Actor, Character, Effect, Message, Refusal, Scene, say


class Ticked(Effect, frozen=True, tag="ticked"):
    skills: tuple[str, ...] = ()  # or weapons, by name
    secret: tuple[str, ...] = ()  # those of them that would tell the players how a secret roll went

    bears_on_fate = False

    def as_seen(self) -> Effect:
        return Ticked(tuple(skill for skill in self.skills if skill not in self.secret))


def ticks(sheet: Character) -> list[str]:
    return [*ticked.skills] if (ticked := sheet.find(Ticked)) else []


def tick(scene: Scene, who: Actor, skill: str, *, secret: bool = False) -> None:
    """For a success. Only a PC's skills and weapons are ticked."""
    sheet = who.sheet
    if not (scene.logs and sheet.pc and game_of(sheet).sheets.has_ticks):
        return
    if not any(weapon.name == skill for weapon in sheet.weapons):
        listed = skills.of_game(sheet.ruleset).get(skill := skills.listed_id(skill, sheet.ruleset))
        if not stats.is_skill(skill) or is_counter(sheet, skill) or (listed and not listed.ticks):
            return
    ticked = who.find(Ticked) or who.gain(Ticked())
    hidden = {*ticked.secret, *([skill] if skill not in ticked.skills else [])} - (set() if secret else {skill})
    who.alter(ticked, skills=tuple(sorted({*ticked.skills, skill})), secret=tuple(sorted(hidden)))


def told(sheet: Character, skill: str) -> Message:
    is_a_weapon = any(weapon.name == skill for weapon in sheet.weapons)
    return say("plain", text=skill) if is_a_weapon else say("what.stat", stat=stats.name_of(sheet, skill))


def improve(scene: Scene, everyone: Sequence[Actor]) -> None:
    if not any(ticks(who.sheet) for who in everyone):
        raise Refusal("improve.no-ticks", who=[who.name for who in everyone[:6]], n=len(everyone))
    for who in everyone:
        before, rolled = who.sheet, [(skill, _improve(scene, who, skill)) for skill in ticks(who.sheet)]
        changes = [(skill, each) for skill, each in rolled if each]
        who.drop_all(Ticked)
        lines = [
            say("improve.gain" if new > old else "improve.none", what=told(before, skill), before=old, value=new)
            for skill, (old, new) in changes
        ]
        if lines or who.pc:
            scene.log("improved" if lines else "improved.nothing", who, rule="B3", changes=lines)
        game_of(before).checks.have_improved(scene, who, [each for _, each in changes])
        damage.settle(scene, who, before)


def _improve(scene: Scene, who: Actor, skill: str) -> tuple[int, int] | None:
    """Its chance before and after, unless it has left the sheet."""
    weapon = next((each for each in who.sheet.weapons if each.name == skill and each.skill is not None), None)
    id = stats.skill_id(skill, who.sheet)
    if (before := weapon.skill if weapon else stats.unpenalised(who.sheet, id)) is None:
        return None
    after = before + game_of(who.sheet).checks.gain(scene, who, before, told(who.sheet, skill))
    if weapon:
        weapons.alter(who, weapon, skill=after)
    elif after > before:
        who.change(stats={**who.sheet.stats, id: after})
    return before, after
