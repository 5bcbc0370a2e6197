"""What the table of verbs is made of."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from functools import cache
from typing import Any, Literal, NamedTuple

from asalto.engine import Message, Scene, say
from asalto.language.offers import Offer
from asalto.language.reader import Keyword, Kind, Slot, Suggestion
from asalto.language.sentences import Sentences
from asalto.language.situation import Situation
from asalto.text.translator import LANGUAGES, Translator


@cache
def keyword(spellings: str) -> Keyword:
    return Keyword(tuple(spellings.split()))


def in_both(texts: tuple[str, str]) -> Message:
    return say("plain", text=dict(zip(LANGUAGES, texts, strict=True)))


class Deferred:
    """An argument that is settled only when the command runs, since it may need dice."""

    def settle(self, scene: Scene) -> Any:
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class Verb:
    keyword: Keyword
    group: str
    handler: Callable[..., None] | None  # given the context and the slots by name; None for the session's own
    slots: tuple[Slot, ...] = ()
    rule: str = ""
    mode: Literal["change", "query", "either"] = "change"  # `either` is a query when it has no value to set
    preview: Callable[[Any, Command], list[Message]] | None = None  # what the hint says, given the context
    _: KW_ONLY
    about: tuple[str, str]  # these three are English and Spanish
    example: tuple[str, str]
    sought: tuple[str, str] = ("", "")  # words that do not run it, but that someone looking for it might try
    says: Sentences | None = None
    begins: str | None = None  # if it starts something that goes on: other words for that
    grave: bool = False  # it is never inferred: its sentences are few and exact, and names in them are whole
    offer: Offer | None = None  # if a player may ask for it from a phone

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
        """Its spellings, and the words that someone looking for it might try."""
        sought = " ".join(self.sought).split()
        return [*self.keyword.spellings, *(self.says.other_words if self.says else ()), *sought]

    def suggestion(self, language: str) -> Suggestion:
        return Suggestion(self.keyword.shown(language), in_both(self.about), self.other_words())

    def usages(self) -> dict[str, str]:
        return {language: self.usage(Translator(language)) for language in LANGUAGES}


class Command(NamedTuple):
    verb: Verb
    args: dict[str, Any]
    short: str = ""  # the documented command that an everyday line means
    remarks: tuple[Message, ...] = ()

    @property
    def is_query(self) -> bool:
        return self.verb.mode == "query" or (self.verb.mode == "either" and "value" not in self.args)


def needs(name: str, kind: Kind, words: str = "", *, repeats: bool = False) -> Slot:
    return Slot(name, kind, keyword(words) if words else None, required=True, repeats=repeats)


def may(name: str, kind: Kind, words: str = "", *, repeats: bool = False) -> Slot:
    return Slot(name, kind, keyword(words) if words else None, repeats=repeats)


def flag(words: str, name: str = "", value: Any = True, *, required: bool = False) -> Slot:
    return Slot(name or words.split()[0], None, keyword(words), required, value=value)
