"""Timetables to try an answer on, and what can be untrue of one that comes back."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, pairwise
from random import Random

from steppingstones._exercises.reply import Fault
from steppingstones._exercises.text import terse

Talk = tuple[float, float]


def random_talks(random: Random, size: int, day: int = 12) -> list[Talk]:
    first = random.choice([0, 8, -day])
    starts = [first + random.randrange(day) for _ in range(size)]
    return [(start, start + random.randint(1, 6)) for start in starts]


def timetables() -> list[list[Talk]]:
    """From the smallest up, with the traps for each of the wrong rules."""
    random = Random(9)
    piled: list[Talk] = [(0, 2), (2, 4), (4, 6), (6, 8), (3, 5), *[(1, 3), (5, 7)] * 3]
    traps: list[list[Talk]] = [
        [(9, 10)],
        [(9, 11), (10, 12)],
        [(10, 11), (9, 10)],
        [(9, 10), (9, 10)],
        [],
        [(8, 20), (9, 13), (14, 18)],
        [(8, 14), (13, 15), (14, 20)],
        [(-5, -3), (-3, 0), (0, 2)],
        [(0, 2), (1, 4), (5, 6), (3, 7)],
        piled,
    ]
    drawn = [random_talks(random, size // 8) for size in range(24, 120)]
    return traps + drawn


def clash_free(talks: list[Talk]) -> bool:
    """A second opinion, from every pair."""
    return all(a[1] <= b[0] or b[1] <= a[0] for a, b in combinations(talks, 2))


def talks_fault(pairs: Iterable[Sequence[float]]) -> Fault | None:
    """Whether each of these is a start and then a later end."""
    for pair in pairs:
        if len(pair) != 2 or not pair[0] < pair[1]:
            advice = "A talk is a pair: its start, and then a later end."
            return Fault(f"{terse(tuple(pair))} is not a talk", advice)
    return None


def clash_fault(talks: Iterable[Sequence[float]]) -> Fault | None:
    for a, b in pairwise(sorted(map(tuple, talks))):
        if b[0] < a[1]:
            advice = "A talk fits only if it starts no earlier than the last one ends."
            return Fault(f"{a} clashes with {b}", advice)
    return None


def booked_by(rank: Callable[[Talk], float], talks: list[Talk]) -> list[Talk]:
    """Take the talks in the order of a rule, and book each that still fits."""
    booked: list[Talk] = []
    for talk in sorted(talks, key=rank):
        if all(clash_free([talk, other]) for other in booked):
            booked.append(talk)
    return booked


def duration(talk: Talk) -> float:
    return talk[1] - talk[0]
