"""What the table of verbs is made of."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, NamedTuple

from asalto.commands.grammar.reader import Keyword, Kind, Reader, Slot, Suggestion
from asalto.commands.situation import Situation
from asalto.engine.messages import Message, say
from asalto.engine.scene import Scene
from asalto.text.catalogue import CATALOGUE
from asalto.text.translator import LANGUAGES, Translator


@cache
def keyword(spellings: str) -> Keyword:
    return Keyword(tuple(spellings.split()))


class Deferred:
    """An argument that is settled only when the command runs, since it may need dice."""

    def settle(self, scene: Scene) -> Any:
        raise NotImplementedError


class Saying(NamedTuple):
    """Everyday ways to say a verb. They may stand anywhere in a line, and in any form unless `=` comes first.

    The verb's own spellings go with its first saying. In a saying with no words, the arguments alone say it.
    """

    english: str = ""
    spanish: str = ""
    # What a name before it has to do with it. What only the GM does has a name before it only in the passive.
    subject: Literal["undergoes", "does", "either", "passive"] = "undergoes"
    implies: Keyword | Callable[[Reader], str] | None = None  # what it adds to the command
    idle: str = ""  # words that add nothing to it
    slots: tuple[Slot | str, ...] | None = None  # in the command's order; a name stands for the verb's own slot
    needs: str = ""  # slots that cannot be left out of it
    also: tuple[Slot, ...] = ()  # more slots
    figure_first: bool = True  # its figure may come before it, as in `3 damage`; `3 poison` is no POT
    bidden: bool = False  # it is also done when someone has to do it, or is going to
    name_first: bool = True  # a name may come before it
    unnamed: Callable[[Reader], str] | None = None  # whom it is said of if nobody is named; empty for the usual
    asked: bool = False  # only as a question


@dataclass(frozen=True, eq=False)
class Verb:
    keyword: Keyword
    group: str
    handler: Callable[..., None] | None  # given the context and the slots by name; None for the session's own
    slots: tuple[Slot, ...] = ()
    rule: str = ""
    mode: Literal["change", "query", "either"] = "change"  # `either` is a query when it has no value to set
    preview: Callable[[Any, Command], list[Message]] | None = None  # what the hint says, given the context
    says: tuple[Saying, ...] = ()
    doer: str = ""  # the slot for whoever does it to the target, if no `by` tells which that is

    @property
    def id(self) -> str:
        return self.keyword.id

    @property
    def run(self) -> Callable[..., None] | None:
        return self._run if self.handler else None

    def _run(self, context: Situation, /, **args: Any) -> None:
        assert self.handler
        settled = {name: each.settle(context.scene) for name, each in args.items() if isinstance(each, Deferred)}
        self.handler(context, **args | settled)

    def usage(self, translate: Translator, slots: Iterable[Slot] | None = None) -> str:
        """Its form, or just that of some of its slots. Slots of one name are alternatives."""
        alike: dict[str, list[Slot]] = {}
        for slot in self.slots if slots is None else slots:
            alike.setdefault(slot.name, []).append(slot)
        parts = [self.keyword.shown(translate.language)] if slots is None else []
        for choices in alike.values():
            text = "|".join(slot.usage(translate) for slot in choices)
            parts.append((text if choices[0].required else f"[{text}]") + ("…" if choices[0].repeats else ""))
        return " ".join(parts)

    def other_words(self) -> list[str]:
        """Its spellings, its sayings, and words that do not run it but that someone looking for it might try."""
        said = (words.replace("=", "") for saying in self.says[:1] for words in (saying.english, saying.spanish))
        return [*self.keyword.spellings, *" ".join((*said, *CATALOGUE.get(f"sought.{self.id}", ()))).split()]

    def suggestion(self, language: str) -> Suggestion:
        return Suggestion(self.keyword.shown(language), say(f"verb.{self.id}"), self.other_words())

    def usages(self) -> dict[str, str]:
        return {language: self.usage(Translator(language)) for language in LANGUAGES}


class Command(NamedTuple):
    verb: Verb
    args: dict[str, Any]
    short: str = ""  # the documented command that a loose line means

    @property
    def is_query(self) -> bool:
        return self.verb.mode == "query" or (self.verb.mode == "either" and "value" not in self.args)


def needs(name: str, kind: Kind, words: str = "", *, repeats: bool = False) -> Slot:
    return Slot(name, kind, keyword(words) if words else None, required=True, repeats=repeats)


def may(name: str, kind: Kind, words: str = "", *, repeats: bool = False) -> Slot:
    return Slot(name, kind, keyword(words) if words else None, repeats=repeats)


def flag(words: str, name: str = "", value: Any = True, *, required: bool = False) -> Slot:
    return Slot(name or words.split()[0], None, keyword(words), required, value=value)
