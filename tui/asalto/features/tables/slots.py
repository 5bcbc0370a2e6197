"""The name of a table."""

from collections.abc import Iterable

from asalto.engine import say, unknown
from asalto.features.tables import rules
from asalto.language.reader import Kind, Reader, Suggestion
from asalto.language.tokens import quote


class TableName(Kind):
    label = "table"

    def fits(self, reader: Reader) -> bool:
        return not reader.word.is_numeric and reader.phrase(rules.named) > 0

    def explains(self, reader: Reader) -> bool:
        return not reader.word.is_numeric

    def read(self, reader: Reader) -> rules.Table:
        if table := rules.named(word := reader.take(reader.phrase(rules.named) or 1)):
            return table
        raise unknown("table.unknown", word, [each.name[reader.language] for each in rules.every()])

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        for table in rules.every():
            yield Suggestion(quote(table.name[reader.language]), say("plain", text=table.dice), table.words())
