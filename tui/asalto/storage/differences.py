"""History is differences between documents, so that no later change to a rule can rewrite a campaign."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import filterfalse
from typing import Any

from msgspec import Struct

from asalto.engine.codec import Document
from asalto.engine.identity import replaced

Keys = tuple[str | int, ...]
_SHORT_TEXT = 80  # characters, below which a text is kept whole


class Change(Struct, frozen=True, array_like=True, omit_defaults=True):
    """None stands for no value. With `at`, `old` and `new` are the stretch of a list or a text that begins there."""

    path: Keys
    old: Any
    new: Any
    at: int | None = None


def differences(old: Document, new: Document, path: Keys = ()) -> list[Change]:
    """In size they follow what has changed, however long the list or the text that it is in."""
    changes = [Change((*path, key), old[key], None) for key in filterfalse(new.__contains__, old)]
    for key in replaced(old, new):
        before, value = old.get(key), new[key]
        if before == value:
            continue
        if isinstance(before, dict) and isinstance(value, dict):
            changes += differences(before, value, (*path, key))
        elif isinstance(before, tuple | list) and isinstance(value, tuple | list):
            changes += _in_list(tuple(before), tuple(value), (*path, key))
        elif isinstance(before, str) and isinstance(value, str) and len(before) > _SHORT_TEXT:
            changes.append(_stretch(before, value, (*path, key)))
        else:
            changes.append(Change((*path, key), before, value))
    return changes


def _in_list(old: tuple[Any, ...], new: tuple[Any, ...], path: Keys) -> Iterator[Change]:
    """An item with an `id`, such as an effect, is followed to its new place and compared with itself."""
    places = {item["id"]: place for place, item in enumerate(old) if _has_id(item)} if new and _has_id(new[0]) else {}
    old_start = new_start = 0
    for new_place, item in enumerate(new if places else ()):
        if _has_id(item) and (old_place := places.get(item["id"], -1)) >= old_start:
            if (old_place, new_place) != (old_start, new_start):
                yield _stretch(old[old_start:old_place], new[new_start:new_place], path, new_start)
            yield from differences(old[old_place], item, (*path, new_place))
            old_start, new_start = old_place + 1, new_place + 1
    if old[old_start:] != new[new_start:]:
        yield _stretch(old[old_start:], new[new_start:], path, new_start)


def _has_id(item: Any) -> bool:
    return isinstance(item, dict) and isinstance(item.get("id"), int)


def _stretch(old: Sequence[Any], new: Sequence[Any], path: Keys, at: int = 0) -> Change:
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    return Change(path, old[start : len(old) - end], new[start : len(new) - end], at + start)


def _shared_start(old: Sequence[Any], new: Sequence[Any]) -> int:
    most = min(len(old), len(new))
    if old[:most] == new[:most]:
        return most
    return bisect_left(range(most), True, key=lambda last: old[: last + 1] != new[: last + 1])


def apply(document: Document, changes: Sequence[Change], *, backwards: bool) -> Document:
    """A changed copy, which shares whatever has not changed. Raises ValueError if the changes do not fit."""
    changed = dict(document)
    copied: dict[int, Any] = {id(changed): changed}
    try:
        for change in reversed(changes) if backwards else changes:
            parent: Any = changed
            for key in change.path[:-1]:
                if id(child := parent[key]) not in copied:
                    child = parent[key] = dict(child) if isinstance(child, dict) else list(child)
                    copied[id(child)] = child
                parent = child
            key = change.path[-1]
            gone, value = (change.new, change.old) if backwards else (change.old, change.new)
            if value is None:
                parent.pop(key, None)
            else:
                parent[key] = value if change.at is None else _spliced(parent[key], change.at, gone, value)
    except (LookupError, TypeError) as error:
        raise ValueError(repr(error)) from error
    return changed


def _spliced(whole: Any, at: int, gone: Any, value: Any) -> Any:
    if not isinstance(whole, str):
        return [*whole[:at], *value, *whole[at + len(gone) :]]
    if not whole.startswith(gone, at):
        raise LookupError(gone)
    return whole[:at] + value + whole[at + len(gone) :]
