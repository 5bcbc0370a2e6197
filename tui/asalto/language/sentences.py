"""Everyday ways to say a verb. A line is one of them from its first word to its last, or it is none."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from asalto.engine import Refusal, fold
from asalto.language import notation
from asalto.language.notation import Filled, Pattern
from asalto.language.reader import Abbreviation, Kind, Missing, Rank, Reader
from asalto.language.small_words import EVERYDAY
from asalto.language.tokens import Word
from asalto.text.translator import LANGUAGES

Inferred = Callable[[Reader], str]  # what a meaning needs and the line does not say; `args` has what it does
_IN_A_MEANING = re.compile(r"\[([^]]*)\]|\{([^}]*)\}|\(([^)]*)\)")


class Sentences:
    """A sentence to a line, in the notation of `notation.py`, among lines of two other kinds:

        <name> = (a|b)      a piece. The one called `<verb>` also finds the verb in the palette and in completion
        => {who} prone      the verb's arguments, as the sentences below it mean them

    In a meaning, `[…]` is dropped if its slot was not filled, and `(dawn|amanecer)` follows the screen's language.
    """

    def __init__(self, text: str, beside: Sentences | None = None, /, **slots: Kind | Inferred) -> None:
        self.text, self._beside = text, beside
        self.slots: dict[str, Kind | Inferred] = (beside.slots if beside else {}) | slots
        self._pieces: dict[str, Pattern] = {}

    def extend(self, text: str, /, **slots: Kind | Inferred) -> Sentences:
        """Others, which may use the pieces and slots of these."""
        return Sentences(text, self, **slots)

    @cached_property
    def _lines(self) -> list[str]:
        """One that starts with `|` goes on from the one above."""
        return [line.strip() for line in re.split(r"\n(?!\s*\|)", self.text) if line.strip()]

    @cached_property
    def _definitions(self) -> dict[str, str]:
        found = (re.match(r"<([\w-]+)> =(.*)", line, re.DOTALL) for line in self._lines)
        return {fold(each[1]): each[2] for each in found if each}

    def piece(self, name: str) -> Pattern:
        if name not in self._definitions and self._beside:
            return self._beside.piece(name)
        if name not in self._pieces:
            self._pieces[name] = notation.parse(self._definitions[name], self.piece)
        return self._pieces[name]

    @cached_property
    def other_words(self) -> list[str]:
        return [*map("-".join, self.piece("verb").wordings())] if "verb" in self._definitions else []

    def words(self) -> list[str]:
        """Those that it spells out, without their endings. It is quick, since no sentence is parsed."""
        return re.findall(r"(?<![\w<{])[^\W\d]+", self.text)

    def written(self) -> Iterator[tuple[str, str]]:
        """Each sentence, and its meaning."""
        meaning = ""
        for line in self._lines:
            if line.startswith("=>"):
                meaning = line.removeprefix("=>").strip()
            elif not re.match(r"<[\w-]+> =", line):
                yield line, meaning


@dataclass(frozen=True, eq=False)
class Filling:
    """What a slot took."""

    spelt: str  # as a command has it
    value: Any
    ranks: tuple[Rank, ...]
    doubt: Refusal | None
    abbreviations: tuple[Abbreviation, ...]


class Sentence(NamedTuple):
    pattern: Pattern
    meaning: str
    slots: dict[str, Kind | Inferred]
    padded: bool  # an `ok` or a `please` may stand around it

    def spell(self, filled: Filled, blank: Reader) -> str:
        """The arguments that it stands for."""
        reader = blank.fork()
        reader.args = {name: found.value for name, found in filled}
        for name, found in filled:
            if found.doubt:
                raise found.doubt
            reader.said = reader.said | {name: [*reader.said.get(name, ()), found.spelt]}

        def part(match: re.Match[str]) -> str:
            optional, slot, words = match.groups()
            if optional:
                is_said = all(name in reader.said for name in re.findall(r"\{([^}]*)\}", optional))
                return _IN_A_MEANING.sub(part, optional) if is_said else ""
            if words:
                return words.split("|")[LANGUAGES.index(reader.language)]
            return inferred(reader) if callable(inferred := self.slots[slot]) else " ".join(reader.said.get(slot, ()))

        return _IN_A_MEANING.sub(part, self.meaning)


class Matcher:
    """One line, against one sentence after another."""

    def __init__(self, blank: Reader, opener: Pattern, closer: Pattern, *, subject: bool) -> None:
        """With a `subject`, its first word is someone's name and nothing else."""
        self._blank = blank
        self._said = [set() if subject and not at else self._as_typed(word) for at, word in enumerate(blank.words)]
        self._vocabulary = set().union(*self._said)
        self.telling = self._vocabulary - EVERYDAY
        self._fillings: dict[tuple[Kind, int], list[tuple[int, Filling]]] = {}
        self._slots: dict[str, Kind | Inferred] = {}
        self.furthest = 0  # the end of the last telling word that the latest sentence spelt out
        self.wanted: list[Kind | None] = []  # what it could go on with, past the line's end. None is a word
        last = len(self._said)
        self._starts = [end for end, _ in opener.match(self, 0, ())]
        self._ends = [at for at in range(last + 1) if (last, ()) in closer.match(self, at, ())]

    def _as_typed(self, word: Word) -> set[str]:
        """A number may have been a word, and a colon may matter."""
        return {word.plain, word.plain.rstrip(":"), fold(self._blank.line[word.start : word.end])}

    def could_be(self, sentence: Sentence) -> bool:
        return not any(map(self._vocabulary.isdisjoint, sentence.pattern.needs))

    def has_a_word_of(self, sentence: Sentence) -> bool:
        return not all(map(self.telling.isdisjoint, sentence.pattern.needs))

    def match(self, sentence: Sentence) -> list[tuple[Filled, int]]:
        """Each way in which the line is this sentence, and how many words are only padding."""
        self._slots, self.furthest, self.wanted, last = sentence.slots, 0, [], len(self._said)
        starts, ends = (self._starts, self._ends) if sentence.padded else ([0], [last])
        return [
            (filled, start + last - end)
            for start in starts
            for end, filled in sentence.pattern.match(self, start, ())
            if end in ends
        ]

    def is_one_of(self, at: int, words: frozenset[str]) -> bool:
        if at == len(self._said):
            self.wanted.append(None)
            return False
        if words.isdisjoint(self._said[at]):
            return False
        if self._said[at] <= self.telling:
            self.furthest = max(self.furthest, at + 1)
        return True

    def fill(self, at: int, slot: str) -> Sequence[tuple[int, Filling]]:
        kind = self._slots[slot]
        assert isinstance(kind, Kind)
        if at == len(self._said):
            self.wanted.append(kind)
            return ()
        if (kind, at) not in self._fillings:
            self._fillings[kind, at] = list(self._read(kind, at))
        return self._fillings[kind, at]

    def _read(self, kind: Kind, at: int) -> Iterator[tuple[int, Filling]]:
        here = self._blank.fork()
        here.position, here.ranks, here.spelt = at, (Rank.WHOLE,) * at, ("",) * at
        for reader in here.forks() if kind.fits(here) else ():
            with suppress(Refusal, Missing):
                value = reader.read_here(kind)
                if reader.position > at and Rank.UNKNOWN not in reader.ranks:
                    spelt = " ".join(filter(None, reader.spelt))
                    yield reader.position, Filling(spelt, value, reader.ranks[at:], reader.doubt, reader.abbreviations)
