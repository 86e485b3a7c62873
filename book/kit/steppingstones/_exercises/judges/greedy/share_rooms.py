"""Room for everyone."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import chain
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
from steppingstones._support.checks import count

SIZES = sizes.TALKS


def trial(random: Random) -> tuple[list[Talk]]:
    return (random_talks(random, random.randrange(12)),)


def gist(function: Callable[..., list[list[Talk]]], talks: list[Talk]) -> object:
    rooms = function(talks)
    return len(rooms), all(map(clash_free, rooms)), sorted(chain(*rooms))


def _busiest(talks: list[Talk]) -> int:
    return max((sum(a <= time < b for a, b in talks) for time, _ in talks), default=0)


def _wanted(talks: list[Talk]) -> str:
    return f"every talk, in {count(_busiest(talks), 'room')}"


def _judge_rooms(reply: Reply, talks: list[Talk], wanted: str) -> None:
    given = reply.read(Collection[Collection[list[float]]], wanted)
    rooms = [as_talks(reply, room, wanted) for room in given]
    placed, offered = Counter(chain(*rooms)), Counter(talks)
    once = "Each talk goes in exactly one room, even if another has the same times."
    for talk in offered - placed:
        raise reply.wrong(wanted, (f"{talk} has no room", once))
    for talk in placed - offered:
        raise reply.wrong(wanted, (f"there is one {talk} too many", once))
    for room in rooms:
        refuse_clashes(reply, room, wanted)
    if not all(rooms):
        raise reply.wrong(wanted, ("a room is empty", "Hire only what you need."))
    if len(rooms) > _busiest(talks):
        advice = (
            "A room can be used again at the moment that its talk ends. And the order "
            "in which you place the talks matters."
        )
        raise reply.wrong(wanted, ("fewer rooms would do", advice))


@coded
def judge(student: Student) -> str:
    student = replace(student, scratch=(0,))
    for talks in timetables():
        wanted = _wanted(talks)
        _judge_rooms(student(talks, wanted=wanted), talks, wanted)
    talks = random_talks(Random(0), 200, 100)
    if (reply := student.keeps_up(talks)) is None:
        return "But 200 talks were too many for it. The next challenge: a greedy rule."
    _judge_rooms(reply, talks, _wanted(talks))
    return "It never hires more rooms than the busiest moment needs."
