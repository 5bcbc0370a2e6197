"""Arguments of the GM's own making: a new name, or free text."""

from collections.abc import Iterable

from asalto.engine import Refusal
from asalto.engine.values import check_name
from asalto.language.reader import Kind, Rank, Reader, Slot
from asalto.language.slots import secrecy
from asalto.language.slots.names import (
    bare_word,
    is_clearly_a_name,
    leads_to_a_name,
    named_by,
    resembles_a_name,
    whole_names,
)
from asalto.language.small_words import PERSONAL_A, ROLES, plays
from asalto.language.tokens import DEFAULT_TARGET

PARTICLES = frozenset(("de", "del", "la", "el", "los", "las", "of", "the", "van", "von"))


class Name(Kind):
    """Any one word. With `several`, capitalised words after it are taken too: `add Old Tom hp 9`."""

    rank = Rank.FREE

    def __init__(self, label: str = "name", *, several: Iterable[Slot] | None = None) -> None:
        self.label = label
        self._stops = None if several is None else tuple(several)

    def fits(self, reader: Reader) -> bool:
        word, after = reader.word, reader.peek(1)
        if reader.loose and word.raw.islower() and word.plain in ROLES:
            return False
        if not word.quoted and _follows_a_personal_a(reader):
            return False
        if word.quoted or word.raw[0].isdigit() or not reader.target_open:
            return word.quoted or not word.raw[0].isdigit()
        capital = word.raw[0].isupper() and after is not None and not after.is_numeric
        return not (capital or _meant_as_a_target(reader))  # it was a target, mistyped

    def read(self, reader: Reader) -> str:
        alone = reader.word.quoted or self._stops is None
        words = [reader.take()]
        while not alone and (length := self._continues(reader)):
            words += [word.raw for word in reader.rest[:length]]  # a nickname keeps its quotation marks
            reader.take(length)
        return check_name(" ".join(words))

    def _continues(self, reader: Reader) -> int:
        length = 0
        while (word := reader.peek(length)) and word.raw in PARTICLES:
            length += 1
        after = reader.peek(length + 1)
        if not word or not word.text[:1].isupper() or (after and after.is_numeric):
            return 0
        return 0 if not length and any(slot.fits(reader) for slot in self._stops or ()) else length + 1


class PublicName(Name):
    """A character's, which the players may read."""

    def read(self, reader: Reader) -> str:
        is_quoted, name = reader.word.quoted, super().read(reader)
        reader.doubt = reader.doubt or (None if is_quoted else secrecy.doubt(name, "name"))
        return name


class Text(Kind):
    """The rest of the line, as typed. It loses no word to a target that it was not clearly given."""

    rank = Rank.FREE
    links = ()

    def __init__(self, label: str = "text") -> None:
        self.label = label

    def fits(self, reader: Reader) -> bool:
        if (target := _target_before(reader)) is None:
            return reader.word.quoted or not (reader.target_open and _meant_as_a_target(reader))
        number = next(index for index, spelt in enumerate(reader.spelt[target.position :]) if spelt)
        if number and not plays(target.word.plain, "to"):
            return False
        return (
            _has_colon(reader)
            or resembles_a_name(target.pass_over(number))
            or (bool(number) and is_clearly_a_name(target))
        )

    def read(self, reader: Reader) -> str:
        if (target := _target_before(reader)) and not _has_colon(reader):
            found = None if whole_names(target) or target.word.quoted else named_by(target, bare_word(target))
            if found and found.how == "set":
                raise Refusal("text.set-needs-colon", word=target.word.text)
        first, last = reader.word, reader.words[-1]
        typed = reader.line[first.start : last.end]
        reader.take(len(reader.rest), spelt=typed)
        return first.text if first is last and first.quoted else typed


class PublicText(Text):
    """For the players to read. A line of dialogue keeps its quotation marks, unless it needs them to be published."""

    def __init__(self, kind: str, label: str = "text") -> None:
        super().__init__(label)
        self._kind = kind

    def read(self, reader: Reader) -> str:
        first, text = reader.word, super().read(reader)
        doubt = None if "secret" in reader.args else secrecy.doubt(text, self._kind)
        if first.quoted and first is reader.words[-1]:
            return first.raw if self._kind == "story" and text and not doubt else text
        reader.doubt = reader.doubt or doubt
        return text


def _target_before(reader: Reader) -> Reader | None:
    """A reader at the start of the target that was read last, if one was, after the verb."""
    if not reader.steps or (step := reader.steps[-1]).start < reader.verb_end or step.slot.keyword:
        return None
    if not (step.slot.kind and step.slot.kind.is_target):
        return None
    earlier = reader.fork()
    earlier.position = step.start
    return earlier


def _has_colon(reader: Reader) -> bool:
    last = reader.words[reader.position - 1]
    return last.raw.endswith(":") or last.raw == DEFAULT_TARGET


def _meant_as_a_target(reader: Reader) -> bool:
    return resembles_a_name(reader) or leads_to_a_name(reader)


def _follows_a_personal_a(reader: Reader) -> bool:
    """`tag a Bruno prone` gives Ana no tag called "Bruno prone"."""
    target = _target_before(reader)
    is_a = target is not None and target.position == reader.position - 1 and target.word.raw in PERSONAL_A
    return is_a and bool(whole_names(reader))


NAME = Name()
TEXT = Text()
