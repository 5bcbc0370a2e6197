"""Arguments that are a counter's name or its value."""

from collections.abc import Iterable

from asalto.core import stats
from asalto.core.commands.choices import aimed_at
from asalto.core.commands.stats import stat_suggestions
from asalto.core.counters import COUNTERS
from asalto.core.game import foreign_stats, game_of
from asalto.core.luck import LUCK
from asalto.engine import squash, unknown
from asalto.language.reader import Kind, Reader, Suggestion


def _known(reader: Reader) -> dict[str, str]:
    """Anybody's, since the target may be named later."""
    own = (id for sheet in reader.context.scene.cast.values() for id in sheet.counters)
    return reader.once("counters", lambda: {squash(id): id for id in {*COUNTERS, LUCK.id, *own}})


def _id(reader: Reader, text: str) -> str | None:
    return _known(reader).get(squash(stats.stat_id(text) or text))


def offered_counters(reader: Reader) -> Iterable[Suggestion]:
    sheets = [who.sheet for who in aimed_at(reader)[:20]]
    usual = [id for id in COUNTERS if not any(id in foreign_stats(game_of(sheet)) for sheet in sheets)]
    return stat_suggestions(reader, dict.fromkeys([*(id for sheet in sheets for id in sheet.counters), *usual]))


class CounterName(Kind):
    """One that exists."""

    label = "counter"

    def fits(self, reader: Reader) -> bool:
        return reader.phrase(lambda text: _id(reader, text)) > 0

    def explains(self, reader: Reader) -> bool:
        return "who" in reader.args

    def read(self, reader: Reader) -> str:
        word = reader.take(reader.phrase(lambda text: _id(reader, text)) or 1)
        if (id := _id(reader, word)) is None:
            names = [who.name for who in aimed_at(reader)[:6]]
            raise unknown("counter.unknown", word, [each.text for each in offered_counters(reader)], who=names)
        return id

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return offered_counters(reader)


COUNTER = CounterName()
