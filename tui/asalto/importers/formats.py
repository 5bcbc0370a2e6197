"""From a file or pasted text to checked entries."""

from collections.abc import Iterator
from typing import NamedTuple

from asalto.engine import Message, Refusal, limits, say
from asalto.importers import checks, roster, workbook
from asalto.importers.checks import Imported
from asalto.importers.documents import check_count
from asalto.importers.source import Importer, Source

_UNREADABLE = (".xls", ".ods", ".numbers", ".pdf", ".doc", ".docx")
_SKIPPED_SHOWN = 3


class Batch(NamedTuple):
    entries: list[Imported]
    skipped: list[Message]
    passed_over: list[str]


def _importers() -> Iterator[Importer]:
    yield from (workbook, roster)
    from asalto.importers.registry import IMPORTERS  # which are slow to load

    yield from IMPORTERS


def read(source: Source) -> Batch:
    if source.path.suffix.lower() in _UNREADABLE:
        raise Refusal("import.kind", file=source.file)
    if len(source.contents) > limits.FILE_BYTES:
        raise Refusal("file.too-big", file=say("import.pasted"), limit=limits.FILE_BYTES // 1_000_000)
    importer = next((each for each in _importers() if each.recognises(source)), None)
    if importer is None:
        is_campaign = any("asalto" in each for each in source.documents)
        raise Refusal(
            "import.archive" if is_campaign else "import.unknown-shape", file=source.file, notation=source.notation
        )
    found = importer.read(source)
    check_count(len(found.records))
    if not found.records and found.skipped:
        raise Refusal("import.none-read", reasons=found.skipped[:_SKIPPED_SHOWN])
    if not found.records:
        raise Refusal("import.nothing")
    entries = [checks.entry(record, source, is_exact=found.is_exact) for record in source.watched(found.records)]
    return Batch(entries, found.skipped, [text for text in found.passed_over if text])
