"""Call of Cthulhu 7 in Foundry VTT."""

import re

from asalto.core.game import GAMES
from asalto.importers import blocks
from asalto.importers.documents import at, entries, flag, number, objects, paragraphs, text
from asalto.importers.programs import foundry
from asalto.importers.programs.common import Document, offer_all, offer_weapon
from asalto.importers.source import Found, Source
from asalto.records.labels import field_id
from asalto.records.records import Record

_ATTRIBUTES = ("str", "con", "siz", "dex", "app", "int", "pow", "edu")
_PATHS = {
    "HP": "attribs.hp.value",
    "Max HP": "attribs.hp.max",
    "MP": "attribs.mp.value",
    "Max MP": "attribs.mp.max",
    "Luck": "attribs.lck.value",
    "Move": "attribs.mov.value",
    "Armour": "attribs.armor.value",
    "DB": "attribs.db.value",
    "Sanity loss": "attribs.san.loss",
    "Attacks per round": "special.attacksPerRound",
}
_DICE = re.compile(r"[\d()*+ ]*d[\d()*+ ]+", re.IGNORECASE)
_ADDS = "2"  # the mode of a change that does not replace
_BANDS = ("normal", "long", "extreme")
_BASE_FORMULA = re.compile(r"(?:(\d)/([1-9])\*)?@(\w+)(?:/([1-9]))?")  # `1/2*@DEX`


def recognises(source: Source) -> bool:
    return any(foundry.has(each, "characteristics.pow") or foundry.has(each, "attribs.hp") for each in source.documents)


def read(source: Source) -> Found:
    return foundry.read_actors(source, "characteristics", _fill_with_hit_points)


def _fill_with_hit_points(record: Record, actor: Document) -> None:
    """The program works out a maximum that it does not store."""
    fill(record, actor)
    con, siz, now = (number(record.values, stat) or 0 for stat in ("con", "siz", "hp"))
    if con and siz and "max-hp" not in record.values and (most := max(now, (con + siz) // 10)):
        record.values |= {"hp": str(now or (0 if record.flags.get("major-wound") else most)), "max-hp": str(most)}


def fill(record: Record, actor: Document) -> None:
    sheet = foundry.system(actor)
    record.scale = 5
    record.flags["pc"] = foundry.kind_of(actor) == "character"
    for stat in _ATTRIBUTES:
        value, formula = (text(sheet, f"characteristics.{stat}.{key}") for key in ("value", "formula"))
        given = [each for each in (value, formula) if each.strip("0")]  # a creature has 0 for what it lacks
        record.offer(stat.upper(), " ".join(given if _DICE.fullmatch(formula) else given[:1]))
    offer_all(record, sheet, _PATHS)
    losses = [text(sheet, f"special.sanLoss.{key}") for key in ("checkPassed", "checkFailled")]
    if losses[1].strip("0"):
        record.offer("Sanity loss", f"{losses[0] or 0}/{losses[1]}")
    if number(sheet, "attribs.san.value") or foundry.kind_of(actor) == "character":
        record.offer("Sanity", text(sheet, "attribs.san.value"))
    states = [*entries(sheet, "conditions"), *entries(sheet, "status")]  # as older files call them
    marked, game = [state for state, each in states if flag(each, "value")], GAMES[record.usual]
    if game.wounds.keeps_major_wounds:
        record.flags["major-wound"] = not {"criticalWounds", "dying"}.isdisjoint(marked)
        is_down = number(sheet, "attribs.hp.value") == 0
        told = ("criticalWounds", "dying", "unconscious") if is_down else ("criticalWounds",)
        marked = [state for state in marked if state not in told]
    if record.has_a_place_for("build") and number(sheet, "attribs.build.value") is not None:
        record.offer("Build", text(sheet, "attribs.build.value"))
    if game.sheets.scale > 1 and record.flags["pc"] and "move" not in record.values:
        _work_out_move(record, number(sheet, "infos.age") or 0)
    foundry.note_states(record, actor, marked)
    _armour_worn(record, actor)
    skills = foundry.items(actor, "skill")
    for skill in skills:
        shared_id = text(skill, "flags.CoC7.cocidFlag.id").removeprefix("i.skill.")
        name = shared_id if shared_id in ("dodge", "first-aid", "medicine") else text(skill, "name")
        record.offer_skill(name, _chance(skill, sheet))
    for weapon in foundry.items(actor, "weapon"):
        _weapon(record, weapon, _skill_for(foundry.system(weapon), skills), sheet)
    if not foundry.items(actor, "weapon"):
        _loose_text(record, at(actor, "flags"))


def _work_out_move(record: Record, age: int) -> None:
    """As the program does, which stores none: 7 to 9 by STR and DEX against SIZ, less 1 for each decade from 40."""
    strength, dexterity, size = (number(record.values, stat) for stat in ("str", "dex", "siz"))
    if strength and dexterity and size:
        move = 8 + (min(strength, dexterity) > size) - (max(strength, dexterity) < size)
        record.offer("Move", str(move - min(5, max(0, age // 10 - 3))))


def _armour_worn(record: Record, actor: Document) -> None:
    """An item gives it through an effect, which the stored figure leaves out."""
    changes = (change for effect in foundry.effects(actor) for change in objects(effect, "changes"))
    for change in (each for each in changes if text(each, "key").endswith("attribs.armor.value")):
        own, points = record.values.pop("armour", "0"), text(change, "value").removeprefix("+")
        if text(change, "mode") == _ADDS and own != "0":
            both = (number(own), number(points))
            points = (
                "+".join(sorted((own, points), key=str.isdecimal)) if None in both else str(sum(filter(None, both)))
            )
        record.offer("Armour", points or own)
    record.leftovers += [f"Armour: {text(each, 'name')}" for each in foundry.items(actor, "armor")]


def _chance(skill: Document, sheet: Document) -> int:
    data = foundry.system(skill)
    if (value := number(data, "value")) is not None:
        return value
    adjustments = {key: number(points) or 0 for key, points in entries(data, "adjustments")}
    if "value" not in data and any(adjustments.values()):  # new files count the base among these
        return sum(adjustments.values())
    base = number(data, "base") or 0
    if formula := _BASE_FORMULA.fullmatch(text(data, "base").replace(" ", "")):
        attribute = number(sheet, f"characteristics.{formula[3].lower()}.value") or 0
        base = attribute * int(formula[1] or 1) // int(formula[2] or formula[4] or 1)
    return base + sum(adjustments.values())


def _skill_for(weapon: Document, skills: list[Document]) -> Document | None:
    id, name = text(weapon, "skill.main.id"), text(weapon, "skill.main.name")
    by_id = [each for each in skills if id and text(each, "_id") == id]
    by_name = [each for each in skills if name and name in _names(each)]
    return next(iter(by_id + by_name), None)


def _names(skill: Document) -> tuple[str, ...]:
    name, data = text(skill, "name"), foundry.system(skill)
    in_full = f"{text(data, 'specialization')} ({name})"
    return (
        name,
        in_full,
        name.partition("(")[2].removesuffix(")"),
        text(data, "skillName"),
        text(skill, "flags.CoC7.cocidFlag.id"),
    )


def _weapon(record: Record, weapon: Document, skill: Document | None, sheet: Document) -> None:
    data = foundry.system(weapon)
    reach = "thrown" if flag(data, "properties.thrown") else "ranged" if flag(data, "properties.rngd") else "melee"
    bands = [band for band in _BANDS if text(data, f"range.{band}.damage").strip("0")]
    bands = bands if reach == "ranged" else bands[:1]
    ranges = [text(data, f"range.{band}.value") for band in bands]
    capacity, loaded = number(data, "bullets"), number(data, "ammo")
    gun = {
        "ammo": capacity and f"{capacity if loaded is None else min(loaded, capacity)}/{capacity}",
        "jams": number(data, "malfunction"),
        "rate": number(data, "usesPerRound.normal"),
        "burst": "yes" if flag(data, "properties.brst") or flag(data, "properties.auto") else "",
    }
    offer_weapon(
        record,
        text(weapon, "name"),
        skill and _chance(skill, sheet),
        "/".join(text(data, f"range.{band}.damage") for band in bands),
        reach=reach,
        impales=flag(data, "properties.impl"),
        bonus="db/2" if flag(data, "properties.ahdb") else "db" if flag(data, "properties.addb") else "",
        range="/".join(ranges) if reach != "melee" and all(each[:1] in "123456789" and each for each in ranges) else "",
        **(gun if reach == "ranged" else {}),
    )


def _loose_text(record: Record, flags: object) -> None:
    """Some modules keep a creature's attacks and armour as text of their own."""
    for _, module in entries(flags):
        for key, value in entries(module):
            texts = [text(each) for each in (value if isinstance(value, list) else [value])]
            if field_id(key) == "weapons" or key.lower() in ("combat", "combate"):
                blocks.read_into(record, [line for each in texts for line in paragraphs(each)], "weapons")
            elif field_id(key) == "skills":
                blocks.read_into(record, texts, "skills")
            elif re.match(r"(?i)armou?r|armadura", key) and record.values.get("armour", "0") == "0":
                record.values.pop("armour", None)
                record.offer("Armour", " ".join(texts))
