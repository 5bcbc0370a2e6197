"""A table whose entries are loaded when first wanted. Without it, start-up misses its target."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class OnDemand(dict[str, T]):
    def __init__(self) -> None:
        self.loaders: dict[str, Callable[[], T]] = {}

    def __missing__(self, key: str) -> T:
        loaded = self[key] = self.loaders[key]()
        return loaded

    def __contains__(self, key: object) -> bool:
        return key in self.loaders

    def every(self) -> list[T]:
        return [self[key] for key in self.loaders]
