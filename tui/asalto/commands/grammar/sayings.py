"""Finding the verb of a loose line, and who does what to whom."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from asalto.commands.grammar.forms import future_of, is_participle, is_spanish_form, stem, stems, with_figures
from asalto.commands.grammar.reader import LONGEST_PHRASE, Rank, Slot
from asalto.commands.grammar.readings import Opening
from asalto.commands.grammar.small_words import ASKS, BIDDINGS, HAS, HEDGES, PERSONAL_A, WONDERS, plays
from asalto.commands.grammar.syntax import Saying, Verb, keyword
from asalto.commands.grammar.tokens import Word, split
from asalto.engine.words import fold
from asalto.text.translator import LANGUAGES

_LATEST_VERB = 16  # words into a line
_BY = keyword("by por from")
_WITH = keyword("by por con with using")  # `atacar al gul con Ana`, but `Ana lo intenta con Tom` is her doing
_TO = keyword("to on a al")
_GIVES = keyword("gives gave deals does hace da")  # `Ana gives Bruno first aid`
_HIM = ("lo", "la", "le")  # `a Bruno lo ataca el gul`
_OF = keyword("from de del")  # only with the target named too: `ataque de Ana a Bruno`


class _Entry(NamedTuple):
    verb: Verb
    saying: Saying
    words: tuple[str, ...]
    inflects: bool


class Sayings:
    """Every saying, by its language and stems. A verb that has none is found by its spellings, as they are spelt."""

    def __init__(self, verbs: Iterable[Verb]) -> None:
        self._by_stems: dict[tuple[str, ...], list[_Entry]] = {}
        self._languages: dict[tuple[str, ...], set[str]] = {}
        self._wordless: list[tuple[Verb, Saying, list[set[str]]]] = []
        for verb in verbs:
            for index, phrase in enumerate(verb.keyword.spellings):
                for language in LANGUAGES[index : index + 1] or LANGUAGES:
                    self._add(
                        verb, verb.says[0] if verb.says else Saying(), phrase if verb.says else f"={phrase}", language
                    )
            for index, saying in enumerate(verb.says):
                if index and not saying.english and not saying.spanish:
                    self._wordless.append((verb, saying, _words_needed(saying)))
                for language, phrases in zip(LANGUAGES, (saying.english, saying.spanish), strict=True):
                    for phrase in phrases.split():
                        self._add(verb, saying, phrase, language)

    def _add(self, verb: Verb, saying: Saying, phrase: str, language: str) -> None:
        words = tuple(fold(phrase.removeprefix("=")).split("-"))
        for key in product([language], *(stems(word, language) for word in words)):
            self._by_stems.setdefault(key, []).append(_Entry(verb, saying, words, not phrase.startswith("=")))
        self._languages.setdefault(words, set()).add(language)

    def openings(self, typed: Sequence[Word], *, wordless: bool) -> list[Opening]:
        """A question can only be a query: `is Ana dead?` kills nobody."""
        asks = typed[0].plain in ASKS or typed[0].raw.startswith("¿") or typed[-1].raw.endswith("?")
        wonders = asks or typed[0].plain in WONDERS
        found = self._openings(typed, wordless, wonders)
        if asks:
            found = (each for each in map(_as_a_query, found) if each.only_answers or _has_text(each))
        return [each for each in found if each.only_answers or _has_happened(each)]

    def _openings(self, typed: Sequence[Word], wordless: bool, wonders: bool) -> Iterator[Opening]:
        english = with_figures(_tidied(typed), "en")
        spanish = with_figures(english, "es")
        for language, words in zip(LANGUAGES, (english, spanish), strict=True):
            for start, end, entry, rank in self._said(words, language):
                if wonders or not entry.saying.asked:
                    opening = _opening(entry.verb, entry.saying, words, start, end, language == "es", rank)
                    yield from _with_roles(opening)
        plain = {word.plain.partition("-")[0] for word in spanish}
        for verb, saying, needed in self._wordless if wordless else ():
            if (wonders or not saying.asked) and not any(map(plain.isdisjoint, needed)):
                yield _opening(verb, saying, spanish, 0, 0, True, Rank.WHOLE)

    def verbs_of(self, phrase: str) -> list[Verb]:
        """Those whose first saying it is."""
        words = split(phrase)
        found = (each for language in LANGUAGES for each in self._said(words, language))
        whole = (entry for start, end, entry, _ in found if (start, end) == (0, len(words)))
        return [entry.verb for entry in whole if entry.verb.says[:1] in ((), (entry.saying,))]

    def _said(self, words: Sequence[Word], language: str) -> Iterator[tuple[int, int, _Entry, Rank]]:
        parts = [word.plain.rstrip(":,").split("-") if word.raw[0].isalpha() else [word.plain] for word in words]
        for start in range(min(len(words), _LATEST_VERB)):
            said: tuple[str, ...] = ()
            for end in range(start + 1, min(start + LONGEST_PHRASE, len(words)) + 1):
                said += tuple(parts[end - 1])
                if language not in self._languages.get(said, LANGUAGES):  # `rest` is no form of `restar`
                    continue
                if language == "es" and said not in self._languages and (future_of(said[0]),) in self._languages:
                    continue
                entries = self._by_stems.get((language, *(stem(word, language) for word in said)), ())
                if language == "es":
                    entries = [each for each in entries if all(map(is_spanish_form, said, each.words))]
                forms = {(id(each.verb), id(each.saying)): (each, Rank.START) for each in entries if each.inflects}
                forms |= {
                    (id(each.verb), id(each.saying)): (each, Rank.WHOLE) for each in entries if each.words == said
                }
                yield from ((start, end, *form) for form in forms.values())


def _has_happened(opening: Opening) -> bool:
    said = [word.plain for word in opening.words[: opening.end]]
    bidden = opening.saying is not None and opening.saying.bidden
    return not HEDGES.search(" ".join(said)) and (bidden or not BIDDINGS.search(" ".join(said[: opening.start])))


def _words_needed(saying: Saying) -> list[set[str]]:
    """For each word that it cannot do without, how that may start. Most lines are ruled out by this alone."""
    slots = [slot for slot in (*(saying.slots or ()), *saying.also) if isinstance(slot, Slot)]
    needed = [slot.keyword for slot in slots if slot.keyword and slot.required and slot.unspoken]
    return [{fold(each).partition("-")[0] for each in words.spellings} for words in needed]


def _has_text(opening: Opening) -> bool:
    return opening.start == 0 and opening.has_text


def _as_a_query(opening: Opening) -> Opening:
    """`time?` is asked with nothing to set."""
    verb = opening.verb
    if verb.mode != "either" or _has_text(opening) or (verb.says and opening.saying is not verb.says[0]):
        return opening
    slots, before, after = (
        [slot for slot in each if slot.name != "value"] for each in (opening.slots, opening.before, opening.after)
    )
    return opening._replace(slots=slots, before=before, after=after)


def _tidied(typed: Sequence[Word]) -> list[Word]:
    """`hp=7` and `-2hp` are taken apart, and `- 3` and `x 3` are put together."""
    words: list[Word] = []
    for word in map(_unpunctuated, typed):
        if not word.quoted and (pair := re.fullmatch(r"(\w+)[=:](\d[\w/+-]*)", word.raw)) and not word.is_numeric:
            middle = word.start + pair.end(1)
            words += [Word(pair[1], word.start, middle), Word(pair[2], middle + 1, word.end)]
        elif pair := re.fullmatch(r"([-+]\d+|\d+(?!pm))(hp|pv|mp|pm|san|cor|dmg)", word.raw, re.IGNORECASE):
            middle = word.start + pair.end(1)
            words += [Word(pair[1], word.start, middle), Word(pair[2], middle, word.end)]
        elif word.plain in ("all", "both") and words and words[-1].plain in ("they", "we"):
            continue
        elif word.raw == "w/":
            words.append(word.reading("with"))
        elif words and words[-1].raw in ("-", "+", "x", "×") and word.is_numeric:
            words[-1] = Word(words[-1].raw + word.raw, words[-1].start, word.end)
        else:
            words.append(word)
    return words


def _unpunctuated(word: Word) -> Word:
    bare = word.raw.lstrip("¡¿/!").rstrip(",.!?" if word.is_numeric else ".!?").replace("’", "'")
    return word.reading(bare) if bare and not word.quoted else word


def _opening(
    verb: Verb, saying: Saying, words: Sequence[Word], start: int, end: int, spanish: bool, rank: Rank
) -> Opening:
    slots: list[Slot] = []
    for each in (*(verb.slots if saying.slots is None else saying.slots), *saying.also):
        slots += [slot for slot in verb.slots if slot.name == each] if isinstance(each, str) else [each]
    slots = [_needed(slot) if slot.name in saying.needs.split() else slot for slot in slots]
    if saying.unnamed:
        slots = [slot._replace(aimed=False) for slot in slots]
    before = slots if saying.name_first else [slot for slot in slots if not (slot.kind and slot.kind.is_target)]
    return Opening(verb, words, start, end, slots, before, slots, spanish, rank, saying, keyword(saying.idle))


def _needed(slot: Slot) -> Slot:
    return slot._replace(required=True, aimed=False)


def _with_roles(opening: Opening) -> Iterator[Opening]:
    """A name before the verb is its target, or whoever does it to a target that is named after."""
    slots, verb = opening.slots, opening.verb
    people = [slot for slot in slots if slot.kind and slot.kind.is_target]
    doer = next((each for each in people if each.name == verb.doer or (each.keyword and each.keyword.id == "by")), None)
    target = next((each for each in people if each is not doer and not each.keyword), None)
    if target is None or not (opening.saying and opening.saying.name_first):
        yield opening
        return
    others = [slot for slot in slots if slot is not doer and slot is not target]
    things = [slot for slot in others if slot not in people]
    if opening.saying and not opening.saying.figure_first:
        things = []
    may_undergo, may_do = _voice(opening)
    transitive = doer or (opening.saying and opening.saying.subject in ("does", "either"))
    someone = doer or Slot("doer", target.kind, unspoken=True)
    by_place = doer is not None and not doer.keyword
    if by_place and opening.start == 0 and not target.required:
        yield opening
    named = _needed(target) if by_place else target
    yield opening._replace(
        slots=[named if each is target else each for each in slots],
        before=(named, *things) if may_undergo else things,
        after=(named, *others, someone._replace(keyword=_WITH if opening.start == 0 else _BY))
        if transitive
        else (named, *others),
    )
    both = [_needed(each) if each is target or each is doer else each for each in slots]
    if doer and opening.start == 0:
        yield opening._replace(slots=both, after=(_needed(target), *others, doer._replace(keyword=_OF)))
    if doer and doer.keyword and opening.start == 0:  # `primeros auxilios Ana a Gil`
        to_whom = _needed(target)._replace(keyword=_TO)
        yield opening._replace(slots=both, after=(to_whom, *others, doer._replace(keyword=None)))
    if (
        doer
        and opening.start > 2
        and opening.words[0].plain in PERSONAL_A
        and opening.words[opening.start - 1].plain in _HIM
    ):
        yield opening._replace(slots=both, before=(_needed(target),), after=(doer._replace(keyword=None), *others))
    if transitive and may_do:
        does_it = opening._replace(
            slots=both if doer else [*both, _needed(someone)],
            before=(someone._replace(keyword=None), *things),
            after=(_needed(target), *others),
        )
        yield does_it
        if opening.start > 2 and any(word.plain in _GIVES.spellings for word in opening.words[: opening.start]):
            yield does_it._replace(before=(*does_it.before, _needed(target)._replace(keyword=_GIVES)), after=others)


def _voice(opening: Opening) -> tuple[bool, bool]:
    """Whether a name before the verb could be of someone who undergoes it, and of someone who does it."""
    assert opening.saying
    before = [word.plain for word in opening.words[: opening.start]]
    said = [word.plain for word in opening.words[opening.start : opening.end]]
    if not before or plays(before[0], "to", "does") or "se" in before:  # `a Ana le…`, `give Ana…`, `Ana se…`
        return True, False
    participle = is_participle(said[0], spanish=opening.spanish)
    perfect = participle and before[-1] in HAS
    active = perfect or any(plays(word, "does") for word in before)
    passive = (
        not perfect and any(plays(word, "is", "undergoes") for word in before) and not said[0].endswith(("ing", "ndo"))
    )
    bare = not opening.verb.doer and "-".join(said) in map(fold, opening.verb.keyword.spellings)
    if opening.saying.subject == "undergoes":
        return True, not passive
    if opening.saying.subject == "either":
        return perfect or not active, not passive
    return not active and (participle or passive or bare), not passive
