"""Why a line has no reading."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from asalto.engine import Refusal, fold, say
from asalto.engine.words import nearest
from asalto.language.reader import LONGEST_PHRASE, Missing, Reader, Slot
from asalto.language.readings import Reading, missing
from asalto.language.small_words import EVERYDAY, ROLES
from asalto.language.syntax import Verb
from asalto.language.tokens import Word


def furthest(failed: Sequence[Reading]) -> Reading:
    """Of those that got equally far, one that knows its fault, and then the best."""
    return min(failed, key=lambda each: (-each.reader.position, not each.problem, each.reader.ranks))


def explain(reading: Reading) -> Refusal:
    if reading.reader.doubt:
        return reading.reader.doubt
    if isinstance(reading.problem, Missing):
        return missing(reading.verb, Slot("", reading.problem.kind))
    return reading.problem or _unexpected(reading)


def _unexpected(reading: Reading) -> Refusal:
    """Says what is wrong with a word that no slot would take."""
    verb, reader, slots = reading.verb, reading.reader.fork(), reading.open_slots()
    while reader.word.plain in ROLES and (after := reader.peek(1)) and not after.is_numeric:
        reader.pass_over(1)
    word = reader.word
    options = {each: slot.keyword for slot in slots if slot.keyword for each in slot.keyword.spellings}
    meant = [*{options[each].shown(reader.language): None for each in nearest(word.text, options, cutoff=0.7)}]
    if not word.is_numeric and not meant:
        # The slot that it was most likely meant for can tell best why it is no good.
        wanting = [slot for slot in slots if slot.kind and not slot.keyword and slot.kind.explains(reader)]
        if slot := min(wanting, key=lambda slot: not _offers(slot, reader, word), default=None):
            trial = next(iter(reader.forks()))
            try:
                slot.read(trial)
            except Refusal as refusal:
                return refusal
            except Missing:
                pass
    if meant and word.plain not in map(fold, meant):
        hint = say("hint.nearest", words=meant)
    elif not any(slot.kind and slot.kind.is_target for slot in slots) and any(
        slot.aimed and slot.kind and slot.name in reader.args and slot.fits(reader) for slot in verb.slots
    ):
        hint = say("hint.commas")
    else:
        hint = say("hint.usage", usage=verb.usages())
    return Refusal("word.unknown", word=word.text, hint=hint)


def _offers(slot: Slot, reader: Reader, word: Word) -> bool:
    return bool(slot.kind and nearest(word.text, [each.text for each in slot.kind.suggest(reader)], cutoff=0.7))


@cache
def _sought_by(verbs: tuple[Verb, ...]) -> dict[str, list[Verb]]:
    known: dict[str, list[Verb]] = {}
    for verb in verbs:
        for each in verb.other_words():
            known.setdefault(fold(each), []).append(verb)
    return known


def _within_a_slip(word: str, known: Iterable[str]) -> list[str]:
    """Among hundreds of everyday words, most that are only alike are other words: `dime` is no `die`."""
    return [each for each in known if each[0] == word[:1] and len(each) > 3 and abs(len(each) - len(word)) < 2]


@lru_cache(maxsize=256)
def _meant(word: str, verbs: tuple[Verb, ...], language: str) -> list[str]:
    """The verbs that the word is another word for, or a slip of, in the user's language."""
    known, own = _sought_by(verbs), [verb.keyword.shown(language) for verb in verbs]
    if close := [word] if word in known else nearest(word, _within_a_slip(word, known), cutoff=0.8):
        return [*dict.fromkeys(verb.keyword.shown(language) for each in close for verb in known[each])][:3]
    return nearest(word, own, cutoff=0.75) or nearest(word, [each for each in own if len(each) == len(word) < 5])


def no_verb(words: Sequence[Word], verbs: Sequence[Verb], language: str) -> Refusal:
    word = next((each for each in words if each.plain not in EVERYDAY and not each.is_numeric), words[0])
    if verb := next((each for each in verbs if word.plain in map(fold, each.keyword.spellings)), None):
        return Refusal("line.nearly", usage=verb.usages())
    if close := _meant(word.plain, tuple(verbs), language):
        return Refusal("verb.unknown", word=word.text, hint=say("hint.nearest", words=close))
    return Refusal("verb.lost", word=" ".join(each.text for each in words[:LONGEST_PHRASE]))
