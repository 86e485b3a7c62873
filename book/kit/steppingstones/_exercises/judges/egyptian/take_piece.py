"""One step, two bugs."""

from fractions import Fraction

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared.pieces import (
    EXACT_FIT,
    NO_WHOLE,
    piece_fault,
    small_fractions,
)
from steppingstones.egyptian import biggest_piece

SHORTCUTS = ("egyptian.greedy", "egyptian.biggest_piece")
SIZES = {"the fractions 2 / (2n + 1)": lambda n: (2, 2 * n + 1)}


def _taking(c: int, n: int, d: int) -> tuple[int, int, int]:
    return c, n * c - d, d * c


def _with_new_d(n: int, d: int) -> tuple[int, int, int]:
    c = biggest_piece(n, d)
    return c, n * c - d * c, d * c


def _fault(got: list[int], right: tuple[int, ...], n: int, d: int) -> Fault | None:
    if len(got) != 3:
        return Fault("not three numbers", "Return c, n and d.")
    if got[0] != right[0]:
        return piece_fault(got[0], right[0], n, d)
    if got[2] < 1 or Fraction(*got[1:]) != Fraction(*right[1:]):
        return Fault("the wrong amount left over", "n/d - 1/c is (n*c - d) / (d*c).")
    return None


_NEW_D = (
    "using d after it has changed",
    "The piece is right. Which d does the new numerator need?",
)

judge = coded(
    __name__,
    Round(
        lambda: [*small_fractions(12), (2, 101), (5, 121), (761, 1000), (3, 3000)],
        list[int],
        lambda n, d: _taking(biggest_piece(n, d), n, d),
        _fault,
        wrong=[
            (lambda n, d: _taking(d // n + 1, n, d), EXACT_FIT),
            (lambda n, d: _taking(max(2, biggest_piece(n, d)), n, d), NO_WHOLE),
            (_with_new_d, _NEW_D),
        ],
    ),
    praise="Both bugs are gone. Repeat this step until n is 0, and you have q1.",
)
