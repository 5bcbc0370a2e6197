"""Making and editing characters (S1, S2)."""

from collections.abc import Sequence

from msgspec.structs import replace

from asalto.engine import limits
from asalto.engine.actor import Actor
from asalto.engine.dice import Dice, is_dice, parse_dice
from asalto.engine.messages import Message, Refusal, say
from asalto.engine.scene import Scene
from asalto.engine.words import base_and_number, fold
from asalto.engine.world import Character, Data, Weapon
from asalto.rules import damage, fights
from asalto.rules.core import stats, vitals
from asalto.rules.endurance.will import BASE_POOL, require_endurance, will_left

UNSET = "none"
_MAY_BE_NEGATIVE = ("hp", "endurance", "init")


class Draft(Data, frozen=True):
    """A sheet as typed, imported or kept as a template. Values are text, by stat id: `12`, `3D6`, `5/12`."""

    name: str = ""
    values: dict[str, str] = {}
    endurance: bool = False
    pc: bool | None = None
    hidden: bool = False
    dead: bool = False
    groups: tuple[str, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    injuries: tuple[Message, ...] = ()
    note: str = ""


def parse_value(stat: str, text: str) -> tuple[Dice, Dice | None]:
    """A value, and its maximum if one is given after a slash."""
    current, slash, maximum = text.removesuffix("%").replace("−", "-").partition("/")
    if slash and (stat not in stats.POOLS or stat == "damage"):
        raise Refusal("dice.unreadable", word=text)
    if stat in _MAY_BE_NEGATIVE and current[:1] == "-" and current[1:].isdecimal():
        value = Dice(bonus=-parse_dice(current[1:]).bonus)
    else:
        value = parse_dice(current)
    return value, parse_dice(maximum) if slash else None


def check_name(name: str) -> str:
    """The name, if it can be one."""
    name = " ".join(name.split())
    if len(name) > limits.NAME:
        raise Refusal("name.too-long", word=name[:20] + "…", limit=limits.NAME)
    if fold(name).strip() in ("", ".") or (is_dice(name) and name[0] not in "dD"):
        raise Refusal("name.unusable", word=name)
    return name


def check_note(note: str, who: str) -> str:
    if len(note) > limits.NOTE:
        raise Refusal("note.too-long", who=who, limit=limits.NOTE)
    return note


def is_for_endurance(draft: Draft) -> bool:
    return draft.endurance or "endurance" in draft.values


def add(scene: Scene, draft: Draft, copies: int | None = None) -> None:
    """A character, or numbered copies whose numbers are never reused. They join a running fight."""
    make_room(scene, copies or 1)
    name = check_name(draft.name)
    if copies is None:
        if any(fold(sheet.name) == fold(name) for sheet in scene.cast.values()):
            raise Refusal("name.taken", word=name)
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
    ruleset = stats.ENDURANCE if is_for_endurance(draft) else stats.PERCENTILE
    scene.cast[id] = Character(id, name, ruleset, 1, 1, bool(draft.pc), hidden=draft.hidden)
    who = scene.actor(id)
    who.change(groups=draft.groups, weapons=draft.weapons, injuries=draft.injuries, note=check_note(draft.note, name))
    _assign(scene, who, draft.values, new=True)
    for attribute in stats.ATTRIBUTES:
        if not draft.dead and who.sheet.stats.get(attribute, 1) < stats.lowest_alive(who.sheet, attribute):
            raise Refusal("attribute.zero", stat=attribute, who=name)
    if draft.values.keys().isdisjoint(("hp", "endurance")):
        maximum = _derived_maximum(scene, who)
        who.change(hp=maximum, max_hp=maximum)
    _derive_will(scene, who)
    key = "added.endurance" if stats.is_endurance(who.sheet) else "added"
    scene.log(key, who, rule="S1", hp=who.hp, max=who.max_hp)
    who.change(dead=draft.dead)
    damage.settle(scene, who, replace(who.sheet, hp=who.max_hp))
    if scene.fight and not who.dead:
        fights.join(scene, who)


def reserve_number(scene: Scene, name: str) -> None:
    base, number = base_and_number(fold(name))
    if 0 < len(number) < 10 and int(number) > scene.campaign.last_copy.get(base, 0):
        scene.change(last_copy={**scene.campaign.last_copy, base: int(number)})


def _derived_maximum(scene: Scene, who: Actor) -> int:
    if stats.is_endurance(who.sheet):
        return BASE_POOL + stats.value(scene, who, "athletics")
    return (stats.value(scene, who, "con") + stats.value(scene, who, "siz") + 1) // 2


def _derive_will(scene: Scene, who: Actor) -> None:
    """As soon as it can be done without a question."""
    if stats.is_endurance(who.sheet) and (not who.pc or "conviction" in who.sheet.stats):
        will_left(scene, who)


def edit(scene: Scene, who: Actor, draft: Draft) -> None:
    """A change of hit points here is no wound, though unconsciousness, dying and bleeding follow it."""
    before = who.sheet
    if draft.endurance:
        require_endurance(who, "endurance")
    if draft.pc is not None:
        who.change(pc=draft.pc)
    if draft.groups:
        who.change(groups=() if draft.groups == (UNSET,) else tuple(dict.fromkeys((*before.groups, *draft.groups))))
    changes = _assign(scene, who, draft.values, new=False)
    changes += [say("term.pc" if draft.pc else "term.npc")] * (draft.pc is not None)
    changes += [say("change.group", group=group) for group in draft.groups]
    _derive_will(scene, who)
    scene.log("edited" if changes else "edited.sheet", who, secret=True, changes=changes, hp=who.hp)
    if who.hp < before.hp:
        vitals.notice_hurt(scene, who, wound=False)
    damage.settle(scene, who, before, worse=who.hp < before.hp)
    if "init" in draft.values:
        fights.follow_initiative(scene, who)


def _assign(scene: Scene, who: Actor, values: dict[str, str], *, new: bool) -> list[Message]:
    changes = []
    for label, text in values.items():
        stat = stats.skill_id(label, who.sheet)
        if stat in ("endurance", "will"):
            require_endurance(who, stat)
        if text == UNSET:
            _unset(who, stat)
            text = "—"
        elif stat == "damage":
            text = str(parse_value(stat, text)[0])
            who.change(damage=text)
        elif stat in stats.POOLS:
            text = _assign_pool(scene, who, stat, text, new)
        else:
            dice = parse_value(stat, text)[0]
            # Rolled attributes stop at 1, so that bad luck makes nobody dead on arrival.
            lowest = stats.lowest_alive(who.sheet, stat) if dice.groups else dice.bonus
            text = str(number := max(lowest, _roll(scene, who, stat, dice)))
            who.change(stats={**who.sheet.stats, stat: number})
        changes.append(say("change.stat", stat=stat, value=text))
    return changes


def _unset(who: Actor, stat: str) -> None:
    if stat in stats.POOLS - {"damage"}:
        raise Refusal("stat.required", stat=stat)
    kept = {id: value for id, value in who.sheet.stats.items() if id != stat}
    who.change(stats=kept, damage=None if stat == "damage" else who.sheet.damage)


def _assign_pool(scene: Scene, who: Actor, stat: str, text: str, new: bool) -> str:
    dice, limit = parse_value(stat, text)
    is_will, sheet = stat == "will", who.sheet
    current = _roll(scene, who, stat, dice)
    if dice.groups:
        current = max(current, 0 if is_will else 1)
    earlier = 0 if new else (sheet.max_will or 0) if is_will else sheet.max_hp
    maximum = _roll(scene, who, stat, limit) if limit else max(current, earlier)
    if current < 0 and (is_will or not stats.is_endurance(sheet)):
        raise Refusal("number.negative", word=text)
    if current > maximum or (maximum < 1 and not is_will):
        raise Refusal("pool.impossible", word=text)
    who.change(**({"will": current, "max_will": maximum} if is_will else {"hp": current, "max_hp": maximum}))
    return f"{current}/{maximum}"


def _roll(scene: Scene, who: Actor, stat: str, dice: Dice) -> int:
    return scene.roll(dice, say("ask.value", who=who.name, stat=stat), who) if dice.groups else dice.bonus


def to_draft(sheet: Character, *, unhurt: bool = False) -> Draft:
    """The sheet without its effects, as `add` would take it."""

    def pool(current: int, maximum: int) -> str:
        return str(maximum) if unhurt or current == maximum else f"{current}/{maximum}"

    values = {"hp": pool(sheet.hp, sheet.max_hp)}
    if sheet.will is not None:
        values["will"] = pool(sheet.will, sheet.max_will or 0)
    values |= {stat: str(value) for stat, value in sheet.stats.items()}
    if sheet.damage:
        values["damage"] = sheet.damage
    endurance, dead = stats.is_endurance(sheet), sheet.dead and not unhurt
    return Draft(
        sheet.name,
        values,
        endurance,
        sheet.pc,
        sheet.hidden,
        dead,
        sheet.groups,
        sheet.weapons,
        sheet.injuries,
        sheet.note,
    )


def arm(scene: Scene, who: Actor, weapon: Weapon) -> None:
    """A weapon of the same name is replaced, in its place."""
    weapons = {fold(each.name): each for each in (*who.sheet.weapons, weapon)}
    who.change(weapons=tuple(weapons.values()))
    scene.log(
        "armed.melee" if weapon.reach == "melee" else "armed", who, secret=True, weapon=weapon.name, dice=weapon.damage
    )


def disarm(scene: Scene, who: Actor, weapons: Sequence[Weapon]) -> None:
    who.change(weapons=tuple(each for each in who.sheet.weapons if each not in weapons))
    scene.log("disarmed", who, secret=True, weapon=[weapon.name for weapon in weapons])
