"""Arguments that are a counter's name or its value, or a loss of sanity."""

from collections.abc import Iterable

from asalto.commands.grammar.reader import Kind, Rank, Reader, Suggestion
from asalto.commands.grammar.syntax import keyword
from asalto.commands.slots.amounts import DURATION, POINTS
from asalto.commands.slots.choices import aimed_at
from asalto.commands.slots.expressions import take_expression
from asalto.commands.slots.stats import Amount, stat_suggestions
from asalto.commands.slots.texts import Name
from asalto.engine.durations import Duration
from asalto.engine.messages import Refusal, unknown
from asalto.engine.world import Regain
from asalto.rules.core import stats
from asalto.rules.core.counters import COUNTERS, Counter
from asalto.rules.core.fields import CounterField
from asalto.rules.core.luck import LUCK
from asalto.rules.core.ruleset import foreign_stats, ruleset_of
from asalto.rules.core.stats import squash
from asalto.rules.minds.sanity import Loss, parse_loss

_EVERY = keyword("every cada")


def _known(reader: Reader) -> dict[str, str]:
    """Anybody's, since the target may be named later."""
    own = (id for sheet in reader.context.scene.cast.values() for id in sheet.counters)
    return reader.once("counters", lambda: {squash(id): id for id in {*COUNTERS, LUCK.id, *own}})


def _id(reader: Reader, text: str) -> str | None:
    return _known(reader).get(squash(stats.stat_id(text) or text))


def _offered(reader: Reader) -> Iterable[Suggestion]:
    sheets = [who.sheet for who in aimed_at(reader)[:20]]
    usual = [id for id in COUNTERS if not any(id in foreign_stats(ruleset_of(sheet)) for sheet in sheets)]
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
            raise unknown("counter.unknown", word, [each.text for each in _offered(reader)], who=names)
        return id

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return _offered(reader)


class NewCounterName(Name):
    """Every word up to its value: `fate points 3/5`."""

    def fits(self, reader: Reader) -> bool:
        return COUNTER.fits(reader) or super().fits(reader)

    def read(self, reader: Reader) -> str:
        words = [reader.take(1, Rank.WHOLE) if COUNTER.fits(reader) else super().read(reader)]
        while reader.peek() and not COUNTER_VALUE.fits(reader):
            words.append(reader.take())
        return " ".join(words)

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return _offered(reader)


class Rate(Kind):
    """`1 every 8h`."""

    label = "rate-of-return"

    def read(self, reader: Reader) -> Regain:
        points = reader.read(POINTS)
        length = reader.at(_EVERY)
        reader.take(length)
        if not length or not isinstance(every := reader.read(DURATION), Duration):
            raise Refusal("counter.rate-unreadable")
        return Regain(points, str(every))


class SanityLoss(Kind):
    label = "sanloss"

    def read(self, reader: Reader) -> Loss:
        text = take_expression(reader)
        while (word := reader.peek()) and (text.endswith("/") or word.raw.startswith("/")):
            text += take_expression(reader)
        return parse_loss(text)

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return map(Suggestion, ("0/1d3", "0/1d6", "1/1d6", "1/1d10", "1d3/1d20"))


COUNTER = CounterName()
COUNTER_VALUE = Amount(CounterField(Counter("")), "counter-value")
