"""`steppingstones egyptian`."""

import re
from decimal import Decimal

from .._support.checks import brief
from ..egyptian import equation, greedy, shortest


def egyptian(text: str, fewest: bool) -> int:
    """Print the expansion of a typed fraction."""
    numerator, denominator = _fraction(text.strip())
    pieces = (shortest if fewest else greedy)(numerator, denominator)
    print(equation(numerator, denominator, pieces))
    return 0


def _fraction(text: str) -> tuple[int, int]:
    # Decimal reads any number of digits, and reads 0.1 exactly.
    if match := re.fullmatch(r"([-+]?\d+)\s*/\s*([-+]?\d+)", text):
        return int(Decimal(match[1])), int(Decimal(match[2]))
    if re.fullmatch(r"[-+]?(\d+|\d*\.\d+|0,\d+)", text):
        return Decimal(text.replace(",", ".")).as_integer_ratio()
    raise ValueError(
        f"{brief(text)} is not a fraction. Write two whole numbers with a slash "
        "between them, such as 4/5, or a decimal such as 0.8."
    )
