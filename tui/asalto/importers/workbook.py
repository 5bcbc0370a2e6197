"""Rosters in an Excel workbook."""

import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator
from datetime import date, time, timedelta
from itertools import groupby
from typing import Any

from asalto.engine import Refusal, limits, say, values
from asalto.engine.words import clean
from asalto.importers import roster
from asalto.importers.roster import Rows
from asalto.importers.source import Found, Source

_MERGE = re.compile(rb"mergeCell +ref=.([A-Z]+\d+:[A-Z]+\d+)")
_MERGED_CELLS = 100_000


def recognises(source: Source) -> bool:
    is_zip = isinstance(source.contents, bytes) and source.contents.startswith(b"PK\x03\x04")
    return is_zip or source.path.suffix.lower() in (".xlsx", ".xlsm")


def read(source: Source) -> Found:
    """Every visible sheet that has a header. The others are named, so that none is missed unawares."""
    found = Found(is_exact=True)
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            sheets = _sheets(source, found)
    except Refusal:
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged file provokes
        raise Refusal("roster.unreadable") from error
    chosen = _with_header(sheets, certain=False) or _with_header(sheets, certain=True)
    if not chosen:
        raise Refusal("roster.no-header")
    found.passed_over[:0] = [f"[{clean(title)}]" for title, rows in sheets.items() if rows and title not in chosen]
    for title in chosen:
        try:
            roster.read_rows(sheets[title], source.poisons, found)
        except Refusal as refusal:
            if len(sheets) == 1:
                raise
            raise Refusal("roster.in-sheet", sheet=title, why=refusal.message) from refusal
    return found


def _with_header(sheets: dict[str, Rows], *, certain: bool) -> list[str]:
    return [title for title, rows in sheets.items() if roster.has_header(rows, certain=certain)]


def _sheets(source: Source, found: Found) -> dict[str, Rows]:
    import openpyxl  # which is slow to load

    data = io.BytesIO(source.contents if isinstance(source.contents, bytes) else b"")
    _check_size(data, source.file)
    book = openpyxl.load_workbook(data)
    has_formulas = any(cell.data_type == "f" for sheet in book.worksheets for cell in _cells(sheet).values())
    results = openpyxl.load_workbook(data, data_only=True) if has_formulas else book
    found.passed_over += [f"[{clean(sheet.title)}]" for sheet in book.worksheets if sheet.sheet_state != "visible"]
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    return {sheet.title: roster.filled(_rows(sheet, results[sheet.title], found)) for sheet in visible}


def _check_size(data: io.BytesIO, file: str) -> None:
    """Unpacked, and with the cells that openpyxl makes for each merged range."""
    from openpyxl.utils import range_boundaries

    with zipfile.ZipFile(data) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.FILE_BYTES:
            raise Refusal("file.too-big", file=file, limit=limits.FILE_BYTES // 1_000_000)
        parts = (archive.read(name) for name in archive.namelist() if name.endswith(".xml"))
        spans: list[Any] = [range_boundaries(ref.decode()) for part in parts for ref in _MERGE.findall(part)]
    if sum((right - left + 1) * (bottom - top + 1) for left, top, right, bottom in spans) > _MERGED_CELLS:
        raise Refusal("roster.too-long", limit=limits.ROSTER_ROWS)


def _cells(sheet: Any) -> dict[tuple[int, int], Any]:
    """Only those that are there: openpyxl's own iterators make one for every gap."""
    cells: dict[tuple[int, int], Any] = sheet._cells
    return cells


def _rows(sheet: Any, results: Any, found: Found) -> Iterator[tuple[int, list[str]]]:
    texts = {at: _text(cell, results) for at, cell in _cells(sheet).items() if cell.value is not None}
    filled = Counter(row for row, _ in texts)
    for span in sheet.merged_cells.ranges:  # what is merged holds for each cell under it, unless it is a row's title
        first = span.min_row, span.min_col
        if first in texts and (filled[span.min_row] > 1 or span.min_col == span.max_col):
            texts |= dict.fromkeys(span.cells, texts[first])
        elif first in texts:
            texts[span.min_row, 1] = f"# {texts.pop(first)}"
    for number, places in groupby(sorted(texts), lambda at: at[0]):
        row = {column: texts[number, column] for _, column in places}
        if sheet.row_dimensions[number].hidden:
            found.skipped.append(say("roster.hidden-row", row=number, text=clean(next(iter(row.values())))))
        else:
            yield number, [row.get(column, "") for column in range(1, min(max(row), limits.ROSTER_COLUMNS + 1) + 1)]


def _text(cell: Any, results: Any) -> str:
    if cell.data_type == "f":
        cell = results[cell.coordinate]
        if cell.value is None and cell.data_type == "n":
            return roster.NO_RESULT
    value = cell.value
    if isinstance(value, date | time | timedelta):
        return f"{roster.A_DATE}{str(value).removesuffix(' 00:00:00')}"
    if isinstance(value, int | float) and not isinstance(value, bool):
        is_fraction = "%" in cell.number_format.replace('"%"', "").replace("\\%", "")  # quoted, it is only shown
        return f"{values.text(round(value * 100, 6))}%" if is_fraction else values.text(value)
    return "" if value is None else str(value)
