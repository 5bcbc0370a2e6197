"""Step 2: tables become plain rows, with each value beside its label."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile, zip_longest

from asalto.engine import fold, say
from asalto.importers import weapon_columns
from asalto.importers.blocks import locations
from asalto.importers.blocks.layout import BOLD, NAMED, TextRow, joined
from asalto.records.labels import CURRENT, FRACTION, GAUGES, MOST, STARTING, USUAL, field_id, is_stat
from asalto.records.records import is_blank

_SPACED_VALUE = re.compile(r"\S+(?: \([^()]*\))?")
_SPACED_ROW = re.compile(r"(?:(#\d+|[^\W\d][^\d:%]*?(?: \d\b(?= \d\d))?) )?((?:[\d(+–—-]\S*+ ?){2,})")
_VALUE = re.compile(r"[\d(+–—-]|[dD]\d")
_SKILLS = re.compile("skill|habil", re.IGNORECASE)
_DICE = re.compile(r"\d*[dD]\d")
_ROLL = rf"rolls?|dice|tiradas?|dados|formula|{USUAL}|averages"
# What a column may hold, in a table with a stat or a skill to a row.
_COLUMNS = {
    "label": r"(?:derived )?(?:stat\w*|ch?ara?\w*\.?|att?ribut[eo]s?|skills?(?! ?%)|habilidad(?:es)?|$)",
    "value": rf"value|valor|score|rating|reg(?:ular|\.)?|full|final|(?!base)(?:{_ROLL})|total|chance|skill %|%",
    "current": CURRENT,
    "most": MOST,
    "base": rf"(?:valor )?(?:base|{STARTING})(?: chance| value)?",
    "unused": rf"{FRACTION.pattern}|[x×] ?5|notes?|notas?|mod\w*",
}
_COLUMN = re.compile("|".join(f"(?P<{role}>(?:{words})(?: ?\\(?%\\)?)?)" for role, words in _COLUMNS.items()))


def flattened(rows: Sequence[TextRow]) -> Iterator[TextRow]:
    position = 0
    while position < len(rows):
        used, found = _weapon_card(rows, position) or _table_at(rows, position) or (1, [rows[position]])
        for row in found:  # `#2` is the second of those whom the line above names
            is_numbered = row.table and row.rank == NAMED and position and re.fullmatch(r"#?\d+", row.text)
            group = is_numbered and re.fullmatch(r"([^\d:.,(]{3,40})(?:[,(].*)?", rows[position - 1].text)
            yield row._replace(text=f"{group[1].strip()} {row.text.lstrip('#')}") if group else row
        position += used


def _weapon_card(rows: Sequence[TextRow], top: int) -> tuple[int, list[TextRow]] | None:
    is_a_list = top + 2 < len(rows) and weapon_columns.PAIR.match(rows[top + 1].text)
    labels, lists = weapon_columns.from_card([row.text for row in rows[top : top + 9]]) if is_a_list else ([], [])
    return (len(labels), [_weapon(rows[top], labels, cells) for cells in lists]) if lists else None


def _table_at(rows: Sequence[TextRow], top: int) -> tuple[int, list[TextRow]] | None:
    header = rows[top]
    labels = list(header.cells or header.text.split())
    if not 0 < len(labels) <= 40 or re.search(r"[^\W\d]{2}\)?:? \+?\d", header.text):  # it has values of its own
        return None
    if of_a_body := locations.table_at(rows, top):
        return of_a_body
    if len(labels) == 1 or (is_stat(header.text) and not header.cells):
        return _stacked(rows, top)
    if (known := sum(map(is_stat, labels))) >= 2 and (known > 3 or 2 * known > len(list(filter(None, labels)))):
        if not (body := _body(rows, top)) and (body := _spaced(rows[top + 1 : top + 50])):
            labels = ["", *labels] if len(body[0].cells) > len(labels) else labels  # with nothing over their names
        return (1 + len(body), list(_stats_across(header, labels, body))) if body else None
    if any(map(_is_damage, labels)) and field_id(labels[0]) in ("weapons", "name", "skills"):
        body = _body(rows, top, ragged=True)
        used, lists = (len(body), [row.cells for row in body]) if body else _by_columns(rows, top, len(labels))
        found = [_weapon(rows[top + 1 + n], labels, cells) for n, cells in enumerate(lists)]
        return (1 + used, found) if found else None
    if all(re.fullmatch(r"#?\d|[^\W\d]+(?: [^\W\d]+)*", label) for label in labels) and not known:
        body = list(takewhile(lambda row: is_stat(row.cells[0]), _spaced(rows[top + 1 : top + 20])))
        if (
            len(body) > 2
            and len(body[0].cells) == len(labels) + 1
            and not any(map(_COLUMN.fullmatch, map(fold, labels)))
        ):
            return 1 + len(body), list(_stats_down(header._replace(cells=("", *labels)), body))
    glance = _body(rows[top : top + 6], 0)  # or each row of a table that is none of these would scan the rest
    if glance and any(_stats_down(header, glance)):
        return 1 + len(body := _body(rows, top)), list(_stats_down(header, body))
    return (1, []) if header.cells and all(_COLUMN.fullmatch(fold(cell)) for cell in header.cells) else None


def _is_damage(label: str) -> bool:
    return bool(weapon_columns.DAMAGE.fullmatch(fold(label)))


def _body(rows: Sequence[TextRow], top: int, *, ragged: bool = False) -> list[TextRow]:
    """The rows under a header: as wide as it is, and with values. A `ragged` table's may lack a cell or two."""
    end, width = top + 1, len(rows[top].cells)
    while end < len(rows) and width and not (rows[end].after_gap and end > top + 1):
        cells = rows[end].cells
        is_near = len(cells) > max(2, width - 3) or any(map(_DICE.match, cells[1:]))
        if len(cells) != width and not (ragged and is_near and not is_stat(cells[0]) and ":" not in cells[0]):
            break
        if not re.search(r"\d", rows[end].text) and sum(map(is_stat, rows[end].cells)) > 1:
            break  # another header
        end += 1
    return list(rows[top + 1 : end])


def _spaced(rows: Sequence[TextRow]) -> list[TextRow]:
    """Rows of values, perhaps after a name, that are not in cells like those of their header."""
    matches = takewhile(bool, (_SPACED_ROW.fullmatch(" ".join(row.cells) or row.text) for row in rows))
    found = [[*filter(None, [each[1]]), *_SPACED_VALUE.findall(each[2])] for each in matches if each]
    alike = takewhile(lambda cells: len(cells) == len(found[0]), found)
    return [row._replace(cells=tuple(cells)) for row, cells in zip(rows, alike, strict=False)]


def _stacked(rows: Sequence[TextRow], top: int) -> tuple[int, list[TextRow]] | None:
    """A label to a line and then as many values, which is how a page's boxes are copied."""
    kinds = takewhile(lambda row: is_stat(f"{rows[top].text} {row.text.partition(':')[0]}"), rows[top + 1 : top + 4])
    if found := [TextRow(row.number, f"{rows[top].text} {row.text}") for row in kinds]:  # `Sanity`, and then `Max: 99`
        return 1 + len(found), found
    count = next((n for n, row in enumerate(rows[top : top + 20]) if not is_stat(row.text)), 0)
    values = rows[top + count : top + 2 * count]
    if not count or len(values) < count or not all(_VALUE.match(row.text) for row in values):
        return None
    pairs = zip(rows[top : top + count], values, strict=True)
    return 2 * count, [TextRow(label.number, f"{label.text} {value.text}", label.after_gap) for label, value in pairs]


def _by_columns(rows: Sequence[TextRow], top: int, width: int) -> tuple[int, list[tuple[str, ...]]]:
    """All the names, then all the chances, then all the damages, as a wiki's box is copied."""
    below = [row.text for row in rows[top + 1 : top + 61]]
    count = next((n for n, text in enumerate(below) if re.fullmatch(r"\d+ ?%.{0,9}|auto\w*|-", fold(text))), 0)
    fits = len(below) >= count * width and not any(": " in text for text in below[: count * width])
    return count * width, [tuple(below[n : count * width : count]) for n in range(count if fits else 0)]


def _stats_across(header: TextRow, labels: list[str], body: list[TextRow]) -> Iterator[TextRow]:
    """A stat to a column. The rows are characters, or else one's dice and averages."""
    at = next((n for n, label in enumerate(labels) if field_id(label) == "name"), 0)
    names = [row.cells[at] if len(row.cells) == len(labels) and not is_stat(labels[at]) else "" for row in body]
    is_numbered = labels[at] in ("", "#")
    is_headed = field_id(labels[at]) == "name"
    are_names = all(re.match(r"\D|\d$" if is_numbered else r"\D", x) and not _COLUMN.fullmatch(fold(x)) for x in names)
    if are_names and (is_headed or not _are_one_character([row.cells[1:] for row in body])):
        rank = NAMED if is_headed or len(body) > 1 else BOLD  # a lone row's may only say `Value`, under the name
        for name, row in zip(names, body, strict=True):
            yield TextRow(row.number, name, True, rank, table=header.number)
            cells = [cell for n, cell in enumerate(zip(labels, row.cells, strict=True)) if n != at]
            yield from (_cell(header, row, *cell) for cell in weapon_columns.joined(cells) if cell[1])
        return
    roles = [(match := _COLUMN.fullmatch(fold(name))) and match.lastgroup for name in names]
    if "current" in roles and all(roles):
        columns = list(zip(labels, *(row.cells for row in body), strict=True))[1:]
        yield TextRow(
            body[0].number, "; ".join(_figure(["label", *roles], cells) for cells in columns), header.after_gap
        )
        return
    written = [label for label in labels if label]
    found = [_values(labels, row) for row in body[:2]]
    if found[0] is None:  # there is no telling which goes with which
        yield TextRow(
            header.number, "", unread=" / ".join(row.text for row in (header, *body)), doubt=say("doubt.unread")
        )
        return
    averaged = len(found) > 1 and found[1] and any(re.search(r"\dd\d", fold(row.text)) for row in body[:2])
    values = map(_together, found[0], found[1] or ()) if averaged else found[0]
    text = "; ".join(f"{label} {value}" for label, value in zip(written, values, strict=True) if value)
    yield TextRow(body[0].number, text, header.after_gap)
    yield from (TextRow(row.number, "", unread=row.text) for row in body[2 if averaged else 1 :])


def _cell(header: TextRow, row: TextRow, label: str, text: str) -> TextRow:
    section = "weapons" if field_id(label) == "weapons" and not text[:1].isdigit() else ""
    return TextRow(
        row.number, text if section else f"{label.rstrip(':')}: {text}", section=section, table=header.number
    )


def _values(labels: list[str], row: TextRow) -> list[str] | None:
    """One for each label that is written."""
    if len(row.cells) == len(labels):
        return [cell for label, cell in zip(labels, row.cells, strict=True) if label]
    return list(row.cells) if len(row.cells) == len(list(filter(None, labels))) else None


def _together(*values: str) -> str:
    """Dice and their average stay side by side. Of two numbers, the first is the value."""
    given = [value for value in values if not is_blank(value)]
    return " ".join(given[:2] if sum("d" in value.lower() for value in given[:2]) == 1 else given[:1] or values[:1])


def _stats_down(header: TextRow, body: list[TextRow]) -> Iterator[TextRow]:
    """A stat or a skill to a row. The columns are its figures, or else characters."""
    roles = [(match := _COLUMN.fullmatch(fold(cell))) and match.lastgroup for cell in header.cells]
    if len(roles) > 2 and len(header.cells[0]) < 4 and _SKILLS.match(header.cells[1]):  # after a box to tick
        header, *body = (row._replace(cells=row.cells[1:]) for row in (header, *body))
        del roles[0]
    section = "skills" if _SKILLS.match(header.cells[0]) else ""
    is_clear = {"value", "current", "most"}.intersection(roles) or roles[1:] in (["base"], [None])
    if roles[0] == "label" and (section or (is_clear and any(roles[1:]))):
        if not is_clear:  # the last column is likeliest to be the total
            roles[max(n for n, role in enumerate(roles) if role != "unused")] = "value"
            yield TextRow(header.number, "", unread=header.text, doubt=say("doubt.column"))
        starts = [n for n, role in enumerate(roles) if role == "label"]
        for row in body:  # a wide table may have several lists side by side
            spans = map(slice, starts, [*starts[1:], None])
            yield row._replace(text="; ".join(_figure(roles[span], row.cells[span]) for span in spans), section=section)
    elif len(roles) > 2 and not any(roles[1:]) and sum(is_stat(row.cells[0]) for row in body) > 2:
        are_gauges = all(field_id(row.cells[0]) in (*GAUGES, "luck", None) for row in body)  # now, and at the most
        if are_gauges or _are_one_character([*zip(*(row.cells[1:] for row in body), strict=True)]):
            yield TextRow(header.number, "", header.after_gap, unread=header.text)
            yield from body
            return
        for column, name in enumerate(header.cells[1:], 1):
            yield TextRow(header.number, name, True, NAMED, table=header.number)
            yield from (_cell(header, row, row.cells[0], row.cells[column]) for row in body)


def _are_one_character(series: Sequence[Sequence[str]]) -> bool:
    """Whatever their headings say: if all but one are remarks or dice, or one's figures follow from another's."""
    numbers = [[int(cell) if re.fullmatch(r"\d{1,7}", cell) else 0 for cell in each] for each in series[:4]]
    own = [each for each in numbers if 2 * sum(map(bool, each)) > len(each)]
    is_rolled = [2 * sum(bool(_DICE.search(cell)) for cell in each) > len(each) for each in series[:4]]
    if len(own) < 2:
        return 1 < len(series) < 5 and sum(is_rolled) < 2 and len(own) + sum(is_rolled) > 0
    pairs = [(one, other) for one, other in zip(own[0], own[1], strict=True) if one and other]
    follows = (sum(min(pair) == max(pair) // times for pair in pairs) for times in (2, 5))
    return 4 * max(follows) > 3 * len(pairs) > 6


def _figure(roles: Sequence[str | None], cells: Sequence[str]) -> str:
    """A base chance counts only where there is no other."""
    given = [(role, cell) for role, cell in zip(roles, cells, strict=True) if cell]
    values = [cell for role, cell in given if role == "value"]
    first, is_full_at_first = dict(reversed(given)), field_id(cells[0]) in ("hp", "mp")
    now = first.get("current") or (_together(*values) if values else first.get("base") or first.get(None, ""))
    most = first.get("most") or (_together(*values) if values else first.get("base", "") if is_full_at_first else "")
    is_gauge = field_id(cells[0]) in ("hp", "mp", "san", "will", "endurance") and now != most
    value = f"{now}/{most}" if is_gauge and now.isdecimal() and most.isdecimal() else now or most
    others = [cell for role, cell in given if role is None and cell != now]
    return joined([f"{cells[0]} {value}", *others]) if value else ""


def _weapon(row: TextRow, labels: list[str], cells: Sequence[str]) -> TextRow:
    """Whatever the order of the columns. Its other numbers, such as its own hit points, are for the note."""
    if len(cells) != len(labels):  # its dice are its damage, but there is no telling where the others belong
        dice = next((n for n, cell in enumerate(cells) if n and _DICE.match(cell)), len(cells))
        if not (dice < len(labels) and _is_damage(labels[dice])):
            labels = ["damage" if n == dice else "%" * cell.endswith("%") for n, cell in enumerate(cells)]
    figures, others = weapon_columns.in_order(list(zip_longest(labels[1:], cells[1:], fillvalue="")))
    unread = f"{cells[0]}: {others}" if others else ""
    return TextRow(row.number, f"{cells[0]} {figures}", section="weapons", unread=unread)
