"""What a sheet does not print of a gun comes from the library's weapon of that name (G7)."""

import re
from collections.abc import Sequence
from functools import lru_cache

from asalto.core import weapons
from asalto.core.armoury import WeaponPreset
from asalto.engine import fold, say
from asalto.importers.source import Source
from asalto.records.records import Record
from asalto.records.weapon_text import Arm

_SAME = {
    "auto": "automatic",
    "semiautomatic": "automatic",
    "gauge": "shotgun",
    "sawed": "sawn",
    "tommy": "thompson",
    "tommygun": "thompson",
}


def completed(record: Record, arm: Arm, source: Source) -> Arm:
    if arm.likely_reach != "ranged":
        return arm
    if not (preset := _namesake(arm, source.weapons)):
        record.remarks += [] if "range" in arm.options else [say("import.no-range", weapon=arm.name)]
        return arm
    figures = weapons.figures_of(preset.weapon)
    if "range" in figures:  # one for each band that is printed
        ranges, bands = preset.weapon.range, arm.damage.count("/") + 1
        figures["range"] = "/".join(map(str, ranges[:bands])) if len(ranges) >= bands else ""
    has_boxes = bool(arm.reach and record.scale)  # as a program does, where one left unticked says no
    taken = {
        id: text
        for id, text in figures.items()
        if text and id not in arm.options and not (id in weapons.FLAG_WORDS and (has_boxes or getattr(arm, id, False)))
    }
    if not taken:
        return arm
    told = weapons.in_figures(taken)
    record.remarks.append(say("import.from-library", weapon=arm.name, preset=preset.name, figures=told))
    return arm._replace(impales=bool(taken.pop("impales", arm.impales)), options={**taken, **arm.options})


def _namesake(arm: Arm, library: Sequence[WeaponPreset]) -> WeaponPreset | None:
    """The one with most of its words, all of which are in the name. With no calibre printed, the damage tells."""
    words = _words(arm.name)
    has_a_calibre = any(map(str.isdecimal, words))
    found = []
    for preset in (each for each in library if each.weapon.reach == "ranged"):
        for called in map(_words, preset.words()):
            missing = called - words
            if not missing or (
                missing < called
                and not has_a_calibre
                and all(map(str.isdecimal, missing))
                and preset.weapon.damage == arm.damage
            ):
                found.append(((not missing, len(called), preset.weapon.damage == arm.damage), preset))
    return max(found, key=lambda each: each[0])[1] if found else None


@lru_cache(maxsize=1024)
def _words(name: str) -> frozenset[str]:
    return frozenset(_SAME.get(word, word) for word in re.findall(r"[^\W\d_]+|\d+", fold(name)))
