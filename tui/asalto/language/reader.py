"""The reader, and the slots and kinds of argument that take their words from it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple, Protocol, TypeVar

from asalto.engine import Message, Refusal
from asalto.language.situation import Situation
from asalto.language.small_words import ALSO_A_STAT, Role, plays
from asalto.language.tokens import Word, joined
from asalto.text.translator import LANGUAGES, Translator

T = TypeVar("T")
LONGEST_PHRASE = 4
MOST_LINKS = 3


class Rank(IntEnum):
    """What a word is read as. Of two readings, the one that first has a lower rank is preferred."""

    SURE = 0  # a quoted name, or a whole one straight after the verb
    WHOLE = 1  # a whole keyword, name or amount
    START = 2  # the start of a name, or a small word that is passed over
    LETTER = 3  # the article `a` or `an`, which is more often short for a name
    FREE = 4  # a name or a text of the GM's making
    UNKNOWN = 5  # a word that its verb will refuse, and can best say why


class Keyword(NamedTuple):
    """English, Spanish, then any other spellings. A hyphen in one may be typed as a space, or left out."""

    spellings: tuple[str, ...]

    @property
    def id(self) -> str:
        return self.spellings[0]

    def shown(self, language: str) -> str:
        return self.spellings[min(LANGUAGES.index(language), len(self.spellings) - 1)]


@cache
def _joined(wanted: Keyword) -> tuple[set[str], set[str]]:
    """Its spellings, and all their starts."""
    spellings = set(map(joined, wanted.spellings))
    return spellings, {each[:end] for each in spellings for end in range(1, len(each) + 1)}


class Suggestion(NamedTuple):
    text: str
    about: Message | None = None
    also: Sequence[str] = ()  # other words that should find it
    is_target: bool = False


class Listed(Protocol):
    """What a slot may know of a verb."""

    @property
    def id(self) -> str: ...

    @property
    def group(self) -> str: ...

    @property
    def keyword(self) -> Keyword: ...

    def suggestion(self, language: str) -> Suggestion: ...


class Missing(Exception):
    """The line ended where a word of this kind was due."""

    def __init__(self, kind: Kind) -> None:
        super().__init__(kind)
        self.kind = kind


class Taken(NamedTuple):
    """The words that one slot took, the small ones before them included."""

    slot: Slot
    start: int
    end: int


class Abbreviation(NamedTuple):
    """A word that was read as someone's name, and is not all of it."""

    word: str
    name: str
    is_partial: bool  # it is not even a whole word of the name


class Reader:
    """One reading of a line, as far as it has got."""

    def __init__(self, context: Situation, line: str, words: Sequence[Word], verbs: Sequence[Listed]) -> None:
        self.context = context
        self.line = line
        self.words = words
        self.verbs = verbs
        self.position = 0
        self.verb_end = 0  # where the words after the verb start
        self.spanish = False  # the verb was said in Spanish
        self.loose = False  # the line is an everyday one, and not in the verb's documented form
        self.options: Sequence[Keyword] = ()  # the verb's own keywords
        self.said: dict[str, list[str]] = {}  # once a sentence has matched: what each slot took, as a command has it
        self.args: dict[str, Any] = {}
        self.steps: tuple[Taken, ...] = ()
        self.ranks: tuple[Rank, ...] = ()  # one for each word that has been read
        self.spelt: tuple[str, ...] = ()  # likewise: what stands for it in the short command
        self.doubt: Refusal | None = None  # refuses the line, if this reading turns out to be the best
        self.abbreviations: tuple[Abbreviation, ...] = ()
        self.remarks: tuple[Message, ...] = ()  # for the log, if the line is carried out
        self.no_name = -1  # the place of a word that may not be read as a name
        self.target_open = False  # the verb takes a target, and none has been read yet
        self.partial = ""  # the word being typed, when suggestions are wanted
        self.rank = Rank.WHOLE  # of the words that are taken, unless they are given another
        self._known: dict[object, Any] = {}
        self._script: tuple[int, ...] = ()
        self._chosen: tuple[int, ...] = ()
        self._untried: list[tuple[int, ...]] = []

    def fork(self) -> Reader:
        other = object.__new__(Reader)
        other.__dict__ = self.__dict__ | {"args": dict(self.args)}
        return other

    def forks(self) -> Iterable[Reader]:
        """Copies on which to run the same code: one for each way that its calls of `either` can go."""
        scripts: list[tuple[int, ...]] = [()]
        for script in scripts:
            other = self.fork()
            other._script, other._chosen, other._untried = script, (), scripts
            yield other

    def either(self, options: Sequence[T]) -> T:
        """One of these. Each of the others gets a reading of its own."""
        if len(options) == 1:
            return options[0]
        if (turn := len(self._chosen)) >= len(self._script):
            self._untried += [(*self._chosen, index) for index in range(1, len(options))]
        self._chosen += (self._script[turn] if turn < len(self._script) else 0,)
        return options[self._chosen[-1]]

    def share_with(self, other: Reader) -> None:
        """What is worked out `once` for another line, said at the same moment, serves for this one."""
        self._known = other._known

    def once(self, key: object, work_out: Callable[[], T]) -> T:
        """Something that is the same for every reading of the line."""
        if key not in self._known:
            self._known[key] = work_out()
        known: T = self._known[key]
        return known

    @property
    def language(self) -> str:
        return self.context.request.language

    def peek(self, ahead: int = 0) -> Word | None:
        index = self.position + ahead
        return self.words[index] if index < len(self.words) else None

    @property
    def word(self) -> Word:
        return self.words[self.position]

    @property
    def rest(self) -> Sequence[Word]:
        return self.words[self.position :]

    def take(self, number: int = 1, rank: Rank | None = None, spelt: str | None = None) -> str:
        """The next words. `spelt` is what the short command has for them, if not the words themselves."""
        words = self.words[self.position : self.position + number]
        self.position += len(words)
        self.ranks += (self.rank if rank is None else rank,) * len(words)
        self.spelt += tuple(word.raw if spelt is None else "" if index else spelt for index, word in enumerate(words))
        return " ".join(word.text for word in words)

    def links(self, roles: Sequence[Role], *, lower_case: bool = False) -> range:
        """How many small words could be passed over here: none, one and so on."""
        number = 0
        while number < MOST_LINKS and (word := self.peek(number)) and plays(word.plain, *roles):
            if lower_case and word.raw != word.raw.lower():
                break
            if (after := self.peek(number + 1)) and after.is_numeric:
                if after.raw.isdecimal() and not plays(word.plain, *(set(roles) - {"a"})):
                    break  # `curar a Ana a 10` has no article
                if word.plain == ALSO_A_STAT and self.loose and not self.spanish:
                    break  # `Ana takes 2 con 3`
            number += 1
        return range(number + 1)

    def pass_over(self, number: int, roles: Sequence[Role] = ()) -> Reader:
        for word in self.rest[:number]:
            article = word.plain == "an" or (word.plain == "a" and not (self.spanish and "to" in roles))
            self.take(1, Rank.LETTER if article else Rank.START, "")
        return self

    def read(self, kind: Kind) -> Any:
        """An argument within another, with any small words before it."""
        numbers = self.links(kind.links, lower_case=kind.rank is Rank.FREE)
        if len(numbers) > 1:
            after = ((number, self.fork().pass_over(number)) for number in numbers)
            fitting = [number for number, other in after if other.peek() is None or kind.fits(other)]
            self.pass_over(self.either(fitting or [0]), kind.links)
        return self.read_here(kind)

    def read_here(self, kind: Kind) -> Any:
        if self.peek() is None:
            raise Missing(kind)
        outer, self.rank = self.rank, kind.rank
        value = kind.read(self)
        self.rank = outer
        return value

    def phrase(self, known: Callable[[str], object]) -> int:
        """How many words, from here, make up the longest phrase that is `known`."""
        words = self.words[self.position : self.position + LONGEST_PHRASE]
        for length in range(len(words), 0, -1):
            if known(" ".join(word.text for word in words[:length])):
                return length
        return 0

    def at(self, wanted: Keyword) -> int:
        """How many words spell the keyword here, if any do."""
        (spellings, starts), text, found = _joined(wanted), "", 0
        for length, word in enumerate(self.words[self.position : self.position + LONGEST_PHRASE], 1):
            text += word.plain.replace("-", "").removesuffix(":") or " "
            if text not in starts:
                break
            if text in spellings:
                found = length
        return found


class Kind:
    """A kind of argument. `fits` goes by shape, so that `read` can say what is wrong with it."""

    label = ""  # names an `arg.` text
    rank = Rank.WHOLE
    links: Sequence[Role] = ("the", "a", "of", "in")  # the small words that may come before it
    is_target = False
    is_silent = False  # it never `explains`
    ordered = False  # of two slots of this kind, the first is filled first

    def fits(self, reader: Reader) -> bool:
        return reader.word.is_numeric

    def claims(self, reader: Reader) -> bool:
        """Whether the word straight after the verb can be nothing else."""
        return False

    def read(self, reader: Reader) -> Any:
        raise NotImplementedError

    def explains(self, reader: Reader) -> bool:
        """Whether `read` should be asked what is wrong with a word that nothing fits."""
        return not self.is_silent

    def default(self, reader: Reader) -> Any:
        """The value of an `aimed` slot that was left out. None if there is none."""
        return None

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return ()

    def usage(self, translate: Translator) -> str:
        return translate(f"arg.{self.label}") if self.label else ""


class Slot(NamedTuple):
    """One argument of a verb. With a keyword and no kind it is a flag, which gives `value`."""

    name: str
    kind: Kind | None = None
    keyword: Keyword | None = None
    required: bool = False
    repeats: bool = False
    value: Any = True
    aimed: bool = False  # left out, it is the selected rows or the active combatant

    @property
    def links(self) -> Sequence[Role]:
        return self.kind.links if self.kind and not self.keyword else Kind.links

    def fits(self, reader: Reader) -> bool:
        return bool(reader.at(self.keyword)) if self.keyword else self.kind is not None and self.kind.fits(reader)

    def read(self, reader: Reader) -> Any:
        if self.keyword:
            reader.take(reader.at(self.keyword), Rank.WHOLE, "")
            return reader.read(self.kind) if self.kind else self.value
        assert self.kind
        return reader.read_here(self.kind)

    def usage(self, translate: Translator) -> str:
        parts = [self.keyword.shown(translate.language)] if self.keyword else []
        return " ".join(parts + ([self.kind.usage(translate)] if self.kind else []))
