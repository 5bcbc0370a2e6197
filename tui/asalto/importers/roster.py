"""Rosters: a table with a character to a row, or to a column."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import zip_longest

from asalto.core.hazards import Hazards
from asalto.engine import Character, Refusal, fold, limits
from asalto.engine.values import BadField
from asalto.engine.words import clean
from asalto.importers import weapon_columns
from asalto.importers.markup import FENCE, as_markdown, table_cells, without_marks
from asalto.importers.source import Found, Source
from asalto.records import records, sheet_text
from asalto.records.labels import field_id, is_stat
from asalto.records.records import Origin, Record
from asalto.records.weapon_text import Poisons
from asalto.text.translator import Translator

Rows = list[tuple[int, list[str]]]  # those with anything in them, each with its number in the file
# How a workbook's cell begins if it is a date, or a formula that was saved without its result.
A_DATE, NO_RESULT = "\x01", "\x02"
_ReadOne = Callable[[int, Sequence[str], Sequence[str]], Record]
_DELIMITERS = ",;\t|"
_TITLE_ROWS = 50
_HEADER_LENGTH = 20_000
_REMARK_LENGTH = 200
_TOTAL = re.compile(r"((sub|grand )?total(s|es)?|suma?|average|media|promedio):?")
# A spreadsheet runs a cell that starts so. An apostrophe in front keeps it text, and is taken off on import.
_BARE_QUOTES = re.compile(r'(?<![^\t\n])(?:("(?:[^"]|"")*+")(?![^\t\n])| *"[^\t\n]*)')
_FORMULA = re.compile(r"'*[=+@-]")


def _known(cells: Iterable[str]) -> list[str]:
    return [id for cell in cells if len(cell) < limits.NAME and (id := field_id(cell.strip(' "*')))]


def _header_index(rows: Sequence[Sequence[str]], *, certain: bool) -> int | None:
    """The first row that names a name and something else. Failing that, if it is `certain` to be a roster, less."""
    labels = list(enumerate(_known(row) for row in rows[:_TITLE_ROWS]))
    found = [index for index, ids in labels if "name" in ids and len(ids) > 1]
    if certain:
        found += [index for index, ids in labels if len(ids) > 2]
        found += [index for index, ids in labels if "name" in ids]
    return found[0] if found else None


def has_header(rows: Rows, *, certain: bool) -> bool:
    return _header_index([row for _, row in rows], certain=certain) is not None


def _is_certain(source: Source) -> bool:
    return source.path.suffix.lower() in (".csv", ".tsv")


def _delimiter_of(source: Source) -> str | None:
    """None if the text has no header, and so is no roster."""
    lines = [line[:_HEADER_LENGTH] for line in as_markdown(source.text).split("\n") if line.strip()]
    cut = [re.split(f"[{_DELIMITERS}]", line.strip())[: limits.ROSTER_COLUMNS] for line in lines[:_TITLE_ROWS]]
    index = _header_index(cut, certain=_is_certain(source))
    if index is None:
        return None
    delimiter = _delimiter(lines[index])
    if _is_certain(source):
        return delimiter
    # Markdown may go on to other tables and stat blocks.
    goes_on = delimiter == "|" and any("|" not in line and not FENCE.fullmatch(line) for line in lines[index:])
    return None if goes_on or _is_part_of_a_block(cut[index], "\n".join(lines[:index])) else delimiter


def recognises(source: Source) -> bool:
    return not source.notation and (_is_certain(source) or _delimiter_of(source) is not None)


def read(source: Source) -> Found:
    if (delimiter := _delimiter_of(source)) is None:
        raise Refusal("roster.no-header")
    if delimiter == "|":  # a book's table, more likely than a GM's own. Quotes are only quotes
        lines = as_markdown(source.text).split("\n")
        rows, found = ([without_marks(cell) for cell in table_cells(line)] for line in lines), Found()
        return read_rows(filled(enumerate(rows, 1)), source.poisons, found)
    return read_rows(filled(enumerate(_csv_rows(source.text, delimiter), 1)), source.poisons, Found(is_exact=True))


def _is_part_of_a_block(header: Sequence[str], above: str) -> bool:
    """A stat block's table of weapons may have a name column too."""
    from asalto.importers import blocks  # which is slow to load

    is_a_line = any(re.match(r"\s*(?:name|nombre) ?:", fold(cell)) or re.search(r"\D \d\d", cell) for cell in header)
    return is_a_line or set(_known(header)) <= {"name", "damage", "weapons", "skills"} or blocks.has_stats(above)


def _delimiter(header: str) -> str:
    """From the header alone: a title, or decimal commas below, would mislead."""
    if header.lstrip().startswith("|"):
        return "|"
    # Labels are masked, with any commas inside quotes or brackets: the sniffer favours a comma wherever it is.
    shape = re.sub(rf'(?:"[^"]*"|\([^()]*\)|[^{_DELIMITERS}])+', "x", header.strip("\n"))
    return "," if shape == "x" else csv.Sniffer().sniff(shape, _DELIMITERS).delimiter  # one column has none


def _csv_rows(text: str, delimiter: str) -> Iterator[list[str]]:
    if delimiter == "\t":  # what a spreadsheet copies has quotes only around a whole cell: `"Doc" Holliday` has none
        text = _BARE_QUOTES.sub(lambda match: match[1] or '"' + match[0].replace('"', '""') + '"', text)
    # Strictly, or a quote left open would swallow the rows below it.
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 0
    try:
        for row in reader:
            number += 1
            yield row
    except csv.Error as error:
        raise Refusal("roster.bad-quotes", row=number + 1) from error


def filled(rows: Iterable[tuple[int, list[str]]]) -> Rows:
    kept: Rows = []
    for number, row in rows:
        if row and any(cell.strip(" \t:-\xa0\x1a") for cell in row):
            if any(row[limits.ROSTER_COLUMNS :]):
                raise Refusal("roster.too-wide", limit=limits.ROSTER_COLUMNS)
            kept.append((number, row[: limits.ROSTER_COLUMNS]))
            if len(kept) > limits.ROSTER_ROWS + _TITLE_ROWS:
                raise Refusal("roster.too-long", limit=limits.ROSTER_ROWS)
    return kept


def read_rows(rows: Rows, poisons: Poisons, found: Found) -> Found:
    """Adds to what was `found`. If that is to be exact, a bad cell is refused."""
    rows = _without_margin(rows)
    index = _header_index([row for _, row in rows], certain=True)
    if index is None:
        raise Refusal("roster.no-header")
    titles, table = rows[:index], [row for row in rows[index:] if not _is_remark(row[1])]
    remarks = [row for row in rows[index:] if _is_remark(row[1])]
    read_one = partial(_read_exactly if found.is_exact else _read_loosely, poisons)
    found.records += _read_columns(table, read_one) if _is_by_columns(table) else _read_rows(table, read_one)
    texts = [_as_text(row) for _, row in titles + remarks]
    found.passed_over += [text for text in texts if not (text.startswith("sep=") or FENCE.fullmatch(text))]
    return found


def _as_text(row: list[str]) -> str:
    return clean(" ".join(filter(None, row)))[:_REMARK_LENGTH]


def _without_margin(rows: Rows) -> Rows:
    """A table need not start in the first column."""
    margin = min((next(index for index, cell in enumerate(row) if cell) for _, row in rows), default=0)
    return [(number, row[margin:]) for number, row in rows]


def _is_remark(row: list[str]) -> bool:
    """A comment, or a row of totals."""
    first = fold(row[0]).strip()
    if _TOTAL.fullmatch(first):
        return not any(map(str.isalpha, "".join(row[1:])))
    return (first.startswith("#") or bool(FENCE.fullmatch(first))) and not any(row[1:])


def _is_by_columns(table: Rows) -> bool:
    return bool(table) and len(_known(table[0][1])) == 1 and len(_known(row[0] for _, row in table[1:])) > 1


def _read_rows(table: Rows, read_one: _ReadOne) -> list[Record]:
    # A header may be repeated, as it is on each printed page.
    body = [(number, row) for number, row in table if row != table[0][1]]
    if not body:
        return []
    if len(body) > limits.ROSTER_ROWS:
        raise Refusal("roster.too-long", limit=limits.ROSTER_ROWS)
    header = [clean(cell).strip(" *") for cell in table[0][1]]
    if "name" not in _known(header):
        header[_name_column(header, body[0][1])] = "name"
    entries = []
    for number, row in body:
        if any(cell.strip() for cell in row[len(header) :]):
            raise Refusal("roster.extra-cells", row=number, cells=len(row), columns=len(header))
        try:
            entries.append(read_one(number, header, row))
        except BadField as bad:
            column = _label_at_fault(header, bad)
            raise Refusal("roster.bad-cell", row=number, column=column, why=bad.refusal.message) from bad
    return entries


def _cells(labels: Sequence[str], texts: Sequence[str]) -> list[tuple[str, str]]:
    return weapon_columns.joined(list(zip(labels, map(_unguarded, texts), strict=False)))


def _read_exactly(poisons: Poisons, number: int, labels: Sequence[str], texts: Sequence[str]) -> Record:
    for label, text in zip(labels, texts, strict=False):
        if text == NO_RESULT and (field_id(label) or "%" in label):
            raise BadField((label,), Refusal("cell.no-result"))
        if text.startswith(A_DATE) and is_stat(label):
            raise BadField((label,), Refusal("cell.date", date=clean(text)))
    return records.read_record(_cells(labels, texts), poisons)


def _read_loosely(poisons: Poisons, number: int, labels: Sequence[str], texts: Sequence[str]) -> Record:
    cells = _cells(labels, texts)
    record = records.read_record([cell for cell in cells if field_id(cell[0]) == "name"], poisons)
    for label, text in cells:
        record.place = Origin(number, f"{label}: {text}")
        record.offer(label, text)
    return record


def _label_at_fault(labels: Sequence[str], bad: BadField) -> str:
    """As the file spells it, even for a name that is missing."""
    return next((label for label in labels if field_id(label) == "name" == bad.path[0]), bad.path[0])


def _name_column(header: list[str], row: list[str]) -> int:
    """With no column called so, the first that has no known label and holds text."""
    for column, (label, cell) in enumerate(zip(header, row, strict=False)):
        if not field_id(label) and any(map(str.isalpha, cell)):
            return column
    raise Refusal("roster.no-header")


def _read_columns(rows: Rows, read_one: _ReadOne) -> list[Record]:
    """A sheet with a character to a column."""
    first, *columns = zip_longest(*(row for _, row in rows), fillvalue="")
    labels = [clean(cell).strip(" *") for cell in first]
    entries = []
    for number, column in enumerate(columns, 2):
        try:
            if any(map(str.strip, column)):
                entries.append(read_one(0, labels, column))
        except BadField as bad:
            row = rows[labels.index(bad.path[0]) if bad.path[0] in labels else 0][0]
            raise Refusal("roster.bad-cell", row=row, column=column[0] or number, why=bad.refusal.message) from bad
    return entries


def write(cast: Collection[Character], translate: Translator) -> str:
    hazards = Hazards()
    rows = [sheet_text.of_sheet(sheet, lambda: hazards.presets["poison"], translate) for sheet in cast]
    used = {"name", "pc"}.union(*rows)
    columns = [id for id in sheet_text.FIELD_ORDER if id in used]
    text = io.StringIO()
    # Where the decimal mark is a comma, spreadsheets expect semicolons.
    writer = csv.writer(text, delimiter=";" if translate("decimal-mark") == "," else ",")
    writer.writerow([sheet_text.label(id, translate) for id in columns])
    writer.writerows([_guarded(row.get(id, "")) for id in columns] for row in rows)
    return text.getvalue()


def _guarded(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) and not re.fullmatch(r"-\d+", text) else text


def _unguarded(text: str) -> str:
    return text[1:] if text[:1] == "'" and _FORMULA.match(text) else text
