"""Hand it all in."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate, permutations
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round

Job = tuple[int, int]

SIZES = {"n jobs": lambda n: ([(1 + i % 5, 1 + i * i % 97) for i in range(n)],)}


def trial(random: Random) -> tuple[list[Job]]:
    size = random.randint(0, 6)
    return ([(random.randint(1, 6), random.randint(1, 15)) for _ in range(size)],)


def _worst(order: list[Any]) -> int:
    ends = accumulate(hours for hours, _ in order)
    return max([0, *(end - job[1] for end, job in zip(ends, order, strict=True))])


def gist(function: Callable[..., Any], jobs: list[Job]) -> object:
    order = function(jobs)
    return sorted(order), _worst(order)


def _inputs() -> list[tuple[list[Job]]]:
    random = Random(0)
    return sorted((trial(random) for _ in range(120)), key=lambda case: len(case[0]))


def _fault(order: list[Any], best: Any, jobs: list[Job]) -> Fault | None:
    if sorted(map(tuple, order)) != sorted(jobs):
        advice = "Return every job once, as the pair that you were given."
        return Fault("those are not the same jobs", advice)
    if _worst(order) > _worst(best):
        return Fault(f"a job is late by {_worst(order)}", f"{best} does better.")
    return None


_RULE = "This case is a counterexample to that rule. Which job should move?"

judge = coded(
    __name__,
    Round(
        _inputs,
        list[list[int]],
        lambda jobs: min(map(list, permutations(jobs)), key=_worst),
        _fault,
        wrong=[
            (
                partial(sorted, key=lambda job: job[0]),
                ("doing the shortest job first", _RULE),
            ),
            (
                partial(sorted, key=lambda job: job[1] - job[0]),
                ("doing the job with least slack first", _RULE),
            ),
        ],
        wanted=lambda best, _: f"an order whose greatest lateness is {_worst(best)}",
    ),
    praise="No order had less lateness. Can you prove that none ever will?",
)
