"""Make the total."""

from collections.abc import Callable, Collection
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared.graphs import subsets
from steppingstones._exercises.student import Student
from steppingstones._exercises.text import terse

SIZES = {"n numbers": lambda n: (list(range(1, n + 1)), n * n // 4)}


def trial(random: Random) -> tuple[list[int], int]:
    return random.sample(range(1, 13), random.randint(0, 7)), random.randint(0, 20)


def gist(function: Callable[..., Any], numbers: list[int], total: int) -> object:
    return sorted(map(sorted, function(numbers, total)))


def _fault(got: list[list[int]], right: list[list[int]]) -> tuple[str, str]:
    if len(got) == len(right) and not any(got):
        return "every subset is empty", "Store a copy of the list that you undo."
    for subset in right:
        if subset not in got:
            return f"{subset} is missing", "Try each number both in and out."
    for subset in got:
        if subset not in right:
            advice = "Use each number at most once, and undo each choice afterwards."
            return f"{subset} is not a subset with that total", advice
    return "a subset is listed twice", "Decide about the numbers in one fixed order."


@coded
def judge(student: Student) -> str:
    random = Random(0)
    cases = [([], 0), ([2], 0), ([2], 2), ([2], 4), ([1, 2, 3], 3), ([1, 2, 3, 4], 5)]
    for numbers, total in cases + [trial(random) for _ in range(60)]:
        right = sorted(sorted(each) for each in subsets(numbers) if sum(each) == total)
        reply = student(numbers, total, wanted=terse(right))
        listed = reply.read(list[Collection[int]], terse(right))
        got = sorted(map(sorted, listed))
        if got != right:
            raise reply.wrong(terse(right), _fault(got, right))
    return "It found every subset, and each only once."
