"""Seven-league boots."""

from functools import partial

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared.pieces import (
    forbid_division,
    piece_fault,
    small_fractions,
)
from steppingstones._exercises.student import Student, TooSlow
from steppingstones._exercises.text import terse
from steppingstones.egyptian import biggest_piece

SHORTCUTS = ("egyptian.greedy", "egyptian.biggest_piece")
SIZES = {"the fractions 2 / (2n + 1)": lambda n: (2, 2 * n + 1)}


@coded
def judge(student: Student) -> str:
    forbid_division(student)
    large = [(7, 10**12), (3, 10**20 + 1), (4, 10**30), (31, 311**100)]
    for n, d in [
        *small_fractions(12),
        (1, 99),
        (1, 100),
        (1, 101),
        (3, 1000),
        (5, 3),
        *large,
    ]:
        c = biggest_piece(n, d)
        try:
            reply = student(n, d, wanted=terse(c))
        except TooSlow as wrong:
            if (n, d) in large:
                advice = (
                    "The small cases are right. A large one needs long strides. If you "
                    "use a float, remember that it keeps only about 16 digits."
                )
                wrong.mistake = ("a large case did not finish", advice)
            raise
        if (got := reply.read(int, terse(c))) != c:
            mistake = piece_fault(n, d, got, partial(student.probe, int))
            raise reply.wrong(terse(c), mistake)
    return "It found a denominator of 248 digits. Put it inside q1, and try 5/121."
