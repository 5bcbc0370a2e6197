"""JSON and YAML, parsed within limits, and read without trusting them to have any shape."""

import html
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from asalto.engine import Refusal, limits
from asalto.engine.words import clean

_SPACE = re.compile(r"[\s\x1a]*")
_HTML_BREAK = re.compile(r"</?(?:p|li|ul|ol|div|br|h\d|tr)\b[^<>]*>", re.IGNORECASE)


def from_json(text: str) -> list[Any]:
    found, decoder, position = [], json.JSONDecoder(strict=False), 0
    try:
        while (space := _SPACE.match(text, position)) and space.end() < len(text):
            document, position = decoder.raw_decode(text, space.end())
            found.append(document)
    except RecursionError as error:
        raise Refusal("import.too-nested", depth=limits.NESTING, aliases=limits.ALIASES) from error
    except ValueError as error:
        raise Refusal("import.damaged", notation="JSON", line=getattr(error, "lineno", 1)) from error
    return found


def from_yaml(text: str, first_line: int = 1) -> list[Any]:
    """Every value stays text, so that `no`, `010` and `1:30` are as they were written."""
    import yaml  # which is slow to load

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # it has none if it was installed with no wheel
    try:
        _check_size(yaml.parse(text, loader), min(limits.ALIASED, limits.ALIASES * len(text)))
        return [_merged(document) for document in yaml.load_all(text, loader)]
    except (yaml.YAMLError, ValueError) as error:
        line = mark.line if (mark := getattr(error, "problem_mark", None)) else 0
        raise Refusal("import.damaged", notation="YAML", line=first_line + line) from error


def _merged(value: Any) -> Any:
    """With what each `<<` names, which the loader that keeps values as text leaves alone. Earlier ones prevail."""
    if not isinstance(value, dict):
        return [*map(_merged, value)] if isinstance(value, list) else value
    own = {key: _merged(each) for key, each in value.items()}
    for inherited in objects(own.pop("<<", None)):
        own |= {key: each for key, each in inherited.items() if key not in own}
    return own


def _check_size(events: Iterable[Any], room: int) -> None:
    """Before anything is built. `room` is for what the aliases stand for, which may hold other aliases."""
    opened: list[tuple[Any, int]] = []  # each collection that has not ended, and the size before it
    sizes: dict[str, int] = {}  # by anchor
    size = aliases = outermost = 0
    for event in events:
        kind = type(event).__name__
        if kind == "ScalarEvent":
            size += (length := len(event.value) + 1)
            sizes[event.anchor] = length
        elif kind == "AliasEvent":
            length = sizes.get(event.anchor, 0)
            size, room, aliases = size + length, room - length, aliases + 1
        elif kind in ("MappingStartEvent", "SequenceStartEvent"):
            outermost += kind == "MappingStartEvent" and not any(type(each) is type(event) for each, _ in opened)
            opened.append((event, size))
        elif kind in ("MappingEndEvent", "SequenceEndEvent"):
            (start, before), size = opened.pop(), size + 1
            sizes[start.anchor] = size - before
        if len(opened) > limits.NESTING or aliases > limits.ALIASES:
            raise Refusal("import.too-nested", depth=limits.NESTING, aliases=limits.ALIASES)
        if room < 0:
            raise Refusal("import.too-aliased")
        check_count(outermost)


def check_count(characters: float) -> None:
    if characters > limits.ROSTER_ROWS:
        raise Refusal("roster.too-long", limit=limits.ROSTER_ROWS)


def at(document: Any, path: str) -> Any:
    """What is under the keys of a dotted path, or None."""
    for key in path.split(".") if path else ():
        document = document.get(key) if isinstance(document, dict) else None
    return document


def text(document: Any, path: str = "") -> str:
    """A single value as text. Anything else, and a null, is empty."""
    value = at(document, path)
    if value is None or isinstance(value, dict | list) or value in ("null", "~"):
        return ""
    return clean(str(int(value) if isinstance(value, float) and value.is_integer() else value)).strip()


def number(document: Any, path: str = "") -> int | None:
    match = re.fullmatch(r"([-+]?\d{1,7})(?:\.\d+)?%?", text(document, path))
    return int(match[1]) if match else None


def flag(document: Any, path: str) -> bool:
    return text(document, path).lower() == "true"


def objects(document: Any, path: str = "") -> list[dict[str, Any]]:
    """Some programs write a list of one as the bare object."""
    value = at(document, path)
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, dict)]


def entries(document: Any, path: str = "") -> list[tuple[str, Any]]:
    value = at(document, path)
    return list(value.items()) if isinstance(value, dict) else []


def paragraphs(markup: str) -> Iterator[str]:
    """Of a description in HTML."""
    pieces = (" ".join(html.unescape(re.sub("<[^<>]*>", "", piece)).split()) for piece in _HTML_BREAK.split(markup))
    return filter(None, map(clean, pieces))
