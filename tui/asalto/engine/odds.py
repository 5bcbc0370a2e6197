"""Every way that the dice can fall, found by running the same rules again with other answers."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate, product
from math import sqrt
from typing import TypeVar

from asalto.engine.chance import Chance
from asalto.engine.dice import Group, Keep
from asalto.engine.questions import Answer, Question, automatic

T = TypeVar("T")
Outcomes = list[tuple[Answer, float]]
MOST_SUMS, MOST_THROWS = 400, 50_000
SIGMAS = 3  # a margin holds 99.7% of the time


class TooMany(Exception):
    """There are more ways than can be counted in the time."""


@lru_cache(maxsize=256)
def sums(group: Group, keep: Keep | None = None) -> dict[int, float]:
    """The chance of each sum of a group of dice."""
    if keep and group.number > 1:
        if group.sides**keep.number > MOST_THROWS:
            raise TooMany
        throws = product(range(1, group.sides + 1), repeat=keep.number)
        counts = Counter(sum(sorted(each, reverse=keep.highest)[: group.number]) for each in throws)
        return {total: count / counts.total() for total, count in counts.items()}
    if keep:
        pools, n = keep.pools(group.sides), keep.number
        return {
            result: (rank**n - (rank - 1) ** n) / len(pool) ** n / len(pools)
            for pool in pools
            for rank, result in enumerate(pool if keep.highest else reversed(pool), 1)
        }
    if group.number * (group.sides - 1) > MOST_SUMS:
        raise TooMany
    ways = [1]
    for _ in range(group.number):
        running = [0] * group.sides + list(accumulate(ways + [0] * (group.sides - 1)))
        ways = [high - low for low, high in zip(running, running[group.sides :], strict=False)]
    return {total: count / group.sides**group.number for total, count in enumerate(ways, group.number)}


def chance_to_pass(question: Question) -> float | None:
    if question.group is None or question.passing is None:
        return None
    return sum(chance for total, chance in sums(question.group, question.keep).items() if total in question.passing)


def margin_of(times: int, trials: int) -> float:
    """Agresti and Coull's interval, which stays honest near 0 and 1, widened to be about the observed share."""
    padded = trials + SIGMAS**2
    centre = (times + SIGMAS**2 / 2) / padded
    return SIGMAS * sqrt(centre * (1 - centre) / padded) + abs(centre - times / trials)


def outcomes(question: Question, group: Group) -> Outcomes:
    """One answer for each class of sums that the rules tell apart."""
    passing = question.passing
    grade = question.grade or (int if passing is None else passing.__contains__)
    classes: dict[int, tuple[Answer, float]] = {}
    for total, chance in sums(group, question.keep).items():
        answer, so_far = classes.get(grade(total)) or (Answer("faces", (total,)), 0.0)
        classes[grade(total)] = answer, so_far + chance
    return list(classes.values())


class Assuming:
    """An oracle that rolls the dice, takes the suggestion for anything else, and remembers having done so."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.assumed: dict[tuple[str, str | None, str | None], Question] = {}

    def answer(self, question: Question) -> Answer:
        if question.group:
            return self.roll(question, question.group)
        self.assumed.setdefault((question.text.key, question.who, question.stat), question)
        return automatic(question, self.chance)

    def roll(self, question: Question, group: Group) -> Answer:
        return automatic(question, self.chance)


class Explorer(Assuming):
    """Walks the tree of answers depth first, with one run for each leaf."""

    def __init__(self, chance: Chance) -> None:
        super().__init__(chance)
        self.settled: Callable[[], bool] = lambda: False  # once it is, later dice make no difference
        self._path: list[tuple[Outcomes, int]] = []
        self._depth = 0
        self._known: dict[object, Outcomes] = {}

    def explore(self, run: Callable[[], T], at_most: int) -> Iterator[tuple[T, float]]:
        self._path = []
        for _ in range(at_most):
            self._depth = 0
            result, chance = run(), 1.0
            for choices, taken in self._path:
                chance *= choices[taken][1]
            yield result, chance
            while self._path and self._path[-1][1] + 1 == len(self._path[-1][0]):
                self._path.pop()
            if not self._path:
                return
            self._path[-1] = self._path[-1][0], self._path[-1][1] + 1
        raise TooMany

    def roll(self, question: Question, group: Group) -> Answer:
        if self._depth == len(self._path):
            if self.settled():
                return automatic(question, self.chance)
            key = (group, question.passing, question.target, question.grade, question.keep)
            if key not in self._known:
                self._known[key] = outcomes(question, group)
            self._path.append((self._known[key], 0))
        choices, taken = self._path[self._depth]
        self._depth += 1
        return choices[taken][0]
