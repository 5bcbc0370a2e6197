"""How a world of format 1 becomes one of format 2. Every state in a campaign's history goes through these.

They work on plain documents and import no rule, so that a later change to one cannot alter how an old save reads.
Defaults are left out of a document, and an argument is never changed: it is shared with other states.
"""

from asalto.engine.codec import Document
from asalto.engine.words import base_and_number

_NOW_COUNTERS = {
    **dict.fromkeys(("san", "sanity", "cor", "cordura"), "san"),
    **dict.fromkeys(("mp", "pm", "magic points", "puntos de magia"), "mp"),
}


def character(old: Document) -> Document:
    new = {key: value for key, value in old.items() if key not in ("will", "max_will", "damage")}
    if "will" in old:
        new |= {"counters": {"will": old["will"]}, "max_counters": {"will": old.get("max_will", old["will"])}}
    if "damage" in old:
        new["dice"] = {"damage": old["damage"]}
    for skill, value in old.get("stats", {}).items():
        id = _NOW_COUNTERS.get(skill)
        if id and id not in new.get("counters", ()) and value >= 0:
            new = _as_counter(new, skill, id, value)
    return new


def _as_counter(sheet: Document, skill: str, id: str, value: int) -> Document:
    stats = {name: rating for name, rating in sheet["stats"].items() if name != skill}
    new = {**sheet, "stats": stats, "counters": {**sheet.get("counters", {}), id: value}}
    if value > (99 if id == "san" else stats.get("pow", -1)):
        new["max_counters"] = {**sheet.get("max_counters", {}), id: value}
    if id == "san" and not value and not sheet.get("dead"):
        effects = sheet.get("effects", [])
        new["effects"] = [*effects, {"kind": "insane", "id": max((each["id"] for each in effects), default=0) + 1}]
    return {key: each for key, each in new.items() if key != "stats" or each}


def world(old: Document, earlier: Document) -> Document:
    """Its characters have been through `character`. `earlier` is what this gave for the step before, or is empty."""
    met, sheets = _met(old, earlier), old.get("characters", {})
    unseen = earlier.get("gone_unseen", ())
    gone = sorted(map(int, earlier.get("characters", {}).keys() - sheets.keys() - met.keys()))
    if gone or len(unseen) < len(old.get("gone_unseen", ())):
        unseen = list(dict.fromkeys((*unseen, *old.get("gone_unseen", ()), *gone)))
    return {**old, **{key: value for key, value in (("met", met), ("gone_unseen", unseen)) if value}}


def _met(now: Document, earlier: Document) -> Document:
    """The players have met whoever has been in a fight unhidden, or been revealed, or stopped being a PC."""
    met: Document = earlier.get("met", {})
    sheets, before = now.get("characters", {}), earlier.get("characters", {})
    seats = now.get("fight", {}).get("seats", {})
    changed = {id: sheet for id, sheet in before.items() if sheets.get(id) is not sheet}
    if gone := [id for id, sheet in changed.items() if id not in sheets and sheet.get("hidden")]:
        met = {id: each for id, each in met.items() if id not in gone}
    for id in (*sorted(seats.keys() - met.keys(), key=int), *changed):
        sheet, was = sheets.get(id, changed.get(id)), changed.get(id, {})
        is_new = (id in seats or was.get("hidden") or was.get("pc")) and not (id in sheets and sheet.get("pc"))
        if is_new and id not in met and not sheet.get("hidden"):
            place = 1 + max((each["place"] for each in met.values()), default=0)
            base, number = base_and_number(sheet["name"])
            alike = (base_and_number(each["name"])[0] == base for key, each in sheets.items() if key != id)
            is_copy = number and int(number) <= int(id) and not sheet.get("pc") and (number == "1" or any(alike))
            met = {**met, id: {"place": place, "copy_of": base, "number": int(number)} if is_copy else {"place": place}}
    return met
