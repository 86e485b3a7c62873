"""Timetables to try an answer on, and the reading of one that comes back."""

from itertools import combinations, pairwise
from random import Random

from steppingstones._exercises.reply import Reply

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


def as_talks(reply: Reply, pairs: list[list[float]], wanted: str) -> list[Talk]:
    """Insist that each of the lists in a reply is a start and then a later end."""
    for pair in pairs:
        if len(pair) != 2 or not pair[0] < pair[1]:
            advice = "A talk is a pair: its start, and then a later end."
            raise reply.wrong(wanted, (f"{tuple(pair)} is not a talk", advice))
    return [(start, end) for start, end in pairs]


def refuse_clashes(reply: Reply, talks: list[Talk], wanted: str) -> None:
    for a, b in pairwise(sorted(talks)):
        if b[0] < a[1]:
            advice = "A talk fits only if it starts no earlier than the last one ends."
            raise reply.wrong(wanted, (f"{a} clashes with {b}", advice))


def clash_free(talks: list[Talk]) -> bool:
    """A second opinion, from every pair."""
    return all(a[1] <= b[0] or b[1] <= a[0] for a, b in combinations(talks, 2))
