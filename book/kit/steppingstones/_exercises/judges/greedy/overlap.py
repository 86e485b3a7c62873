"""Do they clash?"""

from itertools import combinations, product
from random import Random

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.shared.talks import Talk, clash_free, random_talks
from steppingstones._exercises.student import Student


def trial(random: Random) -> list[Talk]:
    return random_talks(random, 2)


@coded
def judge(student: Student) -> str:
    touching = (
        "talks that only touch do not clash",
        "One may start as another ends.",
    )
    one_way = ("it matters which talk is given first", "Either may be the earlier one.")
    compare(
        student,
        product(combinations(range(9, 14), 2), repeat=2),
        bool,
        lambda a, b: not clash_free([a, b]),
        "Two talks clash unless one is over by the time that the other starts.",
        (lambda a, b: a[0] <= b[0] <= a[1], touching),
        (lambda a, b: a[0] <= b[1] and b[0] <= a[1], touching),
        (lambda a, b: a[0] <= b[0] < a[1], one_way),
    )
    return "It is right for every way in which two talks can lie."
