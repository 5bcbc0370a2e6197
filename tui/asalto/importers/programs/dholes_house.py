"""The Dhole's House: one investigator for Call of Cthulhu 7."""

from asalto.importers.documents import at, number, objects, text
from asalto.importers.programs.common import Document, each_character, offer_all, offer_weapon
from asalto.importers.source import Found, Source
from asalto.records.records import Record
from asalto.records.weapon_kinds import kind_of

_PATHS = {
    **{stat: stat for stat in ("STR", "CON", "SIZ", "DEX", "APP", "INT", "POW", "EDU", "Move", "Luck", "Sanity")},
    "HP": "HitPts",
    "Max HP": "HitPtsMax",
    "MP": "MagicPts",
    "Max MP": "MagicPtsMax",
    "DB": "DamageBonus",
}


def recognises(source: Source) -> bool:
    return any(at(each, "Investigator.Characteristics") for each in source.documents)


def read(source: Source) -> Found:
    sheets = [sheet for each in source.documents for sheet in objects(each, "Investigator")]
    return each_character(
        source, ((text(each, "PersonalDetails.Name") or source.path.stem, each) for each in sheets), _fill
    )


def _fill(record: Record, sheet: Document) -> None:
    record.scale = 5
    record.flags["pc"] = True
    offer_all(record, at(sheet, "Characteristics"), _PATHS)
    if record.has_a_place_for("build"):
        record.offer("Build", text(sheet, "Characteristics.Build"))
    for skill in objects(sheet, "Skills.Skill"):
        name, subskill = text(skill, "name"), text(skill, "subskill")
        if subskill != "None":  # an empty slot
            record.offer_skill(f"{name} ({subskill})" if subskill else name, number(skill, "value"))
    for weapon in objects(sheet, "Weapons.weapon"):
        name, distance = text(weapon, "name"), text(weapon, "range")
        reach = kind_of(text(weapon, "skillname"))
        offer_weapon(
            record,
            name,
            number(weapon, "regular"),
            text(weapon, "damage"),
            reach=reach,
            skill=text(weapon, "skillname"),
            rate=number(weapon, "attacks"),
            range=distance if distance[:1].isdigit() and reach != "melee" else "",
            ammo=number(weapon, "ammo") if reach != "melee" else "",
            jams=number(weapon, "malf") if reach != "melee" else "",
        )
