"""Do they clash?"""

from itertools import combinations, product
from random import Random

from steppingstones._exercises.registry import coded
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared.talks import Talk, clash_free, random_talks


def trial(random: Random) -> list[Talk]:
    return random_talks(random, 2)


_TOUCHING = ("talks that only touch do not clash", "One may start as another ends.")
_ONE_WAY = ("it matters which talk is given first", "Either may be the earlier one.")

judge = coded(
    __name__,
    Round(
        lambda: product(combinations(range(9, 14), 2), repeat=2),
        bool,
        lambda a, b: not clash_free([a, b]),
        wrong=[
            (lambda a, b: a[0] <= b[0] <= a[1], _TOUCHING),
            (lambda a, b: a[0] <= b[1] and b[0] <= a[1], _TOUCHING),
            (lambda a, b: a[0] <= b[0] < a[1], _ONE_WAY),
        ],
    ),
    praise="It is right for every way in which two talks can lie.",
)
