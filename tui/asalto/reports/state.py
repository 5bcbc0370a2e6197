"""The JSON that `asalto run --json` prints. Its shape is a contract."""

from collections.abc import Iterable
from typing import Any

from asalto.core import skills, stats
from asalto.core.condition import can_act, conditions
from asalto.core.counters import maximums
from asalto.core.fights import REFEREE
from asalto.core.sides import side_of
from asalto.engine import Character, Event, Message, Weapon, World, say
from asalto.engine.dice import parse_weapon_dice
from asalto.engine.odds import chance_to_pass
from asalto.engine.order import order
from asalto.engine.questions import Question
from asalto.engine.world import per_sheet
from asalto.features.journeys import report as journeys_report
from asalto.features.places import report as places_report
from asalto.features.skills import experience
from asalto.text.declared import has_passed, is_marked
from asalto.text.events import Mark


def state(world: World) -> dict[str, Any]:
    fight, active = world.fight, world.active
    held = fight.held if fight else ()
    return {
        "clock": world.clock,
        **journeys_report.state(world),
        **places_report.state(world),
        "round": fight.round if fight else None,
        "active": active.name if active else None,
        "order": [world.characters[id].name for id in order(world.characters, fight, REFEREE)] if fight else [],
        "characters": {
            sheet.name: _holding(sheet) if id in held else _character(sheet) for id, sheet in world.characters.items()
        },
    }


def _holding(sheet: Character) -> dict[str, Any]:
    fields = _character(sheet)
    return fields if sheet.dead else fields | {"conditions": sorted({*fields["conditions"], "holding"})}


@per_sheet
def _character(sheet: Character) -> dict[str, Any]:
    shown = conditions(sheet)
    if not sheet.dead:
        shown.update(label for effect in sheet.effects for label in effect.labels(sheet))
        if sheet.hidden:
            shown.add("hidden")
    return {
        "hp": sheet.hp,
        "max_hp": sheet.max_hp,
        "will": sheet.counters.get("will"),
        "stats": {skills.listed_id(id, sheet.ruleset): value for id, value in stats.all_known(sheet).items()},
        "ticks": experience.ticks(sheet),
        "armour_dice": sheet.dice.get("armour"),
        "counters": sheet.counters,
        "max_counters": maximums(sheet),
        "weapons": {weapon.name: _weapon(weapon, sheet) for weapon in sheet.weapons},
        "conditions": sorted(shown),
        "can_act": can_act(sheet),
        "pc": sheet.pc,
        "ruleset": sheet.ruleset,
        "place": sheet.where,
        "side": side_of(sheet),
        "things": journeys_report.figures_of(sheet.things),
    }


def _weapon(weapon: Weapon, sheet: Character) -> dict[str, Any]:
    bands = [str(dice) for dice in parse_weapon_dice(weapon.damage).bands]
    return {
        "skill": stats.weapon_skill(sheet, weapon),
        "damage": bands[0],
        "bands": bands,
        "range": list(weapon.range),
        "kind": weapon.reach,
        "ammo": weapon.ammo,
        "capacity": weapon.capacity,
        "spare": weapon.spare,
        "jammed": weapon.jammed,
    }


def checks(events: Iterable[Event]) -> list[dict[str, Any]]:
    """Those made with a D100."""
    return [
        {
            "who": event.args.get("who"),
            "roll": event.args.get("roll") or (event.rolls[-1].total if event.rolls else None),
            "level": "failure" if event.args["result"] == "jam" else event.args.get("level", event.args["result"]),
            "passed": has_passed(event),
        }
        for event in events
        if is_marked(event, Mark.CHECK) and "chance" in event.args
    ]


def question_fields(question: Question) -> dict[str, Any]:
    fields: dict[str, Any] = {"kind": question.kind, "who": question.who}
    if question.group:
        fields |= {"dice": str(question.group).lower(), "target": question.target}
        if (chance := chance_to_pass(question)) is not None:
            fields["chance"] = round(chance, 10)
    if question.keep and question.keep.shared_units:
        fields["bonus"] = (question.keep.number - 1) * (-1 if question.keep.highest else 1)
    if question.options:
        fields["options"] = list(question.options)
    return fields | ({"stat": question.stat} if question.stat else {})


def question_text(question: Question) -> Message:
    """The question, with its dice and, for a check, its chance."""
    if question.group is None:
        return question.text
    chance, dice = chance_to_pass(question), say("plain", text=str(question.group))
    if question.whole and str(question.whole) != str(question.group):
        dice = say("question.part", whole=str(question.whole), group=str(question.group))
    if question.group.keep:
        dice = say("question.what-was-kept", dice=dice)
    elif keep := question.keep:
        dice = say(
            "question.tens" if keep.shared_units else "question.kept",
            dice=dice,
            number=keep.number,
            which=say("kept.highest" if keep.highest else "kept.lowest"),
        )
    if question.passing is None or chance is None:
        return say("question.roll", text=question.text, dice=dice)
    percent = round(100 * chance)
    if question.group.sides != 100:
        needs = max(question.group.number, question.passing.start)
        return say("question.test", text=question.text, dice=dice, goal=question.target, needs=needs, percent=percent)
    key = "question.check" if question.passing.start == 1 else "question.resist"
    return say(key, text=question.text, dice=dice, chance=question.target, percent=percent)


def answer_hint(question: Question) -> Message:
    if question.options:
        return say("answers.options", options=[say("choice", id=id) for id in question.options])
    if question.kind == "choice":
        return say("answers.yes" if question.suggestion else "answers.no")
    if question.group is None:
        return say("answers.value", value=question.suggestion)
    lowest, highest = question.group.number, question.group.number * question.group.sides
    return say("answers.roll" if question.passing is None else "answers.check", lowest=lowest, highest=highest)
