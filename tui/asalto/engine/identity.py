"""A changed world shares with the last one whatever has not changed, so identity tells where to look."""

from collections.abc import Callable, Mapping
from itertools import compress
from operator import is_not
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


def replaced(old: Mapping[K, object], new: Mapping[K, object]) -> list[K]:
    """The keys of `new` whose values are not the very ones that `old` has."""
    return [] if old is new else list(compress(new, map(is_not, new.values(), map(old.get, new))))


class Sieve(Generic[K, V]):
    """Those values of a mapping that pass a test, which is run only on what is new since the last mapping."""

    def __init__(self, test: Callable[[V], bool]) -> None:
        self._test = test
        self._last: tuple[Mapping[K, V], dict[K, bool]] = {}, {}

    def __call__(self, new: Mapping[K, V]) -> list[V]:
        old, passed = self._last
        if old is not new:
            passed = passed | {key: self._test(new[key]) for key in replaced(old, new)}
            self._last = new, passed
        return list(compress(new.values(), map(passed.__getitem__, new)))
