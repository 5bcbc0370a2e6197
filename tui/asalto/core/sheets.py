"""Making and editing characters (S1, S2)."""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec.structs import replace

from asalto.core import acquaintance, damage, fights, places, stats as core_stats, vitals, weapons as core_weapons
from asalto.core.counters import COUNTERS, counter_named
from asalto.core.fields import FIELDS, UNSET, YES, CounterField, field_for, parse_change, without
from asalto.core.game import DEFAULT_GAME, GAMES, Game, game_of, lacking
from asalto.core.settings import setting
from asalto.core.sides import side_of
from asalto.engine import (
    Actor,
    Character,
    Message,
    Refusal,
    Scene,
    Weapon,
    World,
    fold,
    limits,
    parse_dice,
    say,
    squash,
)
from asalto.engine.dice import is_dice
from asalto.engine.values import check_name
from asalto.engine.words import base_and_number
from asalto.engine.world import START, Data

SCALE, SCALED_FROM = 5, 30


class Draft(Data, frozen=True):
    """A sheet as typed, imported or kept as a template. Values are text, by stat id: `12`, `3D6`, `5/12`."""

    name: str = ""
    values: dict[str, str] = {}
    ruleset: str = ""  # if it is not given, the values or the campaign decide
    pc: bool | None = None
    hidden: bool = False
    dead: bool = False
    groups: tuple[str, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    injuries: tuple[Message, ...] = ()
    note: str = ""


def check_note(note: str, who: str) -> str:
    if len(note) > limits.NOTE:
        raise Refusal("note.too-long", who=who, limit=limits.NOTE)
    return note


def recognised(stats: Collection[str]) -> Game | None:
    """The game that alone has sheets with these."""
    return next((each for each in GAMES.every() if each.sheets.recognises(stats)), None)


def game_for(draft: Draft, world: World) -> Game:
    return GAMES[draft.ruleset] if draft.ruleset else recognised(draft.values) or GAMES[setting(world, "sheets")]


def is_scaled(values: Mapping[str, str]) -> bool:
    """S1: whether the attributes look like percentages. STR, CON and SIZ say nothing of it, since giants have them."""
    given = sorted(value for stat, value in _fixed_attributes(values).items() if stat not in ("str", "con", "siz"))
    return bool(given) and given[len(given) // 2] + given[(len(given) - 1) // 2] >= 2 * SCALED_FROM


def divided(values: dict[str, str]) -> dict[str, str]:
    return values | {stat: str(max(1, round(value / SCALE))) for stat, value in _fixed_attributes(values).items()}


def multiplied(values: dict[str, str]) -> dict[str, str]:
    given = (stat for stat in core_stats.ATTRIBUTES if is_dice(values.get(stat, "")))
    return values | {stat: str(parse_dice(values[stat]).times(SCALE)) for stat in given}


def serves(template: Draft, game: Game) -> bool:
    """A percentile template serves a game whose attributes are percentages too."""
    return template.ruleset == game.id or (template.ruleset == DEFAULT_GAME and game.sheets.scale > 1)


def adapted(template: Draft, game: Game) -> Draft:
    if template.ruleset == game.id or not serves(template, game):
        return template
    means = {stat: str(round(parse_dice(text).mean)) for stat, text in template.values.items() if is_dice(text)}
    return replace(
        template, ruleset=game.id, values=template.values if is_scaled(means) else multiplied(template.values)
    )


def _fixed_attributes(values: Mapping[str, str]) -> dict[str, int]:
    given = {stat: values.get(stat, "").removesuffix("%") for stat in core_stats.ATTRIBUTES}
    return {stat: int(text) for stat, text in given.items() if text.isdecimal()}


def confirm_scale(scene: Scene, draft: Draft, typed: Collection[str]) -> Draft:
    """With the attributes that were typed divided by five, if they look like percentages and the GM agrees."""
    values = {stat: text for stat, text in draft.values.items() if stat in typed}
    rules = game_for(draft, scene.campaign).sheets
    if rules.takes_any_stat or rules.scale != 1 or not is_scaled(values):
        return draft
    agreed = scene.choose(say("ask.scale.one", who=draft.name), suggest=True)
    return replace(draft, values=draft.values | divided(values)) if agreed else draft


def add(scene: Scene, draft: Draft, copies: int | None = None) -> None:
    """A character, or numbered copies whose numbers are never reused. They join a running fight."""
    make_room(scene, copies or 1)
    name = check_name(draft.name)
    if copies is None:
        if any(fold(sheet.name) == fold(name) for sheet in scene.cast.values()):
            raise Refusal("name.taken", word=name)
        places.refuse_a_place_s_name(scene, name)
        create(scene, draft, name)
        return
    number = scene.campaign.last_copy.get(fold(name), 0)
    check_name(f"{name} {number + copies}")
    for copy in range(number + 1, number + copies + 1):
        create(scene, draft, f"{name} {copy}")


def make_room(scene: Scene, number: int) -> None:
    if len(scene.cast) + number > limits.CHARACTERS:
        raise Refusal("characters.too-many", limit=limits.CHARACTERS)


def create(scene: Scene, draft: Draft, name: str) -> None:
    """One character, under a name that is known to be free."""
    id = scene.campaign.last_id + 1
    scene.change(last_id=id)
    reserve_number(scene, name)
    ruleset = game_for(draft, scene.campaign)
    values = without(draft.values, places.FIELD)
    place = places.named(scene, draft.values.get(places.FIELD) or scene.newcomers_to or scene.campaign.view)
    if place != START and squash(place) == squash(name):
        raise Refusal("name.is-a-place", word=name)
    if draft.pc and not scene.cast and not scene.campaign.stores:  # or a roster would come in out of sight
        places.look_at(scene, place)
    is_away = values.get("offstage") == YES
    scene.cast[id] = Character(
        id,
        name,
        ruleset.id,
        0,
        0,
        bool(draft.pc),
        hidden=draft.hidden,
        place=START if is_away else place,
        offstage=is_away,
    )
    who = scene.actor(id)
    who.change(groups=draft.groups, weapons=draft.weapons, injuries=draft.injuries, note=check_note(draft.note, name))
    _assign(scene, who, values, whole=True)
    for attribute in core_stats.ATTRIBUTES:
        if not draft.dead and who.sheet.stats.get(attribute, 1) < core_stats.lowest_alive(who.sheet, attribute):
            raise Refusal("attribute.zero", stat=attribute, who=name)
    if draft.values.keys().isdisjoint(("hp", ruleset.sheets.health)):
        maximum = ruleset.sheets.first_maximum(scene, who)
        who.change(hp=maximum, max_hp=maximum)
    ruleset.sheets.complete(scene, who)
    is_here = who.sheet.where == scene.campaign.view
    elsewhere: dict[str, Any] = {} if is_here or is_away else {"working": [say("where.at", place=place)]}
    scene.log(ruleset.sheets.added_event, who, rule=ruleset.sheets.rule, hp=who.hp, max=who.max_hp, **elsewhere)
    who.change(dead=draft.dead)
    damage.settle(scene, who, replace(who.sheet, hp=who.max_hp))
    if scene.fight and is_here and not who.dead and side_of(who.sheet) != "neutral":
        fights.join(scene, who)


def reserve_number(scene: Scene, name: str) -> None:
    base, number = base_and_number(fold(name))
    if 0 < len(number) < 10 and int(number) > scene.campaign.last_copy.get(base, 0):
        scene.change(last_copy={**scene.campaign.last_copy, base: int(number)})


def edit(scene: Scene, who: Actor, draft: Draft, *, whole: bool = False) -> None:
    """A change of hit points here is no wound, though unconsciousness, dying and bleeding follow it."""
    before = who.sheet
    if draft.ruleset not in ("", before.ruleset):
        raise Refusal("ruleset.fixed", who=who.name)
    if before.ally and before.id not in scene.campaign.met:  # in a save of format 2
        acquaintance.meet(scene, [who])
    if draft.pc is not None:
        if who.pc:
            acquaintance.meet(scene, [who])
        who.change(pc=draft.pc)
    if draft.groups:
        who.change(groups=() if draft.groups == (UNSET,) else tuple(dict.fromkeys((*before.groups, *draft.groups))))
    changes = _assign(scene, who, draft.values, whole=whole)
    acquaintance.follow_alias(scene, who, before)
    if draft.pc is not None:
        changes.append(say("term.pc" if draft.pc else "term.npc"))
    changes += [say("change.group", group=group) for group in draft.groups]
    game_of(before).sheets.complete(scene, who)
    scene.log("edited" if changes else "edited.sheet", who, secret=True, changes=changes, hp=who.hp)
    if who.hp < before.hp:
        vitals.notice_hurt(scene, who, wound=False)
    damage.settle(scene, who, before, worse=who.hp < before.hp)
    if "init" in draft.values:
        fights.follow_initiative(scene, who)


def _assign(scene: Scene, who: Actor, values: dict[str, str], *, whole: bool) -> list[Message]:
    changes, ruleset = [], game_of(who.sheet)
    ids = {core_stats.skill_id(label, who.sheet): text for label, text in values.items()}
    # A counter's usual maximum may follow from an attribute that is given after it.
    for id, text in sorted(
        ids.items(), key=lambda item: item[0] in COUNTERS and item[0] not in ruleset.sheets.counters
    ):
        own = id in who.sheet.counters and id not in COUNTERS
        if (field := CounterField(counter_named(id)) if own else field_for(ruleset, id)) is None:
            raise lacking(who.name, ruleset, id)
        if text == UNSET:
            field.unset(scene, who)
            changes.append(say("change.stat", stat=field.id, value="—"))
        elif not whole and field.is_changed_by(text, ruleset):
            before, after = field.changed(scene, who, parse_change(text))
            field.check(after)
            told = field.assign(scene, who, after, whole=False)
            changes.append(say("change.stat.from", stat=field.id, before=before, value=told))
        else:
            changes.append(say("change.stat", stat=field.id, value=field.assign(scene, who, text, whole=whole)))
    return changes


def to_draft(sheet: Character, *, unhurt: bool = False) -> Draft:
    """The sheet without its effects, as `add` would take it."""
    sheet, ruleset = replace(sheet, effects=()), game_of(sheet)
    ids = (id for id in ("hp", *sheet.stats, *sheet.dice, *FIELDS) if id == "hp" or id != ruleset.sheets.health)
    texts = {id: field.text(sheet, unhurt=unhurt) for id in ids if (field := field_for(ruleset, id))}
    values = {id: text for id, text in texts.items() if text is not None}
    return Draft(
        sheet.name,
        values,
        sheet.ruleset,
        sheet.pc,
        sheet.hidden,
        sheet.dead and not unhurt,
        sheet.groups,
        tuple(map(core_weapons.as_new, sheet.weapons)) if unhurt else sheet.weapons,
        sheet.injuries,
        sheet.note,
    )


def arm(scene: Scene, who: Actor, weapon: Weapon) -> None:
    """A weapon of the same name is replaced, in its place."""
    by_name = {fold(each.name): each for each in (*who.sheet.weapons, weapon)}
    who.change(weapons=tuple(by_name.values()))
    chance = [] if weapon.skill is None else [say("plain", text=f"{weapon.skill}%")]
    working = [say("figures", text=[*chance, *core_weapons.traits(weapon)])]
    key = "armed.melee" if weapon.reach == "melee" else "armed"
    scene.log(key, who, secret=True, weapon=weapon.name, dice=core_weapons.dice_told(weapon.damage), working=working)


def disarm(scene: Scene, who: Actor, weapon: Weapon) -> None:
    who.change(weapons=tuple(each for each in who.sheet.weapons if each != weapon))
    scene.log("disarmed", who, secret=True, weapon=weapon.name)
