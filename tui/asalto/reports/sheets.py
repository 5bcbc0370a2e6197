"""A character, told in a few lines."""

from asalto.core import stats, statuses, weapons
from asalto.core.counters import TEMPORARY, counter_named
from asalto.core.fields import FIELDS
from asalto.core.game import game_of
from asalto.core.harms import harms_told
from asalto.core.weapons import in_words
from asalto.engine import Character, Message, World, say
from asalto.features.journeys import report as journeys_report
from asalto.features.places.report import carried
from asalto.features.sanity.rules import SANITY, Shaken
from asalto.features.skills import experience


def pools(sheet: Character) -> list[Message]:
    return [say(game_of(sheet).sheets.health_figure, hp=sheet.hp, max=sheet.max_hp), *counters(sheet)]


def counters(sheet: Character) -> list[Message]:
    """Temporary hit points are left out once they are gone."""
    return [counter(sheet, id) for id, value in sheet.counters.items() if value or id != TEMPORARY.id]


def counter(sheet: Character, id: str) -> Message:
    """A maximum is told only if the counter is ever meant to be full, or the sheet gives one."""
    value, kind = sheet.counters[id], counter_named(id)
    if kind is SANITY and (shaken := sheet.find(Shaken)):
        return say("figure.shaken", counter=id, value=value, lost=shaken.lost)
    if (kind.starts_full or id in sheet.max_counters) and (maximum := kind.maximum(sheet)) is not None:
        return say("figure.counter", counter=id, value=value, max=maximum)
    return say("figure.stat", stat=id, value=value)


def figures(sheet: Character) -> list[Message]:
    """What is on the sheet, after losses and penalties: attributes first."""
    changed = [id for id in ("armour", "attacks") if id not in sheet.stats and stats.change(sheet, id)]
    ids = sorted(
        (*sheet.stats, *changed),
        key=lambda id: stats.ATTRIBUTES.index(id) if id in stats.ATTRIBUTES else len(stats.ATTRIBUTES),
    )
    shown, rules = [], game_of(sheet).sheets
    for id in ids:
        value, base = stats.assumed(sheet, id), sheet.stats.get(id)
        shown.append(
            say(
                "figure.stat" if base in (value, None) else "figure.lowered",
                stat=stats.name_of(sheet, id),
                value=rules.written(sheet, id, value),
                base=base,
            )
        )
    others = {**{id: weapons.dice_told(dice) for id, dice in sheet.dice.items()}, **rules.worked_out(sheet)}
    shown += [say("figure.stat", stat=stats.name_of(sheet, id), value=value) for id, value in others.items()]
    ticks = [experience.told(sheet, skill) for skill in experience.ticks(sheet)]
    return [*shown, say("figure.stat", stat="ticks", value=ticks)] if ticks else shown


def traits(sheet: Character) -> list[Message]:
    """Of a creature, those that are not figures."""
    harms = {"immune": sheet.immune, "resists": sheet.resists}
    told = [say("figure.stat", stat=id, value=harms_told(kinds)) for id, kinds in harms.items() if kinds]
    told += [say("what.stat", stat=id) for id in ("leathery", "relentless") if getattr(sheet, id)]
    told += [say("what.stat", stat=mark) for mark in sheet.marks if mark in FIELDS]
    if targets := FIELDS["targets"].text(sheet, unhurt=False):
        told.append(say("figure.stat", stat="targets", value=say(f"term.{targets}")))
    return [*told, say("figure.stat", stat="alias", value=sheet.alias)] if sheet.alias else told


def summary(sheet: Character, world: World) -> Message:
    badges = [statuses.badge(status, sheet, world) for status in statuses.statuses_of(sheet) if status.name.key]
    facts = [
        say("term.pc") if sheet.pc else say("term.ally") if sheet.ally else sheet.neutral and say("term.neutral"),
        sheet.where not in (None, world.view) and say("where.at", place=sheet.place),
        *pools(sheet),
        *badges,
        journeys_report.rations(sheet),
        sheet.hidden and say("term.hidden"),
    ]
    return say("show.summary", who=sheet.name, facts=[fact for fact in facts if fact])


def in_full(sheet: Character, world: World) -> list[Message]:
    lines = [summary(sheet, world)]
    lines += [say("show.line", facts=facts) for facts in (figures(sheet), traits(sheet), carried(sheet)) if facts]
    lines += [say("show.line", facts=[in_words(each, sheet)]) for each in sheet.weapons]
    for status in statuses.statuses_of(sheet):
        if status.next:
            detail = statuses.detail(status, sheet, world)
            lines.append(say("show.line", facts=[status.name, detail] if status.name.key else [detail]))
    lines += [say("show.injury", injury=injury) for injury in sheet.injuries]
    lines += [say("show.disorder", text=text) for text in sheet.disorders]
    return lines + [say("show.note", text=line) for line in sheet.note.splitlines()]
