"""Choose a country's coins, and see where greedy change loses."""

from collections import Counter
from functools import lru_cache

from .._drawing.canvas import Picture, State, stone, svg, text, touchable
from .._drawing.panels import column
from .._support.checks import count
from .._work.drawings import VIEW
from ..coins import fewest_coins, greedy_change
from .board import Gesture, Touchable
from .controls import slider
from .frame import Explorer, View
from .keeping import Kept

_LARGEST_COIN, _LARGEST_AMOUNT = 30, 60


def making_change() -> Explorer:
    """Press values to make them coins, and pay an amount in two ways."""
    coins = {1, 3, 4}

    def react(gesture: Gesture) -> None:
        if gesture.target is not None:
            coins.symmetric_difference_update([int(gesture.target)])

    def draw(amount: int) -> View:
        if not coins:
            return "There are no coins. Press a value to add one.", column(_mint(coins))
        greedy, fewest = greedy_change(amount, coins), fewest_coins(amount, coins)
        losses = _losses(frozenset(coins))
        if fewest is None:
            sentence = f"These coins cannot make {amount}."
        elif greedy is None:
            sentence = f"Greedy gets stuck on {amount}, though it can be paid."
        else:
            sentence = (
                f"Greedy {'loses' if amount in losses else 'is best'} on {amount}."
            )
        listed = ", ".join(map(str, losses[:4]))
        if len(losses) > 4:
            listed += " and more"
        sentence += f" Up to {_LARGEST_AMOUNT}, it "
        sentence += f"loses on {listed}." if losses else "never loses."
        return sentence, column(
            _mint(coins),
            _paid("Greedy", greedy, "illegal" if amount in losses else "path"),
            _paid("Fewest", fewest, "path"),
        )

    def resume(saved: list[int]) -> None:
        coins.clear()
        coins.update(saved)

    amount = slider("Amount", 5, 1, _LARGEST_AMOUNT)
    explorer = Touchable("Making change", draw, react, amount=amount)
    explorer.add_class("steady-short")
    Kept(explorer, "coins", lambda: sorted(coins), resume, ending=VIEW)
    return explorer


@lru_cache(maxsize=1)
def _losses(coins: frozenset[int]) -> list[int]:
    return [
        amount
        for amount in range(1, _LARGEST_AMOUNT + 1)
        if len(greedy_change(amount, coins) or [])
        != len(fewest_coins(amount, coins) or [])
    ]


def _mint(coins: set[int]) -> Picture:
    shapes = [text((2, 9), "Press a value to make it a coin", "start", bold=True)]
    for value in range(1, _LARGEST_COIN + 1):
        row, place = divmod(value - 1, 10)
        used = value in coins
        at = 17 + 32.8 * place, 40 + 33 * row
        shape = stone(at, value, "done" if used else "unseen")
        shapes.append(touchable(shape, value, f"{'Drop' if used else 'Add'} {value}"))
    return svg(330, 124, f"The coins are {sorted(coins)}.", shapes)


def _paid(who: str, change: list[int] | None, state: State) -> Picture:
    """A row of coins. If they would not fit, each kind is drawn once, with a count."""
    heading = f"{who}: {count(len(change), 'coin') if change else 'no way to pay'}"
    piles = [(coin, 1) for coin in change or []]
    if len(piles) > 10:
        piles = list(Counter(change).items())
    shapes, x = [text((2, 9), heading, "start", bold=True)], 17.0
    for coin, copies in piles:
        shapes.append(stone((x, 38), coin, state))
        if copies > 1:
            shapes.append(text((x + 18, 38), f"×{copies}", "start"))
        x += 66.8 if copies > 1 else 32.8
    return svg(330, 56, f"{heading}. {change or ''}", shapes)
