"""Obsidian's notes. The YAML of front matter and of `statblock` fences is read as the lines of a stat block."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from asalto.engine import Refusal, fold, say
from asalto.importers import blocks, weapon_columns
from asalto.importers.blocks import layout, lines
from asalto.importers.blocks.layout import BOLD, NAMED, TextRow
from asalto.importers.documents import entries, from_yaml, objects, text
from asalto.importers.markup import without_marks
from asalto.importers.source import Found, Source
from asalto.records import player_words
from asalto.records.labels import field_id, is_stat

_FRONT_MATTER = re.compile(r"\s*---+ *\n((?=[\w\"'#]).*?\n)(?:---+|\.\.\.) *(?:\n|$)", re.DOTALL)
_TITLE = re.compile(r"""^t[ií]t(?:le|ulo): *["']?([^\s"'].{0,58}?)["']? *$""", re.MULTILINE)
_FENCE = re.compile(r"^[> ]*(?:```|~~~)+ *statblock", re.MULTILINE | re.IGNORECASE)
_LISTS = {
    "skillsaves": "skills",
    "actions": "weapons",
    "acciones": "weapons",
    "combat": "weapons",
    "combate": "weapons",
}
_USUAL_ORDERS = {6: "STR DEX CON INT WIS CHA", 8: "STR CON SIZ DEX APP INT POW EDU"}
_DEEPEST = 4


def recognises(source: Source) -> bool:
    matter = _FRONT_MATTER.match(source.text)
    return not source.notation and bool(_FENCE.search(source.text) or (matter and re.match(r"[\w -]+:", matter[1])))


def read(source: Source) -> Found:
    blocks.check_length(source.text)
    unread = Found()
    matter = _FRONT_MATTER.match(source.text)
    head = _yaml_rows(unread, matter[1], 2, is_front_matter=True) if matter else []
    body = "\n" * matter[0].count("\n") + source.text[matter.end() :] if matter else source.text
    rows = list(layout.rows(body, {"statblock": partial(_yaml_rows, unread)}))
    name = next((row for row in head if row.rank == NAMED), None)
    called = title[1] if matter and (title := _TITLE.search(matter[1])) else source.path.stem
    figures = [row for row in head if row is not name]
    if any(is_stat(row.text.partition(":")[0]) for row in figures):  # so the whole note is one character's
        titles = [row for row in rows if row.rank < BOLD and lines.label(row, "").title]
        heading = min(titles, key=lambda row: row.rank != NAMED).text if titles else called
        rows = [name or TextRow(1, heading, True, NAMED), *figures, *rows]
    found = blocks.read_rows(rows, source)
    for record in found.records if len(found.records) == 1 else ():
        if name or not record.places["name"].line:  # a note is called what its file is
            blocks.rename(record, name.text if name else called)
            record.doubts = [doubt for doubt in record.doubts if doubt.field != "name"]
        for label, _, value in (row.text.partition(": ") for row in figures):
            if field_id(label) in ("kind", "pc") and (pc := player_words.of_kind(value)) is not None:
                record.flags["pc"] = pc
    found.skipped += unread.skipped
    return found


def _yaml_rows(unread: Found, yaml: str, line: int, *, is_front_matter: bool = False) -> list[TextRow]:
    try:
        keys = [entry for document in from_yaml(yaml, line) for entry in entries(document)]
    except Refusal as refusal:
        if refusal.message.key != "import.damaged":  # it is past a limit
            raise
        if not is_front_matter and not re.match(r"\s*[\w-]+:", yaml):
            return []  # a stat block as text, which is read as one
        unread.skipped.append(say("import.at-line", line=line, why=refusal.message))
        return []
    names = [
        text(value) for key, value in keys if fold(key) in ("name", "nombre", "nome", "character_name") and text(value)
    ]
    rows = [TextRow(line, without_marks(name), True, NAMED) for name in names[:1]]
    for key, value in keys:
        start = re.search(rf"^{re.escape(key)} *:", yaml, re.MULTILINE) if len(keys) < 200 else None
        number = line + (yaml.count("\n", 0, start.start()) if start else 0)
        found = [TextRow(number, without_marks(said), section=section) for said, section in _lines(key, value, "", 0)]
        if fold(key) == "stats" and isinstance(value, list) and all(map(text, value)):
            found = [_in_usual_order(number, [*map(text, value)])]
        is_about_them = key not in ("layout", "image", "columns", "dice", "source") and field_id(key) != "name"
        if is_about_them and (not is_front_matter or _is_on_a_sheet(key, value, found)):
            rows += found
    return rows


def _in_usual_order(line: int, figures: list[str]) -> TextRow:
    """The layout that says what a bare list holds is not in the note."""
    if not (order := _USUAL_ORDERS.get(len(figures))):
        return TextRow(line, "", unread=f"stats: {', '.join(figures)}", doubt=say("doubt.unread"))
    return TextRow(line, "; ".join(map("{}: {}".format, order.split(), figures)), doubt=say("doubt.order", order=order))


def _is_on_a_sheet(key: str, value: Any, rows: list[TextRow]) -> bool:
    """Rather than bookkeeping, such as tags, dates, or a list of relationships that each have a `strength`."""
    lists_others = any(len(each) > 1 for each in objects(value)) and isinstance(value, list)
    labels = [key, *(row.text.partition(":")[0] for row in rows if not lists_others)]
    return any(field_id(label) or player_words.is_player_label(label) for label in labels) or any(
        row.section for row in rows
    )


def _lines(key: str, value: Any, section: str, depth: int) -> Iterator[tuple[str, str]]:
    """Each line, with the list that it is part of."""
    label, keys = key.replace("_", " "), {fold(name): each for name, each in entries(value)}
    if (listed := _LISTS.get(fold(key)) or field_id(label)) in ("skills", "weapons") and not text(value).isdecimal():
        section, label = listed or "", ""
    if depth > _DEEPEST:
        return
    if isinstance(value, list):
        for each in value:
            yield from _lines(label, each, section, depth + 1)
    elif (
        name := text(keys, "name") or text(keys, "nombre") or (label if section == "weapons" and len(keys) > 1 else "")
    ):
        said = [(each, text(keys, each)) for each in keys if each not in ("name", "nombre")]
        if section == "weapons" and any(weapon_columns.DAMAGE.fullmatch(each) for each in keys):
            yield f"{name} {weapon_columns.in_order(said)[0]}", section
        else:
            yield f"{name}: {', '.join(each for _, each in said)}", section or "prose"
    elif (is_stat(label) or section) and label and (figure := _figure(label, keys)):
        yield f"{label}: {figure}", section
    elif keys:
        for name, each in entries(value):
            yield from _lines(name, each, section, depth + 1)
    elif said_of_it := text(value):
        yield f"{label}: {said_of_it}" if label else said_of_it, section


def _figure(label: str, keys: dict[str, Any]) -> str:
    """Of a stat that has keys of its own."""
    now = next(filter(None, (text(keys, key) for key in ("current", "actual", "value", "valor", "regular", "reg"))), "")
    most = text(keys, "max") if field_id(label) in ("hp", "mp") else ""
    return f"{now}/{most}" if now and most else now or most
