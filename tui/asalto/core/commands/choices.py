"""Choosing from a list by name, and the arguments that are hazards from the library."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any, TypeVar

from asalto.core.hazards import Hazards
from asalto.core.presets import Preset
from asalto.engine import Actor, Message, say, squash, unknown
from asalto.language.reader import Kind, Rank, Reader, Suggestion
from asalto.language.situation import Situation
from asalto.language.slots import amounts
from asalto.language.slots.phrases import Phrase
from asalto.language.small_words import EVERYDAY
from asalto.language.syntax import keyword
from asalto.language.tokens import quote


class WholePreset(Phrase):
    """Something from the library, named in full."""

    def __init__(self, kind: str) -> None:
        self.label, self._kind = f"preset.{kind}", kind

    def length(self, reader: Reader) -> int:
        library = reader.once("hazards", lambda: hazards(reader.context))
        return reader.phrase(lambda text: library.called(self._kind, text.rstrip(",")))


T = TypeVar("T")
NONE = keyword("none ninguno ninguna nada")
NO = keyword("no")
_POT = keyword("pot potencia")


def hazards(context: Situation) -> Hazards:
    return context.file_cache.get(Hazards, Hazards.files())


def matching(word: str, choices: Iterable[T], words_of: Callable[[T], Iterable[str]]) -> list[T]:
    """Those called exactly this, or else those whose name starts so."""
    wanted, named = squash(word), [(choice, [squash(each) for each in words_of(choice)]) for choice in choices]
    exact = [choice for choice, words in named if wanted in words]
    return exact or [choice for choice, words in named if wanted and any(each.startswith(wanted) for each in words)]


def aimed_at(reader: Reader) -> list[Actor]:
    """The targets read so far, or else those that the line would fall on."""
    who = reader.args.get("who") or reader.context.default_targets()
    return who if isinstance(who, list) else [who]


class PresetKind(Kind):
    """A hazard from the library; or, where the verb allows it, a number or dice in its place."""

    def __init__(self, kind: str, otherwise: Kind | None = None) -> None:
        self.label = f"preset.{kind}"
        self._kind = kind
        self._otherwise = otherwise

    def _presets(self, reader: Reader) -> list[Preset]:
        return reader.once("hazards", lambda: hazards(reader.context)).presets[self._kind]

    def _says_pot(self, reader: Reader) -> bool:
        return self._otherwise is POT and bool(reader.at(_POT))

    def fits(self, reader: Reader) -> bool:
        if reader.word.is_numeric or self._says_pot(reader):
            return self._otherwise is not None
        if reader.loose and reader.word.plain in EVERYDAY:
            return False
        return bool(matching(reader.word.text, self._presets(reader), Preset.words))

    def read(self, reader: Reader) -> Any:
        if self._says_pot(reader):
            reader.take(spelt="")
            return reader.read(POT)
        if self._otherwise and reader.word.is_numeric:
            return self._otherwise.read(reader)
        presets = self._presets(reader)
        known = {squash(word) for preset in presets for word in preset.words()}
        length = reader.phrase(lambda text: squash(text) in known)
        word = reader.take(length or 1, Rank.WHOLE if length else Rank.START)
        found = matching(word, presets, Preset.words)
        if len(found) == 1:
            return found[0]
        problems = hazards(reader.context).problems
        offered = [preset.name[reader.language] for preset in found or presets]
        also = [name for preset in found or presets for name in preset.name.values()]
        raise unknown("preset.unknown", word, offered, also, kind=self._kind, problem=next(iter(problems), ""))

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        for preset in self._presets(reader):
            yield Suggestion(quote(preset.name[reader.language]), describe(preset), preset.words())


def describe(preset: Preset) -> Message:
    """Its figures, in brief."""
    figures = []
    for field in ("pot", "damage", "radius", "effect"):
        if value := getattr(preset, field, None):
            figures.append(say(f"figure.{field}", value=float(Fraction(value)) if field == "radius" else value))
    if onset := getattr(preset, "onset", None):
        seconds = onset.removesuffix("s")
        figures.append(
            say("figure.onset", value=int(seconds)) if seconds.isdecimal() else say("figure.onset.rounds", value=onset)
        )
    return say("figures.example" if preset.example else "figures", text=figures)


POT = amounts.Number("pot")
