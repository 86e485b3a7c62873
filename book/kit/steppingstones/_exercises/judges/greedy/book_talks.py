"""Fill the hall."""

from collections.abc import Callable, Collection
from itertools import pairwise
from random import Random

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Reply
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.talks import (
    Talk,
    as_talks,
    clash_free,
    random_talks,
    refuse_clashes,
    timetables,
)
from steppingstones._exercises.student import Student
from steppingstones._exercises.text import terse
from steppingstones.timetable import most_events

SHORTCUTS = ("timetable.most_events",)
SIZES = sizes.TALKS


def trial(random: Random) -> tuple[list[Talk]]:
    return (random_talks(random, random.randrange(12)),)


def gist(function: Callable[..., list[Talk]], talks: list[Talk]) -> object:
    booked = function(talks)
    return len(booked), clash_free(booked), set(booked) <= set(talks)


def _judge_booking(reply: Reply, talks: list[Talk], wanted: str) -> None:
    booked = as_talks(reply, reply.read(Collection[list[float]], wanted), wanted)
    for talk in set(booked) - set(talks):
        advice = "Return talks from the list that you were given."
        raise reply.wrong(wanted, (f"{talk} is not on offer", advice))
    refuse_clashes(reply, booked, wanted)
    if len(booked) < len(most_events(talks)):
        advice = "Which talk leaves the most of the day free?"
        if any(a[1] == b[0] for a, b in pairwise(most_events(talks))):
            advice += " A talk may start as another ends."
        if min(talks)[0] < 0:
            advice += " A time may be negative."
        raise reply.wrong(wanted, ("more talks would fit", advice))


def _wanted(talks: list[Talk]) -> str:
    return f"{terse(most_events(talks))}, or any as long"


@coded
def judge(student: Student) -> str:
    for talks in timetables():
        wanted = _wanted(talks)
        _judge_booking(student(talks, wanted=wanted), talks, wanted)
    talks = random_talks(Random(0), 300, 200)
    if (reply := student.keeps_up(talks)) is None:
        return "But 300 talks were too many for it. The next challenge: sort them once."
    _judge_booking(reply, talks, _wanted(talks))
    return "It fitted in as many as can be, even from 300 talks."
