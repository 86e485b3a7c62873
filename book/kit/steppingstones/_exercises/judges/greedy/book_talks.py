"""Fill the hall."""

from collections.abc import Callable, Collection
from functools import partial
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import alone
from steppingstones._exercises.shared.talks import (
    Talk,
    booked_by,
    clash_fault,
    clash_free,
    duration,
    random_talks,
    talks_fault,
    timetables,
)
from steppingstones._exercises.text import terse
from steppingstones.timetable import most_events

SHORTCUTS = ("timetable.most_events",)
SIZES = sizes.TALKS


def trial(random: Random) -> tuple[list[Talk]]:
    return (random_talks(random, random.randrange(12)),)


def gist(function: Callable[..., list[Talk]], talks: list[Talk]) -> object:
    booked = function(talks)
    return len(booked), clash_free(booked), set(booked) <= set(talks)


def _fault(got: list[Any], best: list[Talk], talks: list[Talk]) -> Fault | None:
    if fault := talks_fault(got):
        return fault
    for talk in map(tuple, got):
        if talk not in talks:
            return Fault(f"{terse(talk)} is not on offer")
    if len(got) < len(best):
        return clash_fault(got) or Fault("more talks would fit")
    return clash_fault(got)


_FREE = "Which talk leaves the most of the day free?"
_SMALL = Round(
    lambda: alone(timetables()),
    Collection[list[float]],
    most_events,
    _fault,
    wrong=[
        (partial(booked_by, min), ("taking the earliest start first", _FREE)),
        (partial(booked_by, duration), ("taking the shortest first", _FREE)),
    ],
    wanted="{}, or any as long",
)
_TOO_MUCH = "But 300 talks were too many for it. The next challenge: sort them once."

judge = coded(
    __name__,
    _SMALL,
    _SMALL.large(lambda: [(random_talks(Random(0), 300, 200),)], _TOO_MUCH),
    praise="It fitted in as many as can be, even from 300 talks.",
)
