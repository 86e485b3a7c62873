"""Fractions to try, and the faults that a greedy piece can have."""

from collections.abc import Callable, Iterator

from steppingstones._exercises.bytecode import division_in
from steppingstones._exercises.reply import Mistake, Wrong
from steppingstones._exercises.student import Student
from steppingstones.egyptian import biggest_piece

FITS = "1/c fits into n/d when n * c >= d. Take the smallest such c."
_EXACT_FIT = (
    "passing over a piece that fits exactly",
    "A piece fits even when it leaves nothing over. What if n * c equals d?",
)


def small_fractions(largest: int) -> Iterator[tuple[int, int]]:
    return ((n, d) for d in range(1, largest + 1) for n in range(1, d + 1))


def piece_fault(n: int, d: int, got: int, piece: Callable[..., object]) -> Mistake:
    """Why `got` is not the biggest piece. `piece` asks for another fraction's."""
    c = biggest_piece(n, d)
    if got == c + 1 and n * c == d and piece(2, 5) == 3:
        half = piece(1, 2)
        if half == 3:
            return _EXACT_FIT
        if half == 2 and c == 1:
            advice = f"{n}/{d} is a single piece, 1/1. Start c at 1."
            return ("the piece 1/1 is never tried", advice)
    return (
        "a piece that is just too big" if got == c - 1 else "the wrong piece",
        FITS,
    )


def first_piece(student: Student) -> Callable[[int, int], object]:
    def piece(n: int, d: int) -> object:
        got = student.probe(list[int], n, d)
        return got[0] if got and got is not ... else None

    return piece


def forbid_division(student: Student) -> None:
    if found := division_in(student.function):
        advice = (
            "The rule covers your helper functions too. To compare or subtract two "
            "fractions, multiply: n/d - 1/c is (n*c - d) / (d*c)."
        )
        rows = {"found": found, "wanted": "no /, //, %, divmod, gcd or Fraction"}
        raise Wrong((f"division in {student.name}", advice), rows)
