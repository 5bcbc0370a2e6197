"""From a line to a verb and its arguments. A line has one reading, or it is refused.

It is first read as a documented command. Failing that it is read loosely, and stands for the documented command
that its reading spells.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from asalto.commands.grammar import diagnosis
from asalto.commands.grammar.reader import LONGEST_PHRASE, Kind, Missing, Rank, Reader, Suggestion
from asalto.commands.grammar.readings import Found, Opening, Reading, rivals, search
from asalto.commands.grammar.small_words import EVERYDAY
from asalto.commands.grammar.spelling import comparable, exactly, spellings
from asalto.commands.grammar.syntax import Command as Command
from asalto.commands.grammar.syntax import Verb, keyword
from asalto.commands.grammar.tokens import Word, checked_line, joined, split
from asalto.commands.situation import Situation
from asalto.engine.messages import Refusal

if TYPE_CHECKING:
    from asalto.commands.grammar.sayings import Sayings


class Tie(Refusal):
    """Two readings are as good as each other."""


class Grammar:
    def __init__(self, verbs: Iterable[Verb], answers: Container[str] = ()) -> None:
        self._answers = answers  # lines that mean something only while a question is open
        self.verbs = {verb.id: verb for verb in verbs}
        self._by_word: dict[str, list[Verb]] = {}
        for verb in self.verbs.values():
            for word in dict.fromkeys(map(joined, verb.keyword.spellings)):
                self._by_word.setdefault(word, []).append(verb)

    @cached_property
    def sayings(self) -> "Sayings":
        from asalto.commands.grammar.sayings import Sayings  # a documented command does not wait for the stemmers

        return Sayings(self.verbs.values())

    @cached_property
    def _someone(self) -> Kind:
        return next(slot.kind for verb in self.verbs.values() for slot in verb.slots if slot.aimed and slot.kind)

    def groups(self) -> dict[str, list[Verb]]:
        grouped: dict[str, list[Verb]] = {}
        for verb in self.verbs.values():
            grouped.setdefault(verb.group, []).append(verb)
        return grouped

    def called(self, word: str) -> list[Verb]:
        """One word may serve two verbs, as `daño` does."""
        return self._by_word.get(joined(word), [])

    def parse(self, context: Situation, line: str) -> Command:
        blank = self._reader(context, checked_line(line))
        return self._the_one(blank, self._search(blank, finished=True).best)

    def unfinished(self, context: Situation, line: str) -> list[Reading]:
        """The readings that more words could complete, the likeliest first."""
        found = self._search(self._reader(context, line), finished=False)
        if found.best and (doubt := found.best[0].reader.doubt) and not _awaiting(found):
            raise doubt
        return found.best + sorted(_awaiting(found), key=lambda each: each.reader.ranks)

    def awaits_a_verb(self, context: Situation, line: str) -> bool:
        """Whether the line so far is only a name and small words."""
        blank = self._reader(context, line)
        return all(word.plain in EVERYDAY for word in blank.words[len(self._subject(blank)) :])

    def subjects(self, context: Situation) -> Iterable[Suggestion]:
        """The names that a line may start with."""
        return self._someone.suggest(Reader(context, "", (), ()))

    def _reader(self, context: Situation, line: str) -> Reader:
        if not (words := split(line)):
            raise Refusal("line.empty")
        return Reader(context, line, words, list(self.verbs.values()))

    def _documented(self, words: Sequence[Word]) -> Iterator[Opening]:
        """A verb spelt with hyphens may be typed as several words."""
        for end in range(1, min(LONGEST_PHRASE, len(words)) + 1):
            said = "-".join(word.text for word in words[:end])
            for verb in self.called(said):
                if end == 1 or any(each.count("-") == end - 1 for each in verb.keyword.spellings):
                    spanish = joined(said) != joined(verb.id)
                    idle = keyword(verb.says[0].idle if verb.says else "")
                    yield Opening(verb, words, 0, end, verb.slots, (), verb.slots, spanish, idle=idle)

    def _search(self, blank: Reader, *, finished: bool) -> Found:
        strict = search(blank, self._documented(blank.words), finished=finished)
        if finished and (unfinished := _lacking_only_its_end(strict)):
            raise diagnosis.explain(unfinished)
        if strict.best and Rank.UNKNOWN not in strict.best[0].reader.ranks:
            return strict
        if not finished and _awaiting(strict):
            return strict
        blank.said_by = self.sayings.verbs_of
        openings = self.sayings.openings(blank.words, wordless=not self.called(blank.word.text))
        loose = search(blank, openings, finished=finished)
        loose = loose._replace(failed=[each for each in loose.failed if diagnosis.is_telling(each)])
        if not finished:
            loose = loose._replace(best=[each for each in loose.best if diagnosis.is_telling(each)])
        if loose.best or (not finished and _awaiting(loose)):
            return loose
        if strict.best:
            return strict
        if not strict.failed and " ".join(word.plain for word in blank.words) in self._answers:
            raise Refusal("answer.unasked", word=blank.line)
        if failed := strict.failed + loose.failed:
            raise diagnosis.explain(diagnosis.furthest(failed))
        raise self._no_verb(blank)

    def _the_one(self, blank: Reader, best: Sequence[Reading]) -> Command:
        meanings: list[tuple[Command, Reading]] = []
        refusals = []
        for reading in (*best, *(rival for each in best for rival in rivals(blank, each))):
            try:
                command = self._command(blank.context, reading)
            except Tie:
                raise
            except Refusal as refusal:
                refusals.append(refusal)
                continue
            if not any(_same(command, other) for other, _ in meanings):
                meanings.append((command, reading))
        if not meanings:
            raise refusals[0]
        (command, reading), *others = meanings
        if others:
            lines = [self._plainest(blank.context, *each) for each in meanings[:2]]
            raise Tie("line.two-readings", first=lines[0], second=lines[1])
        return (
            command._replace(short=self._plainest(blank.context, command, reading)) if reading.reader.loose else command
        )

    def _command(self, context: Situation, reading: Reading) -> Command:
        if reading.reader.doubt:
            raise reading.reader.doubt
        if reading.reader.loose:
            blank = self._reader(context, exactly(reading, context.request.language))
            return self._the_one(blank, self._strictly(blank))
        return Command(reading.opening.verb, reading.reader.args)

    def _strictly(self, blank: Reader) -> list[Reading]:
        found = search(blank, self._documented(blank.words))
        if not found.best:
            raise diagnosis.explain(diagnosis.furthest(found.failed))
        return found.best

    def _plainest(self, context: Situation, command: Command, reading: Reading) -> str:
        """A line that can be typed, and that can only mean this."""
        for line in spellings(reading, context.request.language):
            with suppress(Refusal):
                readings = self._strictly(self._reader(context, line))
                if all(_same(self._command(context, each), command) for each in readings):
                    return line
        return exactly(reading, context.request.language)

    def _subject(self, blank: Reader) -> Sequence[Word]:
        """The words at the line's start that are someone's name."""
        reader = next(iter(blank.forks()))
        with suppress(Refusal):
            if self._someone.claims(reader):
                self._someone.read(reader)
        return blank.words[: reader.position]

    def _no_verb(self, blank: Reader) -> Refusal:
        subject = self._subject(blank)
        rest = blank.words[len(subject) :]
        if not rest:
            return Refusal("verb.needed", word=blank.line)
        if rest[0].is_numeric:
            return (
                Refusal("verb.needed", word=blank.line[: subject[-1].end])
                if subject
                else Refusal("answer.unasked", word=rest[0].text)
            )
        return diagnosis.no_verb(rest, list(self.verbs.values()), blank.language)


def _awaiting(found: Found) -> list[Reading]:
    return [each for each in found.failed if isinstance(each.problem, Missing) and not each.before_verb]


def _lacking_only_its_end(found: Found) -> Reading | None:
    """In `stun goblin 2` it is the turns that are missing, and not the goblin's number."""
    if not (found.best and (best := found.best[0].reader).doubt):
        return None
    clear = (each for each in found.failed if not (each.reader.doubt or each.reader.peek()))
    return next((each for each in clear if each.reader.ranks < best.ranks), None)


def _same(one: Command, other: Command) -> bool:
    return one.verb is other.verb and comparable(one.args) == comparable(other.args)
