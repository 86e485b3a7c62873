"""Keep taking the biggest unit fraction that fits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import gcd
from typing import Any, Self

from ..._drawing.canvas import Picture, svg, text
from ...egyptian import greedy
from ..dice import Dice
from ..question import (
    BETWEEN,
    NUMBER,
    Looks,
    Piece,
    Question,
    Steps,
    misconception,
    number,
)


@dataclass
class Drill(Question):
    numerator: int
    denominator: int

    title = "Egyptian fractions"
    place = 1, 1
    heading = "Piece"
    prompt = "Type the denominator of the next piece."
    form = "denominators"
    example = "a denominator, such as 4 for 1/4"
    spelling = rf"(?:1 ?[/⁄] ?)?{NUMBER}(?! ?[/⁄])"
    between = rf"{BETWEEN}|\+|^ *\d+ ?/ ?\d+ *="  # An equation may begin with its sum.
    numeric = True
    rows = 5

    @classmethod
    def candidates(cls, dice: Dice) -> Iterator[Self]:
        while True:
            denominator = dice.roll(7, 99)
            numerator = dice.roll(3, denominator - 1)
            if gcd(numerator, denominator) == 1:
                yield cls(numerator, denominator)

    def call(self) -> tuple[Any, ...]:
        return greedy, self.numerator, self.denominator

    def solve(self) -> Steps:
        return greedy(self.numerator, self.denominator)

    def is_hard(self) -> bool:
        """Three pieces, with numbers that are small enough to work by hand."""
        if len(self.answer) != 3 or self.answer[-1] >= 1000:
            return False
        return all(max(steps) < 100_000 for _, steps in self.mistakes())

    @misconception("rounding down, which takes a piece that is too big")
    def round_down(self) -> Steps:
        left, pieces = self._left([]), []
        while left:
            pieces.append(left.denominator // left.numerator)
            left = Fraction(1, pieces[-1]) - left
        return pieces

    @misconception("using the last remainder's denominator before cancelling")
    def never_cancel(self) -> Steps:
        *first, _ = self.answer
        return [*first, self.denominator * first[0] * first[1]]

    @misconception("taking what is left after one piece as a unit fraction")
    def stop_early(self) -> Steps:
        return [self.answer[0], self._left(self.answer[:1]).denominator]

    def _left(self, done: Steps) -> Fraction:
        whole = Fraction(self.numerator, self.denominator)
        return whole - sum(Fraction(1, c) for c in done)

    def task(self) -> str:
        return (
            f"Write {self._left([])} as a sum of unit fractions, by the greedy "
            "algorithm. Give the pieces in the order taken."
        )

    def picture(self, looks: Looks) -> Picture:
        sum_ = f"{self._left([])} = 1/? + 1/? + …"
        large = f'<g font-size="22">{text((130, 24), sum_)}</g>'
        return svg(260, 44, f"The fraction {self._left([])}.", [large])

    def working(self, done: Steps) -> dict[str, str]:
        return {"Left to fill": str(self._left(done))}

    def why_not(self, done: Steps, step: Any) -> str:
        left = self._left(done)
        if step < 1 or step % 1:
            return "A denominator is a whole number, and at least 1."
        if Fraction(1, step) > left:
            return (
                f"1/{step} does not fit in {left}, since {left.numerator} × {step} "
                f"is less than {left.denominator}."
            )
        return f"1/{step} fits in {left}, but so does the bigger piece 1/{step - 1}."

    def piece(self, typed: str) -> Piece:
        denominator = int(re.findall(r"\d+", typed)[-1])
        if denominator == 0:
            raise ValueError("A denominator cannot be 0.")
        return denominator

    def read(self, step: Any) -> Any:
        return number(step)

    def show(self, step: Any) -> str:
        return f"1/{step}"
