"""Delta Green in Foundry VTT."""

from asalto.importers.documents import entries, flag, number, text
from asalto.importers.programs import foundry
from asalto.importers.programs.common import Document, offer_all, offer_weapon
from asalto.importers.source import Found, Source
from asalto.records.records import Record
from asalto.records.weapon_kinds import kind_of
from asalto.records.weapon_text import LETHAL_DAMAGE

_ATTRIBUTES = ("str", "con", "dex", "int", "pow", "cha")
_PATHS = {"HP": "health.value", "Max HP": "health.max", "WP": "wp.value"}
_REACHES = {
    **dict.fromkeys(("firearms", "heavy_weapons", "artillery"), "ranged"),
    **dict.fromkeys(("melee_weapons", "unarmed_combat"), "melee"),
    "athletics": "thrown",
}
_UNSET_SANITY = 100


def recognises(source: Source) -> bool:
    return any(foundry.has(each, "statistics.pow") for each in source.documents)


def read(source: Source) -> Found:
    return foundry.read_actors(source, "statistics", _fill)


def _fill(record: Record, actor: Document) -> None:
    sheet = foundry.system(actor)
    record.scale = 1
    record.flags["pc"] = foundry.kind_of(actor) == "agent"
    attributes = {stat: number(sheet, f"statistics.{stat}.value") or 0 for stat in _ATTRIBUTES}
    for stat, value in attributes.items():
        record.offer(stat.upper(), str(value or ""))
    offer_all(record, sheet, _PATHS)
    if "max-hp" not in record.values and record.flags["pc"] and attributes["con"]:  # which the program works out
        record.offer(
            "Max HP", str(max(number(sheet, "health.value") or 0, (attributes["str"] + attributes["con"] + 1) // 2))
        )
    if attributes["str"]:  # it has no SIZ: the bonus runs from −2 to +2, a step for each 4 STR
        record.offer("DB", str(min(2, (attributes["str"] - 1) // 4 - 2)))
    if loss := text(sheet, "sanity.failedLoss"):
        record.offer("Sanity loss", f"{text(sheet, 'sanity.successLoss') or 0}/{loss}")
    if (sanity := number(sheet, "sanity.value")) is not None and foundry.kind_of(actor) != "unnatural":
        record.offer("Sanity", str(sanity if sanity < _UNSET_SANITY else min(99, 5 * attributes["pow"])))
    worn = [foundry.system(each) for each in foundry.items(actor, "armor")]
    record.offer("Armour", str(sum(number(each, "protection") or 0 for each in worn if flag(each, "equipped"))))
    chances = {id: number(skill, "proficiency") or 0 for id, skill in entries(sheet, "skills")}
    for id, chance in chances.items():
        record.offer_skill(id.replace("_", " "), chance)
    for id, skill in entries(sheet, "typedSkills"):
        chances[id] = number(skill, "proficiency") or 0
        record.offer_skill(f"{text(skill, 'group')} ({text(skill, 'label')})", chances[id])
    for weapon in foundry.items(actor, "weapon"):
        _weapon(record, weapon, chances | {stat: 5 * value for stat, value in attributes.items()})


def _weapon(record: Record, weapon: Document, chances: dict[str, int]) -> None:
    data, name = foundry.system(weapon), text(weapon, "name")
    skill, lethal = text(data, "skill"), flag(data, "isLethal")
    chance = number(data, "customSkillTarget") if skill == "custom" else chances.get(skill)
    reach = _REACHES.get(skill) or kind_of(name) or "melee"  # never by its range: a club comes with 10M
    offer_weapon(
        record,
        name,
        chance and max(0, chance + (number(data, "skillModifier") or 0)),
        f"{LETHAL_DAMAGE} Lethality {text(data, 'lethality')}" if lethal else text(data, "damage"),
        reach=reach,
        lethal=lethal,
        range=text(data, "range") if reach != "melee" and text(data, "range")[:1] not in "0" else "",
        ammo=number(data, "ammo") if reach == "ranged" else "",
    )
