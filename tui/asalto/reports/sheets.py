"""A character, told in a few lines."""

from asalto.engine.messages import Message, say
from asalto.engine.world import Character, Weapon, World
from asalto.reports import outlook
from asalto.rules.core import stats


def pools(sheet: Character) -> list[Message]:
    shown = [say("figure.endurance" if stats.is_endurance(sheet) else "figure.hp", hp=sheet.hp, max=sheet.max_hp)]
    if sheet.will is not None:
        shown.append(say("figure.will", will=sheet.will, max=sheet.max_will))
    return shown


def figures(sheet: Character) -> list[Message]:
    """What is on the sheet, after losses and penalties: attributes first."""
    ids = sorted(
        sheet.stats, key=lambda id: stats.ATTRIBUTES.index(id) if id in stats.ATTRIBUTES else len(stats.ATTRIBUTES)
    )
    shown = []
    for id in ids:
        value, base = stats.assumed(sheet, id), sheet.stats[id]
        shown.append(say("figure.stat" if value == base else "figure.lowered", stat=id, value=value, base=base))
    return shown + [say("figure.stat", stat="damage", value=sheet.damage)] * bool(sheet.damage)


def weapon(each: Weapon) -> Message:
    traits = [say(f"term.{trait}") for trait in ["impales"] * each.impales + [each.reach] * (each.reach != "melee")]
    if each.poison:
        traits.append(say("figure.poison", pot=each.poison["pot"]))
    skill = "" if each.skill is None else f" {each.skill}%"
    key = "figure.weapon.traits" if traits else "figure.weapon"
    return say(key, name=each.name, skill=skill, dice=each.damage, traits=traits)


def summary(sheet: Character, world: World) -> Message:
    badges = [outlook.badge(status, sheet, world) for status in outlook.statuses_of(sheet) if status.name.key]
    facts = [*[say("term.pc")] * sheet.pc, *pools(sheet), *badges, *[say("term.hidden")] * sheet.hidden]
    return say("show.summary", who=sheet.name, facts=facts)


def in_full(sheet: Character, world: World) -> list[Message]:
    lines = [summary(sheet, world)]
    if sheet.stats or sheet.damage:
        lines.append(say("show.line", facts=figures(sheet)))
    lines += [say("show.line", facts=[weapon(each)]) for each in sheet.weapons]
    for status in outlook.statuses_of(sheet):
        if status.next:
            facts = [status.name] * bool(status.name.key) + [outlook.detail(status, sheet, world)]
            lines.append(say("show.line", facts=facts))
    lines += [say("show.injury", injury=injury) for injury in sheet.injuries]
    return lines + [say("show.note", text=line) for line in sheet.note.splitlines()]
