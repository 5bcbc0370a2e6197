"""From a line to a verb and its arguments."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from asalto.commands import names, targets
from asalto.commands.desk import Desk
from asalto.commands.syntax import Missing, Reader, Slot, Verb
from asalto.commands.words import Word, checked_line, split
from asalto.engine.messages import Refusal, say, unknown
from asalto.engine.words import fold, nearest
from asalto.text.translator import LANGUAGES, Translator


class Command(NamedTuple):
    verb: Verb
    args: dict[str, Any]

    @property
    def is_query(self) -> bool:
        return self.verb.mode == "query" or (self.verb.mode == "either" and "value" not in self.args)


class Attempt(NamedTuple):
    """How far one reading of a line got."""

    verb: Verb
    reader: Reader
    problem: Refusal | Missing | None


class Grammar:
    def __init__(self, verbs: Iterable[Verb]) -> None:
        self.verbs = {verb.id: verb for verb in verbs}
        self._by_word: dict[str, list[Verb]] = {}
        for verb in self.verbs.values():
            for word in dict.fromkeys(map(fold, verb.keyword.spellings)):
                self._by_word.setdefault(word, []).append(verb)

    def groups(self) -> dict[str, list[Verb]]:
        grouped: dict[str, list[Verb]] = {}
        for verb in self.verbs.values():
            grouped.setdefault(verb.group, []).append(verb)
        return grouped

    def called(self, word: str) -> list[Verb]:
        """One word may serve two verbs, as `daño` does."""
        return self._by_word.get(fold(word), [])

    def parse(self, desk: Desk, line: str) -> Command:
        line = checked_line(line)
        attempt = self.attempt(desk, line, split(line), finished=True)
        if isinstance(attempt.problem, Missing):
            raise _missing(attempt.verb, Slot("", attempt.problem.kind))
        if attempt.problem:
            raise attempt.problem
        return Command(attempt.verb, attempt.reader.args)

    def attempt(self, desk: Desk, line: str, words: Sequence[Word], *, finished: bool) -> Attempt:
        """The first reading that works, or else the one that got furthest."""
        if not words:
            raise Refusal("line.empty")
        if not (verbs := self.called(words[0].text)):
            language = desk.request.language
            known = [verb.keyword.shown(each) for each in (language, *LANGUAGES) for verb in self.verbs.values()]
            if not nearest(words[0].text, known):
                raise Refusal("answer.unasked" if words[0].is_numeric else "verb.lost", word=words[0].text)
            raise unknown("verb.unknown", words[0].text, known)
        attempts = []
        for verb in verbs:
            attempts.append(_read(verb, Reader(desk, line, words[1:]), finished))
            # A word in the target's place is a name first. Only if that fails is it anything else.
            if attempts[-1].problem and _may_skip_target(verb, desk, words):
                skipped = _read(verb, Reader(desk, line, words[1:]), finished, skip_target=True)
                attempts += [skipped] * (skipped.problem is None)
            if attempts[-1].problem is None:
                return attempts[-1]
        return max(attempts, key=lambda attempt: attempt.reader.position)


def open_slots(verb: Verb, reader: Reader) -> list[Slot]:
    return [slot for slot in verb.slots if slot.repeats or slot.name not in reader.args]


def _may_skip_target(verb: Verb, desk: Desk, words: Sequence[Word]) -> bool:
    aimed = any(slot.aimed for slot in verb.slots)
    return aimed and len(words) > 1 and not targets.exactly(words[1].text, desk.scene.cast.values())


def _read(verb: Verb, reader: Reader, finished: bool, *, skip_target: bool = False) -> Attempt:
    try:
        while reader.peek():
            slots = open_slots(verb, reader)
            reader.target_open = any(slot.aimed for slot in slots)
            usable = [slot for slot in slots if not (slot.aimed and skip_target and reader.position == 0)]
            slot = next((slot for slot in usable if slot.fits(reader)), None)
            if slot is None:
                raise _unexpected(verb, reader, slots)
            value = slot.read(reader)
            reader.args[slot.name] = [*reader.args.get(slot.name, ()), value] if slot.repeats else value
        if finished:
            _finish(verb, reader)
    except (Refusal, Missing) as problem:
        return Attempt(verb, reader, problem)
    return Attempt(verb, reader, None)


def _finish(verb: Verb, reader: Reader) -> None:
    for slot in verb.slots:
        if slot.required and slot.name not in reader.args:
            raise _missing(verb, *(each for each in verb.slots if each.name == slot.name))
    for slot in verb.slots:
        if slot.aimed and slot.name not in reader.args and isinstance(slot.kind, names.Targets):
            if not (default := reader.desk.default_targets()):
                raise Refusal("target.needed", usage=verb.usages())
            reader.args[slot.name] = slot.kind.narrow(default)


def _missing(verb: Verb, *slots: Slot) -> Refusal:
    what = {language: "|".join(slot.usage(Translator(language)) for slot in slots) for language in LANGUAGES}
    return Refusal("argument.missing", what=what, usage=verb.usages())


def _unexpected(verb: Verb, reader: Reader, slots: Sequence[Slot]) -> Refusal:
    """Says what is wrong with a word that no slot would take."""
    word, start = reader.word, reader.position
    options = [spelling for slot in slots if slot.keyword for spelling in slot.keyword.spellings[:2]]
    meant = nearest(word.text, options, cutoff=0.7)
    if not word.is_numeric and not meant:
        # The slot that it was most likely meant for can tell best why it is no good.
        wanting = [slot for slot in slots if slot.kind and not slot.keyword]
        wanting.sort(key=lambda slot: not _offers(slot, reader, word))
        for slot in wanting[:1]:
            try:
                slot.read(reader)
            except Refusal as refusal:
                return refusal
            except Missing:
                pass
            finally:
                reader.position = start
    if meant:
        hint = say("hint.nearest", words=meant)
    elif "who" in reader.args and names.Targets().fits(reader):
        hint = say("hint.commas")
    else:
        hint = say("hint.usage", usage=verb.usages())
    return Refusal("word.unknown", word=word.text, hint=hint)


def _offers(slot: Slot, reader: Reader, word: Word) -> bool:
    return bool(slot.kind and nearest(word.text, [each.text for each in slot.kind.suggest(reader)], cutoff=0.7))
