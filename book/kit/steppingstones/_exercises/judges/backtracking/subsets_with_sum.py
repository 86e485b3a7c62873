"""Make the total."""

from collections.abc import Callable, Collection
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared.faults import items_fault
from steppingstones._exercises.shared.graphs import subsets

SIZES = {"n numbers": lambda n: (list(range(1, n + 1)), n * n // 4)}


def trial(random: Random) -> tuple[list[int], int]:
    return random.sample(range(1, 13), random.randint(0, 7)), random.randint(0, 20)


def gist(function: Callable[..., Any], numbers: list[int], total: int) -> object:
    return sorted(map(sorted, function(numbers, total)))


def _inputs() -> list[tuple[list[int], int]]:
    random = Random(0)
    cases = [([], 0), ([2], 0), ([2], 2), ([2], 4), ([1, 2, 3], 3), ([1, 2, 3, 4], 5)]
    return cases + [trial(random) for _ in range(60)]


def _right(numbers: list[int], total: int) -> list[list[int]]:
    return sorted(sorted(each) for each in subsets(numbers) if sum(each) == total)


_NO_COPY = ("every subset is empty", "Store a copy of the list that you undo.")

judge = coded(
    __name__,
    Round(
        _inputs,
        list[Collection[int]],
        _right,
        lambda got, right, *_: items_fault(sorted(map(sorted, got)), right),
        wrong=[(lambda *case: [[] for _ in _right(*case)], _NO_COPY)],
    ),
    praise="It found every subset, and each only once.",
)
