"""Rosters: a character to a row, in CSV, TSV or a workbook."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import islice, zip_longest
from typing import Any

from asalto.engine import limits
from asalto.engine.messages import Refusal
from asalto.engine.words import clean
from asalto.engine.world import Character
from asalto.exchange import records
from asalto.exchange.records import Entry, field_id
from asalto.exchange.weapons import Poisons
from asalto.rules import fields
from asalto.rules.fields import BadField
from asalto.rules.library import Hazards
from asalto.text.translator import Translator

Rows = list[tuple[int, list[str]]]  # those with anything in them, each with its number in the file
_DELIMITERS = ",;\t|"
_TITLE_ROWS = 50
_LAST_ROW = 100_000  # of a workbook, whose empty rows cost time too
# A spreadsheet runs a cell that starts so. An apostrophe in front keeps it text, and is taken off on import.
_FORMULA = re.compile(r"'*[=+@-]")


def _known(cells: Iterable[str]) -> list[str]:
    return [id for cell in cells if len(cell) < limits.NAME and (id := field_id(cell.strip(' "*')))]


def _header_index(rows: Sequence[Sequence[str]], *, certain: bool) -> int | None:
    """The first row that names a name and something else. Failing that, if it is `certain` to be a roster, less."""
    labels = [_known(row) for row in rows[:_TITLE_ROWS]]
    tests: list[Callable[[list[str]], bool]] = [lambda ids: "name" in ids and len(ids) > 1]
    tests += [lambda ids: len(ids) > 2, lambda ids: "name" in ids] * certain
    return next((index for test in tests for index, ids in enumerate(labels) if test(ids)), None)


def text_rows(text: str, *, certain: bool) -> Rows | None:
    """None if the text has no header, and so is no roster."""
    lines = list(islice(filter(str.strip, io.StringIO(text)), _TITLE_ROWS))
    index = _header_index(
        [re.split(f"[{_DELIMITERS}]", line.strip())[: limits.ROSTER_COLUMNS] for line in lines], certain=certain
    )
    if index is None:
        return None
    try:
        # The header alone: a title, or decimal commas below, would mislead it.
        delimiter = csv.Sniffer().sniff(re.sub(f"[^{_DELIMITERS}]+", "x", lines[index][:20_000]), _DELIMITERS).delimiter
    except csv.Error:
        delimiter = ","  # there is only one column
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=False)
    try:
        return _filled(reader)
    except csv.Error as error:
        raise Refusal("roster.unreadable", why=f"{reader.line_num}: {error}") from error


def workbook_rows(data: bytes, file: str) -> list[Rows]:
    """The rows of each sheet that has a header."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.FILE_BYTES:
                raise Refusal("file.too-big", file=file, limit=limits.FILE_BYTES // 1_000_000)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = [_filled(_sheet_rows(sheet)) for sheet in book.worksheets if sheet.sheet_state == "visible"]
    except Refusal:
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged file provokes
        raise Refusal("roster.unreadable", why=str(error)) from error
    found = [rows for rows in sheets if _header_index([row for _, row in rows], certain=False) is not None]
    return found or [rows for rows in sheets if rows][:1]


def _sheet_rows(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # some programs write them wrong
    for row in islice(sheet.iter_rows(), _LAST_ROW):
        yield [_cell_text(cell) for cell in row[: limits.ROSTER_COLUMNS + 1]]


def _cell_text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, int | float) and not isinstance(value, bool):
        return f"{fields.text(round(value * 100, 6))}%" if "%" in cell.number_format else fields.text(value)
    return "" if value is None else str(value)


def _filled(rows: Iterable[list[str]]) -> Rows:
    filled: Rows = []
    for number, row in enumerate(rows, 1):
        if any(cell.strip(" \t:-\xa0\x1a") for cell in row):
            if any(row[limits.ROSTER_COLUMNS :]):
                raise Refusal("roster.too-wide", limit=limits.ROSTER_COLUMNS)
            filled.append((number, row[: limits.ROSTER_COLUMNS]))
            if len(filled) > limits.ROSTER_ROWS + _TITLE_ROWS:
                raise Refusal("roster.too-long", limit=limits.ROSTER_ROWS)
    return filled


def read(rows: Rows, poisons: Poisons) -> list[Entry]:
    index = _header_index([row for _, row in rows], certain=True)
    if index is None:
        raise Refusal("roster.no-header")
    header, body = [clean(cell).strip(" *") for cell in rows[index][1]], rows[index + 1 :]
    if len(_known(header)) == 1 and len(_known(row[0] for _, row in body)) > 1:
        return _read_columns(rows[index:], poisons)
    if "name" not in _known(header):
        header[_name_column(header, body)] = "name"
    # A header may be repeated, as it is on each printed page, and a line may be only a remark.
    body = [(number, row) for number, row in body if row != rows[index][1] and not _is_remark(row)]
    if len(body) > limits.ROSTER_ROWS:
        raise Refusal("roster.too-long", limit=limits.ROSTER_ROWS)
    entries = []
    for number, row in body:
        if any(cell.strip() for cell in row[len(header) :]):
            raise Refusal("roster.extra-cells", row=number, cells=len(row), columns=len(header))
        try:
            entries.append(records.read_record(zip(header, map(_unguarded, row), strict=False), poisons))
        except BadField as bad:
            raise Refusal("roster.bad-cell", row=number, column=bad.path[0], why=bad.refusal.message) from bad
    return entries


def _is_remark(row: list[str]) -> bool:
    return row[0].lstrip().startswith("#") and not any(row[1:])


def _name_column(header: list[str], body: Rows) -> int:
    """With no column called so, the first that has no known label and holds text."""
    for column, label in enumerate(header):
        if not field_id(label) and body and any(map(str.isalpha, "".join(body[0][1][column : column + 1]))):
            return column
    raise Refusal("roster.no-header")


def _read_columns(rows: Rows, poisons: Poisons) -> list[Entry]:
    """A sheet with a character to a column."""
    labels, *columns = zip_longest(*(row for _, row in rows), fillvalue="")
    entries = []
    for number, column in enumerate(columns, 2):
        try:
            if any(column):
                entries.append(records.read_record(zip(labels, map(_unguarded, column), strict=True), poisons))
        except BadField as bad:
            row = next((row for row, cells in rows if clean(cells[0]) == bad.path[0]), rows[0][0])
            raise Refusal("roster.bad-cell", row=row, column=column[0] or number, why=bad.refusal.message) from bad
    return entries


def write(cast: Collection[Character], translate: Translator) -> str:
    hazards = Hazards()
    rows = [records.write_record(sheet, lambda: hazards.presets["poison"], translate) for sheet in cast]
    used = {"name", "pc"}.union(*rows)
    columns = [id for id in records.FIELD_ORDER if id in used]
    text = io.StringIO()
    # Where the decimal mark is a comma, spreadsheets expect semicolons.
    writer = csv.writer(text, delimiter=";" if translate("decimal-mark") == "," else ",")
    writer.writerow([records.label(id, translate) for id in columns])
    writer.writerows([_guarded(row.get(id, "")) for id in columns] for row in rows)
    return text.getvalue()


def _guarded(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) and not re.fullmatch(r"-\d+", text) else text


def _unguarded(text: str) -> str:
    return text[1:] if text[:1] == "'" and _FORMULA.match(text) else text
