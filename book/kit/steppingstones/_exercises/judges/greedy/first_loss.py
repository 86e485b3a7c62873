"""Audit the mint."""

from dataclasses import replace
from random import Random

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Mistake
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.student import Student
from steppingstones.coins import fewest_coins, greedy_change

SIZES = {"coins of 1, n and n + 1": lambda n: ([1, n, n + 1],)}

# Each set of coins, and its first loss. To work it out here would give the answer away.
LOSSES: dict[tuple[int, ...], int | None] = {
    (1, 3, 4): 6,
    (1, 2): None,
    (1, 2, 5): None,
    (4, 1, 3): 6,
    (1, 2, 3): None,
    (1, 4, 5): 8,
    (10, 9, 1): 18,
    (1, 5, 6, 9): 11,
    (1, 3, 5): None,
    (1, 2, 4, 5): 8,
    (25, 1, 10): 30,
    (1, 5, 10, 25): None,
    (20, 25, 1, 10, 5): 40,
    (1, 3, 6, 12, 24, 30): 48,
    (1, 3, 4, 20): 6,
    (160, 1, 161): 320,
}


def trial(random: Random) -> tuple[list[int]]:
    values = [1, *random.sample(range(2, 14), random.randint(1, 4))]
    return (random.sample(values, len(values)),)


def _amiss(got: int | None, values: list[int]) -> Mistake:
    if got is None:
        return "a loss was missed", "How far must you look, for these coins?"
    if LOSSES[tuple(values)] is None:
        return "greedy never loses with these coins", "When that is so, return None."
    if 0 <= got <= 1000:
        greedy, fewest = greedy_change(got, values), fewest_coins(got, values)
        if len(greedy or []) == len(fewest or []):
            advice = "Greedy loses only if it uses more coins than the fewest."
            return f"greedy does not lose on {got}", advice
    return (
        "that is not the least such amount",
        "Count up, and stop at the first.",
    )


@coded
def judge(student: Student) -> str:
    cases = [(list(values),) for values in LOSSES]
    student = replace(student, scratch=(0,))
    compare(student, cases, int | None, lambda values: LOSSES[tuple(values)], _amiss)
    return "It knows when to stop looking."
