"""Two will do."""

from fractions import Fraction
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared.pieces import small_fractions

SHORTCUTS = ("egyptian.shortest", "egyptian._pairs")
SIZES = {"the fractions 3 / (6n + 1)": lambda n: (3, 6 * n + 1)}


def _right(n: int, d: int) -> list[int] | None:
    for a in range(d // n + 1, 2 * d // n + 1):
        rest = Fraction(n * a - d, d * a)
        if rest.numerator == 1 and a < rest.denominator:
            return [a, rest.denominator]
    return None


def _greedy_only(n: int, d: int) -> list[int] | None:
    pair = _right(n, d)
    return pair if pair and pair[0] == d // n + 1 else None


def _fault(got: list[int], _: Any, n: int, d: int) -> Fault | None:
    if len(got) != 2 or min(got) < 1:
        return Fault("those are not two pieces")
    if got[0] == got[1]:
        return Fault("a repeated piece", "The two pieces must be different.")
    if Fraction(1, got[0]) + Fraction(1, got[1]) != Fraction(n, d):
        return Fault("those pieces do not add up", f"Their sum is not exactly {n}/{d}.")
    return None


_GREEDY = (
    "trying only the greedy piece",
    "Try each first piece that is more than half of the fraction.",
)
_SMALL = Round(
    lambda: [*small_fractions(21), (13, 42), (5, 121), (31, 240), (26, 84)],
    list[int] | None,
    _right,
    _fault,
    wrong=[(_greedy_only, _GREEDY)],
    wanted="a pair such as {}",
    noun="a pair",
)
_TOO_MUCH = (
    "But two_pieces({}, {}) was too much for it. The next challenge: choose only the "
    "first piece, and work out the second."
)

judge = coded(
    __name__,
    _SMALL,
    _SMALL.large(lambda: [(2, 201), (2, 2003)], _TOO_MUCH),
    praise="It writes 13/42 in two pieces, where the greedy method needs three.",
)
