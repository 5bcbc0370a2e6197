"""Cthulhu d100 in Foundry VTT: Call of Cthulhu's nesting, on the plain scale, with attacks in the description."""

import re

from asalto.engine import say
from asalto.importers import blocks
from asalto.importers.documents import at, entries, flag, paragraphs, text
from asalto.importers.programs import foundry, foundry_coc7
from asalto.importers.programs.common import Document
from asalto.importers.source import Found, Source
from asalto.records.labels import field_id
from asalto.records.records import Origin, Record

_SECOND_DICE = re.compile(r"(D.*\*)(\d{1,2})D(\d{1,3})$", re.IGNORECASE)  # `1D20*1D6`
_ANOTHER_STAT = re.compile(r"^[A-Z]{3}\b")  # `FUE+40`


def recognises(source: Source) -> bool:
    return any(
        foundry.has(each, "characteristics") and (at(each, "flags.cthulhud100") or "cthulhud100" in text(each, "img"))
        for each in source.documents
    )


def read(source: Source) -> Found:
    return foundry.read_actors(source, "characteristics", _fill)


def _fill(record: Record, actor: Document) -> None:
    sheet = foundry.system(actor)
    _simplify_formulas(record, dict(entries(sheet, "characteristics")))
    foundry_coc7.fill(record, actor)
    record.scale = 1 if foundry.kind_of(actor) == "creature" and not at(actor, "items") else None  # it ships others too
    if flag(sheet, "leatherySkin"):
        record.offer("leathery", "yes")
    blocks.read_into(record, paragraphs(text(sheet, "description.value")), "")


def _simplify_formulas(record: Record, characteristics: Document) -> None:
    """Ours are dice times a number. Dice times dice take the second's average, and a stat's name takes its dice."""
    formulas = {field_id(stat): text(each, "formula") for stat, each in characteristics.items()}
    for stat, each in characteristics.items():
        written = text(each, "formula")
        formula = _ANOTHER_STAT.sub(lambda match: formulas.get(field_id(match[0]), ""), written)
        formula = _SECOND_DICE.sub(lambda match: f"{match[1]}{int(match[2]) * (int(match[3]) + 1) // 2}", formula)
        if formula != written:
            each["formula"] = formula
            record.doubt(
                say("doubt.formula", dice=formula), field_id(stat) or "", Origin(0, f"{stat.upper()}: {written}")
            )
