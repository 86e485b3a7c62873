"""Hand it all in."""

from collections.abc import Callable
from itertools import accumulate, permutations
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.student import Student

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


@coded
def judge(student: Student) -> str:
    random = Random(0)
    cases = [trial(random)[0] for _ in range(120)]
    for jobs in sorted(cases, key=len):
        least = min(_worst(list(order)) for order in permutations(jobs))
        wanted = f"an order whose greatest lateness is {least}"
        reply = student(jobs, wanted=wanted)
        order = [tuple(job) for job in reply.read(list[list[int]], wanted)]
        if sorted(order) != sorted(jobs):
            advice = "Return every job once, as the pair that you were given."
            raise reply.wrong(wanted, ("those are not the same jobs", advice))
        if _worst(order) > least:
            advice = (
                "This case is a counterexample to your rule. Which job should move?"
            )
            raise reply.wrong(wanted, (f"a job is late by {_worst(order)}", advice))
    return "No order had less lateness. Can you prove that none ever will?"
