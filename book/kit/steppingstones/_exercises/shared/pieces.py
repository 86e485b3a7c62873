"""Fractions to try, and the faults that a greedy piece can have."""

from collections.abc import Iterator
from typing import Any

from steppingstones._exercises import drivers
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.text import terse

FITS = "1/c fits into n/d when n * c >= d. Take the smallest such c."


def small_fractions(largest: int) -> Iterator[tuple[int, int]]:
    return ((n, d) for d in range(1, largest + 1) for n in range(1, d + 1))


EXACT_FIT = (
    "passing over a piece that fits exactly",
    "A piece fits even when it leaves nothing over. What if n * c equals d?",
)
NO_WHOLE = ("the piece 1/1 is never tried", "Start c at 1.")


def piece_fault(got: int, right: int, n: int, d: int) -> Fault:
    """Why `got` is not the biggest piece."""
    fraction, piece = f"{terse(n)}/{terse(d)}", f"1/{terse(got)}"
    if got < 1:
        return Fault("that is not a piece", f"{piece} is no unit fraction. {FITS}")
    if got < right:
        advice = f"{piece} does not fit into {fraction}. {FITS}"
        return Fault("a piece that is too big", advice)
    advice = f"A bigger piece than {piece} fits into {fraction}. {FITS}"
    return Fault("a piece that is too small", advice)


def _division_fault(found: str | None, _: Any) -> Fault | None:
    if not found:
        return None
    advice = (
        "The rule covers your helper functions too. To compare or subtract two "
        "fractions, multiply: n/d - 1/c is (n*c - d) / (d*c)."
    )
    return Fault("it uses division", advice, {"found": found})


NO_DIVISION = Round(
    lambda: [()],
    str | None,
    fault=_division_fault,
    wanted="no /, //, %, divmod, gcd or Fraction",
    driver=drivers.division,
    asked=dict,
)
