"""Fill in the table of the fewest coins for each amount."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from ..._drawing.canvas import Picture, stone, svg
from ...coins import fewest_coins, greedy_change
from ..dice import Dice
from ..question import (
    BETWEEN,
    NUMBER,
    Looks,
    Question,
    Steps,
    in_words,
    misconception,
    number,
)

_AMOUNT = 15


@dataclass
class Drill(Question):
    coins: list[int]
    amount: int

    title = "Fewest coins"
    place = 9, 1
    heading = "Fewest coins"
    prompt = "Type the fewest coins for the next amount."
    form = "numbers of coins"
    example = "a number of coins"
    spelling = NUMBER
    between = rf"{BETWEEN}|\bcoins?\b"
    numeric = True
    counted = "Amount", 0
    rows = _AMOUNT + 1

    @classmethod
    def candidates(cls, dice: Dice) -> Iterator[Self]:
        while True:
            others = dice.shuffled(range(2, _AMOUNT))[:4]
            yield cls([1, *sorted(others)], _AMOUNT)

    def call(self) -> tuple[Any, ...]:
        return fewest_coins, self.amount, self.coins

    def solve(self) -> Steps:
        return [len(fewest_coins(a, self.coins) or []) for a in range(self.rows)]

    def is_hard(self) -> bool:
        """Greedy loses on exactly two amounts."""
        return sum(map(int.__gt__, self._greedy(), self.answer)) == 2

    def _greedy(self) -> Steps:
        return [len(greedy_change(a, self.coins) or []) for a in range(self.rows)]

    @misconception("always taking the biggest coin that fits, which is greedy")
    def greedy(self) -> Steps:
        return self._greedy()

    @misconception("trying only one kind of coin at a time, with 1s for the rest")
    def one_kind(self) -> Steps:
        return [min(a // c + a % c for c in self.coins) for a in range(self.rows)]

    def task(self) -> str:
        return (
            "You have as many of each of these coins as you like. Give the fewest "
            f"coins that pay each amount from 0 to {self.amount}, in order."
        )

    def picture(self, looks: Looks) -> Picture:
        shapes = [
            stone((26 + 52 * place, 24), coin, height=42)
            for place, coin in enumerate(self.coins)
        ]
        return svg(260, 48, f"Coins worth {in_words(map(str, self.coins))}.", shapes)

    def working(self, done: Steps) -> dict[str, str]:
        return {}

    def hint(self, done: Steps) -> str:
        amount = len(done)
        rests = [str(amount - coin) for coin in self.coins if coin <= amount]
        if not rests:
            return "Type the fewest coins that pay 0."
        return (
            f"Type the fewest coins that pay {amount}. Without its last coin, "
            f"that leaves {' or '.join(rests)}."
        )

    def why_not(self, done: Steps, step: Any) -> str:
        amount = len(done)
        if amount == 0:
            return "It takes no coins to pay 0."
        last, *_ = fewest_coins(amount, self.coins) or []
        rest = amount - last
        if step > self.answer[amount]:
            return (
                f"{amount} can be paid with fewer. Take a coin worth {last}, and look "
                f"up {rest} in the table."
            )
        return (
            f"{amount} needs more. Whichever coin is last, the rest takes at least "
            f"{done[rest]}, and the last coin counts too."
        )

    def read(self, step: Any) -> Any:
        return number(step)
