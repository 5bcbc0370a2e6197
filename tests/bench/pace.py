"""A pace: the time that a fixed piece of plain Python takes in the same run."""

from random import Random

from tests.bench.scripts import timed


def _throw():
    """Throws three dice 200,000 times, and counts how often each sum comes up."""
    dice, counts = Random(1), {}
    for _ in range(200_000):
        total = sum([dice.randrange(6) + 1 for _ in range(3)])
        counts[total] = counts.get(total, 0) + 1


def pace():
    """In milliseconds, just now."""
    return timed(_throw)
