"""One step, two bugs."""

from fractions import Fraction

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared.pieces import (
    first_piece,
    piece_fault,
    small_fractions,
)
from steppingstones._exercises.student import Student
from steppingstones._exercises.text import Later
from steppingstones.egyptian import biggest_piece

SHORTCUTS = ("egyptian.greedy", "egyptian.biggest_piece")
SIZES = {"the fractions 2 / (2n + 1)": lambda n: (2, 2 * n + 1)}


@coded
def judge(student: Student) -> str:
    for n, d in [*small_fractions(12), (2, 101), (5, 121), (761, 1000), (3, 3000)]:
        c = biggest_piece(n, d)
        wanted = Later((c, n * c - d, d * c))
        reply = student(n, d, wanted=wanted)
        got = reply.read(list[int], wanted)
        if len(got) != 3:
            raise reply.wrong(wanted, ("not three numbers", "Return c, n and d."))
        if got[0] != c:
            mistake = piece_fault(n, d, got[0], first_piece(student))
            raise reply.wrong(wanted, mistake)
        if got[2] < 1 or Fraction(got[1], got[2]) != Fraction(n, d) - Fraction(1, c):
            mistake = ("the wrong amount left over", "n/d - 1/c is (n*c - d) / (d*c).")
            late = got[1] == n * c - d * c
            if late and student.probe(list[int], 4, 5) == [2, -2, 10]:
                advice = "The piece is right. Which d does the new numerator need?"
                mistake = ("using d after it has changed", advice)
            raise reply.wrong(wanted, mistake)
    return "Both bugs are gone. Repeat this step until n is 0, and you have q1."
