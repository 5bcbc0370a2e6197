"""The only source of randomness."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random


class Chance:
    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def faces(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple([self._random.randrange(sides) + 1 for _ in range(count)])

    def fraction(self) -> float:
        """Evenly from 0 up to, but not including, 1."""
        return self._random.random()

    @contextmanager
    def tentatively(self) -> Iterator[None]:
        """Puts the dice back if what follows fails, so that a refused line changes no later roll."""
        state = self._random.getstate()
        try:
            yield
        except BaseException:
            self._random.setstate(state)
            raise
