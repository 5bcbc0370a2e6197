"""History is differences between documents, so that no later change to a rule can rewrite a campaign."""

from typing import Any

from msgspec import Struct

from asalto.engine.codec import Document


class Change(Struct, frozen=True, array_like=True, omit_defaults=True):
    """None stands for no value. Of a list, the first `kept` items are left out of `old` and `new`."""

    path: tuple[str, ...]
    old: Any
    new: Any
    kept: int = 0


def differences(old: Document, new: Document, path: tuple[str, ...] = ()) -> list[Change]:
    changes = [Change((*path, key), value, None) for key, value in old.items() if key not in new]
    for key, value in new.items():
        before = old.get(key)
        if before is value or before == value:
            continue
        if isinstance(before, dict) and isinstance(value, dict):
            changes += differences(before, value, (*path, key))
        elif isinstance(before, tuple | list) and isinstance(value, tuple | list):
            unlike = (index for index, (was, now) in enumerate(zip(before, value, strict=False)) if was != now)
            kept = next(unlike, min(len(before), len(value)))
            changes.append(Change((*path, key), before[kept:], value[kept:], kept))
        else:
            changes.append(Change((*path, key), before, value))
    return changes


def apply(document: Document, changes: tuple[Change, ...], *, backwards: bool) -> Document:
    """A changed copy. Raises ValueError if the changes do not fit the document."""
    changed = dict(document)
    try:
        for change in changes:
            parent = changed
            for key in change.path[:-1]:
                parent[key] = dict(parent[key])
                parent = parent[key]
            key, value = change.path[-1], change.old if backwards else change.new
            if value is None:
                parent.pop(key, None)
            else:
                parent[key] = [*parent[key][: change.kept], *value] if change.kept else value
    except (LookupError, TypeError) as error:
        raise ValueError(repr(error)) from error
    return changed
