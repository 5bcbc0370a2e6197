"""A store and what happens to it: `water 40`, `water +10`, `3 torches`, `rope none`."""

import re
from collections.abc import Iterable

from asalto.core.commands.choices import NONE, hazards
from asalto.core.hazards import sections
from asalto.engine import Refusal, say
from asalto.engine.halves import parse_halves
from asalto.engine.values import check_name
from asalto.engine.words import nearest
from asalto.features.journeys.rations import StockChange
from asalto.language.reader import Kind, Missing, Rank, Reader, Suggestion
from asalto.language.small_words import EVERYDAY, plays
from asalto.language.syntax import keyword
from asalto.language.tokens import joined, quote, singulars
from asalto.text.translator import Translator

FOOD = keyword("food comida rations raciones víveres")
WATER = keyword("water agua")
_MEASURES = keyword("l litre litres liter liters litro litros units unidades rations-of raciones-de")
_MORE = keyword("more más")
_SIGNS = {"+": 1, "-": -1, "−": -1}
_A_SLIP = 0.75  # how like a store's name a word must be


class StoreChange(Kind):
    label = "store"
    links = ("and", "the")

    def fits(self, reader: Reader) -> bool:
        return not plays(reader.word.plain, "and", "the")

    def read(self, reader: Reader) -> StockChange:
        if _is_an_amount(reader):
            amount, relative = _take_amount(reader)
            reader.take(_leading_up(reader), spelt="")
            store = self._take_name(reader)
        else:
            store = self._take_name(reader)
            if reader.peek() is None:
                raise Missing(self)
            if reader.at(NONE):
                reader.take()
                return StockChange(store, None)
            if (after := reader.peek(1)) and after.is_numeric and plays(reader.word.plain, "to", "as"):
                reader.take(spelt="")
            amount, relative = _take_amount(reader)
            reader.take(reader.at(_MEASURES), spelt="")
        kept = reader.context.scene.campaign.stores
        is_new = store not in _known(reader).values()
        if relative and is_new and (near := nearest(store, kept, _A_SLIP)):
            raise Refusal("stores.misspelt", word=store, near=near[0])
        return StockChange(store, amount, relative)

    def _take_name(self, reader: Reader) -> str:
        """A new name is one word, or is quoted, so that a unit after a number cannot become part of it."""
        if reader.peek() is None:
            raise Missing(self)
        if length := store_length(reader):
            return store_called(reader, reader.take(length)) or ""
        if reader.word.is_numeric or reader.word.plain in EVERYDAY:
            raise Missing(self)
        return check_name(reader.take(1, Rank.FREE).rstrip(",:"))

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        translate, kept = Translator(reader.language), reader.context.scene.campaign.stores
        for store in dict.fromkeys((*kept, WATER.id, FOOD.id, *_known(reader).values())):
            about = say("stores.amount", store=store, amount=kept[store]) if store in kept else None
            yield Suggestion(quote(translate("store", store=store)), about, (store,))


def is_a_store(reader: Reader) -> bool:
    """Whether one is named here, with or without a measure: `litres of water`."""
    after = reader.fork()
    after.take(_leading_up(reader))
    return store_length(after) > 0


def store_length(reader: Reader) -> int:
    return reader.phrase(lambda text: store_called(reader, text))


def _leading_up(reader: Reader) -> int:
    """How many words come between an amount and its store. A store has no unit, so a measure only says the GM's."""
    length = reader.at(_MORE)
    after = reader.fork()
    after.take(length)
    length += after.at(_MEASURES)
    word = reader.peek(length)
    return length + 1 if word and reader.peek(length + 1) and plays(word.plain, "of") else length


def _known(reader: Reader) -> dict[str, str]:
    """The stores and things that there are, and those that the rules draw on, by each word for them."""

    def by_word() -> dict[str, str]:
        presets = hazards(reader.context).presets
        stored = [each for kind, section in sections().items() if section.is_stored for each in presets[kind]]
        world = reader.context.scene.world
        kept = (
            *world.stores_elsewhere.values(),
            *world.caches.values(),
            *(each.things for each in world.characters.values()),
        )
        return {
            **{joined(name): name for each in kept for name in each},
            **{joined(word): kind.id for kind in stored for word in kind.words()},
            **{joined(word): words.id for words in (FOOD, WATER) for word in words.spellings},
            **{joined(store): store for store in reader.context.scene.campaign.stores},
        }

    return reader.once("stores", by_word)


def store_called(reader: Reader, text: str) -> str | None:
    known, word = _known(reader), joined(text.rstrip(",:"))
    return next((known[form] for form in (word, *singulars(word), f"{word}s", f"{word}es") if form in known), None)


def _is_an_amount(reader: Reader) -> bool:
    return bool(re.fullmatch(r"[-+−]?([\d.,½]+l?)?", reader.word.raw))


def _take_amount(reader: Reader) -> tuple[float, bool]:
    """And whether it has a sign."""
    text = reader.take(2 if reader.word.raw in _SIGNS else 1).replace(" ", "").rstrip(",l")
    sign = _SIGNS.get(text[:1])
    return (sign or 1) * parse_halves(text[1:] if sign else text), sign is not None
