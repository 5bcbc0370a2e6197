"""What was picked and corrected in the preview, on its way back to the `import` command."""

import json
from collections.abc import Iterable, Mapping

from asalto.core.game import GAMES
from asalto.importers.documents import entries, objects
from asalto.importers.source import Found, Source
from asalto.records.records import Record

_KEY = "asalto-picked"


def write(rows: Iterable[Mapping[str, str]]) -> str:
    """Each row has a character's texts, by field."""
    return json.dumps({_KEY: list(rows)}, ensure_ascii=False)


def recognises(source: Source) -> bool:
    return not source.file and any(_KEY in each for each in source.documents)


def read(source: Source) -> Found:
    found = Found(is_exact=True)
    for row in (row for each in source.documents for row in objects(each, _KEY)):
        found.records.append(record := Record(source.poisons))
        record.scale = GAMES[source.ruleset].sheets.scale  # they have been converted
        for label, text in entries(row):
            record.read(label, str(text))
    return found
