"""Check the scribe."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial, reduce
from itertools import product
from operator import add

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones.egyptian import greedy

SIZES = {"n pieces": lambda n: (1, 2, list(range(2, n + 2)))}


def _total(pieces: list[int]) -> Fraction:
    return sum((Fraction(1, c) for c in pieces), Fraction())


def _inputs() -> list[tuple[int, int, list[int]]]:
    lists = [p for size in (1, 2, 3) for p in product((1, 2, 3, 4, 6), repeat=size)]
    lists += [(12, 2, 20, 5), (5, 8, 20, 5), (3, 9, 7, 9, 11), (30, 4, 12, 7, 6)]
    lists += [tuple(range(20, 10, -1)), (*range(11, 20), 18)]
    cases = [
        (total.numerator * scale, total.denominator * scale, pieces)
        for pieces in map(list, lists)
        for total in map(_total, [pieces, pieces[1:], pieces[:-1], [*pieces, 12]])
        for scale in (1, 2)
        if 0 < total <= 1
    ]
    cases += [(3, 10, [5, 10]), (1, 2, [2, 10**20]), (5, 121, greedy(5, 121))]
    return [
        *cases,
        (5, 121, greedy(5, 121)[:-1]),
        (10**20 + 2, 2 * 10**20, [10**20, 2]),
    ]


def _different(pieces: list[int]) -> bool:
    return len(set(pieces)) == len(pieces)


def _by_floats(add_up: Callable[..., float], slack: float) -> Callable[..., bool]:
    return lambda n, d, pieces: (
        _different(pieces) and abs(add_up(1 / c for c in pieces) - n / d) <= slack
    )


def _fault(got: bool, right: bool, n: int, d: int, pieces: list[int]) -> Fault:
    if right:
        advice = "The pieces are all different, and their sum is exact."
        return Fault("a true sum was refused", advice)
    if not _different(pieces):
        return Fault("a repeated piece was allowed", "No two pieces may be the same.")
    return Fault(
        "a wrong sum was allowed", f"The pieces do not add up to exactly {n}/{d}."
    )


_FLOATS = ("trusting floats", "Keep the total as a whole numerator and denominator.")
# From Python 3.12, sum makes up for some of the rounding that a loop suffers.
_SUMS = [_by_floats(partial(reduce, add), 0), _by_floats(sum, 0), _by_floats(sum, 1e-9)]

judge = coded(
    __name__,
    Round(
        _inputs,
        bool,
        lambda n, d, pieces: _different(pieces) and _total(pieces) == Fraction(n, d),
        _fault,
        wrong=[(method, _FLOATS) for method in _SUMS],
    ),
    praise="It is exact, even for a piece as small as 1/10**20.",
)
