"""How a sentence is written, and matched against a whole line.

word      that word, in any case, with or without accents       take[s]   `take` or `takes`
(a|b c)   one of these                                          <name>    a piece that is written out elsewhere
[a|b c]   one of these, or nothing                              {name}    a slot, such as a name or dice
(a; b)    both, in either order
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import permutations, product
from typing import Any, Protocol

from asalto.engine.words import fold_text

Filled = tuple[tuple[str, Any], ...]  # each slot so far, and what was found for it
Ways = Iterable[tuple[int, Filled]]  # how far each has got, and with what
_ENDINGS = r"\([\w|]*\)|\[[\w|]*\]"
_TOKEN = re.compile(rf"<[\w-]+>|\{{[^}}]+\}}|[][()|;]|[^][()|;<{{\s]+(?:(?:{_ENDINGS})\w*)*")


class Matched(Protocol):
    def is_one_of(self, at: int, words: frozenset[str]) -> bool: ...

    def fill(self, at: int, slot: str) -> Iterable[tuple[int, Any]]:
        """Each way to read that slot from there: where it ends, and what it found."""


class Pattern:
    def match(self, line: Matched, at: int, filled: Filled) -> Ways:
        raise NotImplementedError

    def wordings(self) -> Iterator[tuple[str, ...]]:
        """All that it accepts, with each slot left in its braces."""
        raise NotImplementedError

    @cached_property
    def needs(self) -> list[frozenset[str]]:
        """Sets of words, of each of which a line must have one. This alone rules out most sentences."""
        return []


class OneWord(Pattern):
    def __init__(self, words: Iterable[str]) -> None:
        self.words = frozenset(words)
        self.needs = [self.words]

    def match(self, line: Matched, at: int, filled: Filled) -> Ways:
        return ((at + 1, filled),) if line.is_one_of(at, self.words) else ()

    def wordings(self) -> Iterator[tuple[str, ...]]:
        return ((word,) for word in sorted(self.words))


class Blank(Pattern):
    def __init__(self, slot: str) -> None:
        self._slot = slot

    def match(self, line: Matched, at: int, filled: Filled) -> Ways:
        return [(end, (*filled, (self._slot, found))) for end, found in line.fill(at, self._slot)]

    def wordings(self) -> Iterator[tuple[str, ...]]:
        yield (f"{{{self._slot}}}",)


class InOrder(Pattern):
    def __init__(self, parts: Iterable[Pattern]) -> None:
        self._parts = tuple(parts)

    def match(self, line: Matched, at: int, filled: Filled) -> Ways:
        ways = [(at, filled)]
        for part in self._parts:
            if not (ways := [way for start, so_far in ways for way in part.match(line, start, so_far)]):
                break
        return ways

    def wordings(self) -> Iterator[tuple[str, ...]]:
        return (sum(each, ()) for each in product(*(part.wordings() for part in self._parts)))

    @cached_property
    def needs(self) -> list[frozenset[str]]:
        return [words for part in self._parts for words in part.needs]


class OneOf(Pattern):
    def __init__(self, choices: list[Pattern]) -> None:
        words = [word for each in choices if isinstance(each, OneWord) for word in each.words]
        self._choices = [OneWord(words)] * bool(words) + [each for each in choices if not isinstance(each, OneWord)]

    def match(self, line: Matched, at: int, filled: Filled) -> Ways:
        return dict.fromkeys(way for choice in self._choices for way in choice.match(line, at, filled))

    def wordings(self) -> Iterator[tuple[str, ...]]:
        return (wording for choice in self._choices for wording in choice.wordings())

    @cached_property
    def needs(self) -> list[frozenset[str]]:
        if not all(choice.needs for choice in self._choices):
            return []
        rarest = (max(choice.needs, key=lambda words: min(map(len, words))) for choice in self._choices)
        return [frozenset().union(*rarest)]


_NOTHING = InOrder(())


def parse(written: str, piece: Callable[[str], Pattern]) -> Pattern:
    tokens = iter(_TOKEN.findall(fold_text(written)))

    def until(closer: str) -> Pattern:
        choices: list[list[list[Pattern]]] = [[[]]]  # each has parts in any order, and each part a run in order
        while (token := next(tokens, "")) != closer:
            if token in ("", ")", "]"):
                raise ValueError(f"Unmatched bracket in: {written}")
            if token == "|":
                choices.append([[]])
            elif token == ";":
                choices[-1].append([])
            else:
                choices[-1][-1].append(one(token))
        runs = [[each for part in order for each in part] for parts in choices for order in permutations(parts)]
        ways = [run[0] if len(run) == 1 else InOrder(run) for run in runs] + [_NOTHING] * (closer == "]")
        return ways[0] if len(ways) == 1 else OneOf(ways)

    def one(token: str) -> Pattern:
        if token in ("(", "["):
            return until(")" if token == "(" else "]")
        if token[0] in "<{":
            return piece(token[1:-1]) if token[0] == "<" else Blank(token[1:-1])
        parts = re.findall(rf"{_ENDINGS}|[^([]+", token)
        endings = (part.strip("([])").split("|") + [""] * (part[0] == "[") for part in parts)
        return OneWord(map("".join, product(*endings)))

    return until("")
