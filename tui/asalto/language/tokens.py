"""Lines, and the words that they are cut into."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from asalto.engine import Refusal, fold, limits
from asalto.engine.words import clean

DEFAULT_TARGET = "."  # stands for the targets that would be taken if none were named
# Inside straight quotes, "" is one quote. A quote left open runs to the end of the line.
_QUOTED = r'"(?:[^"]|"")*(?:"|$)|“[^”]*(?:”|$)|«[^»]*(?:»|$)'
_PART = re.compile(rf"{_QUOTED}|[^,]+")
_WORD = re.compile(rf"(?:(?:^|(?<=[\s,]))(?:{_QUOTED})|\S)+")
_CLOSERS = {'"': '"', "“": "”", "«": "»"}


@dataclass(frozen=True)
class Word:
    raw: str
    start: int
    end: int

    @property
    def quoted(self) -> bool:
        return self.raw[:1] in _CLOSERS

    @cached_property
    def plain(self) -> str:
        """Without case, accents or a comma. In quotes it is no word of the language, and this is empty."""
        return "" if self.quoted else fold(self.raw).removesuffix(",")

    @cached_property
    def text(self) -> str:
        return unquote(self.raw)

    @cached_property
    def parts(self) -> list[str]:
        """What commas part it into."""
        return [unquote(part) for part in _PART.findall(self.raw)]

    @cached_property
    def is_numeric(self) -> bool:
        """Whether it looks like an amount rather than a name: `7`, `-3`, `2h`, `d6`."""
        return bool(re.match(r"[-+−=]?\(*(\d|[dD][\d%][\ddkhl+x×*()-]*$)", self.raw))

    def reading(self, raw: str) -> "Word":
        """Another word in its place."""
        return self if raw == self.raw else Word(raw, self.start, self.end)


def commands_in(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """A script's lines and their numbers, without blank ones and comments."""
    for number, line in enumerate(lines, 1):
        if (text := clean(line).strip()) and not text.startswith("#"):
            yield number, text


def checked_line(line: str) -> str:
    if len(line) > limits.LINE:
        raise Refusal("line.too-long", limit=limits.LINE)
    return clean(line).strip()


def several_lines(text: str) -> list[str]:
    """What semicolons outside quotation marks part it into."""
    return [line for part in re.findall(rf"(?:{_QUOTED}|[^;])+", text) if (line := part.strip())]


def split(line: str) -> list[Word]:
    return [Word(match[0], *match.span()) for match in _WORD.finditer(line)]


def unquote(raw: str) -> str:
    if not raw or raw[0] not in _CLOSERS or not re.fullmatch(_QUOTED, raw):
        return raw
    inner = raw[1:].removesuffix(_CLOSERS[raw[0]])
    return inner.replace('""', '"') if raw[0] == '"' else inner


def joined(phrase: str) -> str:
    """So that `First Aid`, `first-aid` and `firstaid` are one keyword."""
    return fold(phrase).replace("-", "").replace(" ", "")


def singulars(word: str) -> list[str]:
    """What a plural may be the plural of."""
    return [word.removesuffix(ending) for ending in ("s", "es") if word.endswith(ending)]


def quote(text: str, *, always: bool = False) -> str:
    """The text as one word."""
    plain = text and not always and not re.search(r'[\s,"“«]', text)
    return text if plain else '"' + text.replace('"', '""') + '"'
