"""Room for everyone."""

from collections import Counter
from collections.abc import Callable, Collection
from itertools import chain
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import alone
from steppingstones._exercises.shared.talks import (
    Talk,
    clash_fault,
    clash_free,
    random_talks,
    talks_fault,
    timetables,
)
from steppingstones._exercises.text import terse
from steppingstones._support.checks import count

SIZES = sizes.TALKS


def trial(random: Random) -> tuple[list[Talk]]:
    return (random_talks(random, random.randrange(12)),)


def gist(function: Callable[..., list[list[Talk]]], talks: list[Talk]) -> object:
    rooms = function(talks)
    return len(rooms), all(map(clash_free, rooms)), sorted(chain(*rooms))


def _busiest(talks: list[Talk]) -> int:
    return max((sum(a <= time < b for a, b in talks) for time, _ in talks), default=0)


def _fault(rooms: list[Any], _: Any, talks: list[Talk]) -> Fault | None:
    if fault := talks_fault(chain(*rooms)):
        return fault
    placed, offered = Counter(map(tuple, chain(*rooms))), Counter(talks)
    once = "Each talk goes in exactly one room, even if another has the same times."
    for talk in offered - placed:
        return Fault(f"{talk} has no room", once)
    for spare in placed - offered:
        return Fault(f"there is one {terse(spare)} too many", once)
    for fault in filter(None, map(clash_fault, rooms)):
        return fault
    if not all(rooms):
        return Fault("a room is empty", "Hire only what you need.")
    return Fault("fewer rooms would do") if len(rooms) > _busiest(talks) else None


_SMALL = Round(
    lambda: alone(timetables()),
    Collection[Collection[list[float]]],
    fault=_fault,
    wanted=lambda _, talks: f"every talk, in {count(_busiest(talks), 'room')}",
    scratch=[0],
)
_TOO_MUCH = "But 200 talks were too many for it. The next challenge: a greedy rule."

judge = coded(
    __name__,
    _SMALL,
    _SMALL.large(lambda: [(random_talks(Random(0), 200, 100),)], _TOO_MUCH),
    praise="It never hires more rooms than the busiest moment needs.",
)
