"""What state a character is in, worked out from the sheet and its effects."""

from operator import attrgetter

from asalto.core import remedies
from asalto.core.game import game_of
from asalto.engine import Actor, Audience, Character, Effect, Refusal, Scene, Status, say
from asalto.engine.world import per_sheet

_OUT_OF_ACTION = attrgetter("out_of_action")
_TONES = ("danger", "warning", "calm")


class Unconscious(Effect, frozen=True):
    """Unconscious for a cause other than low hit points."""

    state = "unconscious"
    disables = True


def conditions(sheet: Character) -> set[str]:
    if sheet.dead:
        return {"dead"}
    found = {condition for effect in sheet.effects for condition in effect.conditions(sheet)}
    if sheet.offstage:
        found.add("offstage")
    return found | {"unconscious"} if _too_weak_to_wake(sheet) else found


def is_unconscious(sheet: Character) -> bool:
    return not sheet.dead and (_too_weak_to_wake(sheet) or sheet.find(Unconscious) is not None)


@per_sheet
def is_out_of_action(sheet: Character) -> bool:
    return sheet.dead or is_unconscious(sheet) or any(map(_OUT_OF_ACTION, sheet.effects))


@per_sheet
def can_act(sheet: Character) -> bool:
    if sheet.dead or _too_weak_to_wake(sheet):
        return False
    return not [effect for effect in sheet.effects if effect.prevents_acting(sheet)]


@per_sheet
def can_defend(sheet: Character) -> bool:
    return can_act(sheet) and not any(effect.bars_defences for effect in sheet.effects)


def require_able(who: Actor) -> None:
    if not can_act(who.sheet):
        sheet = who.sheet
        shown = (each for effect in sheet.effects if effect.prevents_acting(sheet) for each in effect.statuses(sheet))
        causes = [each.name for each in shown if each.name.key]
        raise Refusal("cannot-act", who=who.name, why=causes or [statuses(sheet)[0].name])


def take_action(scene: Scene, who: Actor) -> None:
    require_able(who)
    game_of(who.sheet).checks.pay_for_action(scene, who)


def statuses(sheet: Character) -> list[Status]:
    """All that there is to show, the gravest first."""
    if sheet.dead:
        return [Status(say("term.dead"), tone="calm", audience=Audience.TABLE)]
    found = [status for effect in sheet.effects for status in effect.statuses(sheet)]
    if _too_weak_to_wake(sheet) and (sheet.hp or not any(map(_OUT_OF_ACTION, sheet.effects))):
        wakes = say("next.wakes-at", hp=game_of(sheet).wounds.awake_from)
        found = [each._replace(name=say("")) if each.name.key == "term.unconscious" else each for each in found]
        found.insert(0, Status(say("term.unconscious"), wakes, "P5", remedy=remedies.HEAL, audience=Audience.TABLE))
    if sheet.offstage:
        found.append(Status(say("term.offstage"), tone="calm"))
    return sorted(found, key=lambda status: (_TONES.index(status.tone), status.remedy != remedies.AID))


def _too_weak_to_wake(sheet: Character) -> bool:
    """Inconsciencia (P5): at 2 hit points or fewer, unless that is all that the creature has."""
    if sheet.relentless:
        return False
    return sheet.hp < sheet.max_hp and (awake := game_of(sheet).wounds.awake_from) is not None and sheet.hp < awake
