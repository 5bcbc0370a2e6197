"""A changed world shares with the last one whatever has not changed, so identity tells where to look."""

from collections.abc import Mapping
from itertools import compress
from operator import is_not
from typing import TypeVar

K = TypeVar("K")


def replaced(old: Mapping[K, object], new: Mapping[K, object]) -> list[K]:
    """The keys of `new` whose values are not the very ones that `old` has."""
    return [] if old is new else list(compress(new, map(is_not, new.values(), map(old.get, new))))
