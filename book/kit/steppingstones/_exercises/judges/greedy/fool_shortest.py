"""Twice as good."""

from collections.abc import Callable, Collection
from random import Random

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared.talks import Talk, as_talks, clash_free
from steppingstones._exercises.student import Student
from steppingstones.timetable import most_events

SIZES = {"n talks to book": lambda n: (n,)}


def trial(random: Random) -> tuple[int]:
    return (random.randint(1, 12),)


def gist(function: Callable[[int], list[Talk]], n: int) -> object:
    return _counts(function(n))


def _counts(talks: list[Talk]) -> tuple[int, int]:
    """How many talks shortest first books, and how many would fit."""
    booked: list[Talk] = []
    for talk in sorted(talks, key=lambda talk: talk[1] - talk[0]):
        if all(clash_free([talk, other]) for other in booked):
            booked.append(talk)
    return len(booked), len(most_events(talks))


@coded
def judge(student: Student) -> str:
    for n in (1, 2, 3, 4, 7, 12, 30):
        wanted = f"talks of which the rule books {n}, where {2 * n} would fit"
        reply = student(n, wanted=wanted)
        ordered = list if isinstance(reply.value, list | tuple) else Collection
        talks = as_talks(reply, reply.read(ordered[list[float]], wanted), wanted)
        if len(talks) > 1000:
            raise reply.wrong(wanted, ("too many talks", "Use at most 1,000."))
        booked, best = _counts(talks)
        if (booked, best) != (n, 2 * n):
            advice = "Each talk that the rule books must strike out two that would fit."
            mistake = f"the rule books {booked}, and {best} would fit", advice
            raise reply.wrong(wanted, mistake)
    return "Shortest first books only half as many as would fit, however large n is."
