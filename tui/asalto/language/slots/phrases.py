"""The general slots of everyday sentences. One need only be recognised, since the command is read again."""

import re
from collections.abc import Iterable

from asalto.engine import Actor, Refusal
from asalto.language.reader import Kind, Rank, Reader, Suggestion
from asalto.language.slots.names import Targets, is_clearly_a_name
from asalto.language.slots.targets import PCS
from asalto.language.tokens import quote


class Phrase(Kind):
    """Some words that are known on sight."""

    def length(self, reader: Reader) -> int:
        """How many words it has here, if it is here."""
        raise NotImplementedError

    def fits(self, reader: Reader) -> bool:
        return self.length(reader) > 0

    def read(self, reader: Reader) -> str:
        return reader.take(self.length(reader))


class Shape(Kind):
    """One word of a certain shape. If the shape has a group, the command gets only that."""

    def __init__(self, label: str, shape: str) -> None:
        self.label, self._shape = label, shape

    def read(self, reader: Reader) -> str:
        found = re.fullmatch(self._shape, reader.word.plain)
        assert found
        reader.take(spelt=(text := found[found.lastindex or 0]))
        return text

    def fits(self, reader: Reader) -> bool:
        return bool(re.fullmatch(self._shape, reader.word.plain))


class AsTyped(Kind):
    """Words that are handed to the command, which reads them as its own."""

    rank = Rank.FREE

    def __init__(self, *, to_the_end: bool = False, names: bool = True) -> None:
        self._to_the_end, self._names = to_the_end, names

    def fits(self, reader: Reader) -> bool:
        return self._names or not is_clearly_a_name(reader)

    def read(self, reader: Reader) -> str:
        ahead, rest = reader.fork(), reader.rest
        while ahead.peek() and self.fits(ahead):
            ahead.take()
        length = len(rest) if self._to_the_end else reader.either(range(1, ahead.position - reader.position + 1))
        end = len(reader.line) if self._to_the_end else rest[length - 1].end
        return reader.take(length, spelt=reader.line[rest[0].start : end])

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return NAMED.suggest(reader) if self._names and not self._to_the_end else ()


class Who(Targets):
    """Names, with their article."""

    def fits(self, reader: Reader) -> bool:
        after = self._past_an_article(reader.fork())
        return after.peek() is not None and super().fits(after)

    def _past_an_article(self, reader: Reader) -> Reader:
        is_one = reader.word.plain in ("the", "el", "la", "los", "las") and not self.claims(reader)
        return reader.pass_over(int(is_one))

    def read(self, reader: Reader) -> list[Actor] | Actor:
        return super().read(self._past_an_article(reader))


class Active(Who):
    """A name that must be that of whoever has the turn."""

    def read(self, reader: Reader) -> list[Actor] | Actor:
        who, active = super().read(reader), reader.context.scene.world.active
        assert isinstance(who, list)
        if [one.id for one in who] != [active and active.id]:
            reader.doubt = reader.doubt or Refusal("turn.not-theirs", who=who[0].name)
        return who


def party(reader: Reader) -> str:
    """Whoever is named or else, unless rows are marked, the PCs."""
    named = reader.said.get("who")
    return named[0] if named else "" if reader.context.request.marked else PCS.shown(reader.language)


def aimed(reader: Reader) -> list[Actor]:
    return reader.args.get("who") or reader.context.default_targets()


def names(actors: Iterable[Actor]) -> str:
    return ",".join(quote(who.name, always=True) for who in actors)


NAMED = Who(dead=True)
