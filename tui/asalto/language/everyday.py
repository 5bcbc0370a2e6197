"""Which sentences a line is, of those of every verb; and which it could still become."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from asalto.engine import fold
from asalto.language import notation
from asalto.language.notation import Filled
from asalto.language.reader import Abbreviation, Kind, Rank, Reader
from asalto.language.sentences import Matcher, Sentence, Sentences
from asalto.language.small_words import EVERYDAY
from asalto.language.syntax import Verb

_STEM = 4  # letters


class Match(NamedTuple):
    verb: Verb
    sentence: Sentence
    filled: Filled
    padding: int  # words passed over at its ends

    @property
    def standing(self) -> list[Rank]:
        """The sentence that leaves least to guess comes first: the worst-read words count most."""
        ranks = (rank for _, found in self.filled for rank in found.ranks if rank > Rank.WHOLE)
        return [*[Rank.UNKNOWN] * self.padding, *sorted(ranks, reverse=True)]


class Begun(NamedTuple):
    """A sentence that a line starts like."""

    verb: Verb
    is_named: bool  # the line has a word for the verb itself: `falls`, `ataca`
    length: int
    wanted: list[Kind | None]  # if it has used up the line: the slots that could come next, or None for a word


class Everyday:
    def __init__(self, verbs: Iterable[Verb], common: Sentences, also: Iterable[tuple[str, Sentences]]) -> None:
        """`common` has the slot `{args}`, and the `<opener>` and `<closer>` that may stand around a sentence."""
        self._verbs, self._common = list(verbs), common
        self._says = [(verb.id, verb.says) for verb in self._verbs if verb.says] + list(also)

    @cached_property
    def sentences(self) -> list[tuple[Verb, Sentence]]:
        return [(verb, sentence) for verb in self._verbs for sentence in self._sentences_of(verb)]

    def _sentences_of(self, verb: Verb) -> Iterator[Sentence]:
        """Besides its own, the documented command with `three` for 3 or `goblin 2` for `goblin2`."""
        for says in (says for id, says in self._says if id == verb.id):
            for written, meaning in says.written():
                yield Sentence(notation.parse(written, says.piece), meaning, says.slots, padded=not verb.grave)
        spellings = "|".join(f"{each}|{each.replace('-', ' ')}" for each in verb.keyword.spellings)
        written = f"({spellings}) " + ("{args}" if verb.mode == "change" or verb.grave else "[{args}]")
        yield Sentence(notation.parse(written, self._common.piece), "{args}", self._common.slots, padded=False)

    @cached_property
    def _keywords(self) -> set[str]:
        return {fold(word) for verb in self._verbs for word in verb.keyword.spellings if len(word) > 3}

    @cached_property
    def _vocabulary(self) -> set[str]:
        options = (word for verb in self._verbs for slot in verb.slots if slot.keyword for word in slot.keyword[0])
        texts = (self._common, *(says for _, says in self._says))
        return {fold(word) for word in (*options, *(word for each in texts for word in each.words())) if len(word) > 3}

    def is_a_word(self, begun: Abbreviation) -> bool:
        """A whole word beats the start of a name: `poison` is not short for Poisoner, nor `fire` for Fire Vampire."""
        word = fold(begun.word)
        return word in self._keywords or (begun.is_partial and (word in EVERYDAY or word in self._vocabulary))

    def matcher(self, blank: Reader, *, subject: bool) -> Matcher:
        return Matcher(blank, self._common.piece("opener"), self._common.piece("closer"), subject=subject)

    def matches(self, matcher: Matcher) -> Iterator[list[Match]]:
        """The best first, with those that are equally good together."""
        found = [
            Match(verb, sentence, filled, padding)
            for verb, sentence in self.sentences
            if matcher.could_be(sentence)
            for filled, padding in matcher.match(sentence)
            if not any(
                self.is_a_word(begun) or (verb.grave and begun.is_partial)
                for _, found in filled
                for begun in found.abbreviations
            )
        ]
        found.sort(key=lambda each: each.standing)
        return (list(alike) for _, alike in groupby(found, lambda each: each.standing))

    def begun(self, matcher: Matcher) -> list[Begun]:
        """Those that have got past a word of their own, the likeliest first."""
        found, starts = [], {word[:_STEM] for word in matcher.telling}
        for verb, sentence in self.sentences:
            if sentence.padded and matcher.has_a_word_of(sentence):
                matcher.match(sentence)
                is_named = any(fold(word)[:_STEM] in starts for word in verb.keyword.spellings)
                found += [Begun(verb, is_named, matcher.furthest, matcher.wanted)] if matcher.furthest else []
        return sorted(found, key=lambda each: (not each.is_named, not each.wanted, -each.length))
