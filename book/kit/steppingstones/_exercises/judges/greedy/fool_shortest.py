"""Twice as good."""

from collections.abc import Callable, Collection
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared.talks import (
    Talk,
    booked_by,
    duration,
    talks_fault,
)
from steppingstones.timetable import most_events

SIZES = {"n talks to book": lambda n: (n,)}


def trial(random: Random) -> tuple[int]:
    return (random.randint(1, 12),)


def gist(function: Callable[[int], list[Talk]], n: int) -> object:
    return _counts(function(n))


def _counts(talks: list[Talk]) -> tuple[int, int]:
    """How many talks shortest first books, and how many would fit."""
    return len(booked_by(duration, talks)), len(most_events(talks))


def _fault(got: list[Any], _: Any, n: int) -> Fault | None:
    if fault := talks_fault(got):
        return fault
    if len(got) > 1000:
        return Fault("too many talks", "Use at most 1,000.")
    booked, best = _counts([(start, end) for start, end in got])
    if (booked, best) != (n, 2 * n):
        return Fault(f"the rule books {booked}, and {best} would fit")
    return None


judge = coded(
    __name__,
    Round(
        lambda: [(n,) for n in (1, 2, 3, 4, 7, 12, 30)],
        Collection[list[float]],
        fault=_fault,
        wanted=lambda _, n: (
            f"talks of which the rule books {n}, where {2 * n} would fit"
        ),
    ),
    praise="Shortest first books only half as many as would fit, however large n is.",
)
