"""A reading, written out as a documented command."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from asalto.engine import Actor
from asalto.language.readings import Reading
from asalto.language.tokens import DEFAULT_TARGET, quote
from asalto.text.translator import LANGUAGES


def spell(reading: Reading, language: str, *, left_out: Callable[[Any], str]) -> str:
    """Names are in quotes, so that they can be nothing else. `left_out` spells a target that the line does not name."""
    verb, reader, _ = reading
    parts = [verb.keyword.shown(language)]
    for name in dict.fromkeys(slot.name for slot in verb.slots):
        steps = [step for step in reader.steps if step.slot.name == name]
        for slot, start, end in steps:
            parts += [slot.keyword.shown(language) if slot.keyword else "", *reader.spelt[start:end]]
        if not steps and any(slot.aimed and slot.name == name for slot in verb.slots):
            parts.append(left_out(reader.args[name]))
    return " ".join(filter(None, parts))


def exactly(reading: Reading, language: str) -> str:
    return spell(reading, language, left_out=lambda _: DEFAULT_TARGET)


def _names(targets: Any) -> str:
    return ",".join(quote(who.name, always=True) for who in actors_in(targets))


def spellings(reading: Reading, language: str) -> Iterator[str]:
    """From the plainest to the most explicit."""
    for each in dict.fromkeys((language, *LANGUAGES)):
        for left_out in (lambda _: "", _names):
            line = spell(reading, each, left_out=left_out)
            yield re.sub(r'"([^\W\d]+) ?(\d*)"', r"\1\2", line)
            yield line


def actors_in(value: Any) -> Iterator[Actor]:
    if isinstance(value, Actor):
        yield value
    elif type(value) in (list, tuple):
        for item in value:
            yield from actors_in(item)


def comparable(value: Any) -> Any:
    """Equal for arguments that would do the same."""
    if isinstance(value, Actor):
        return Actor, value.id
    if type(value) is dict:
        return {name: comparable(item) for name, item in value.items()}
    return [comparable(item) for item in value] if type(value) in (list, tuple) else value
