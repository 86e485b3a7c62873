"""Two jugs."""

from itertools import product
from random import Random

from steppingstones._exercises.registry import coded
from steppingstones._exercises.rounds import Round

SIZES = {"jugs of n and n + 1 litres": lambda n: (n, n + 1, n // 2 + 1)}


def trial(random: Random) -> tuple[int, int, int]:
    return random.randint(1, 12), random.randint(1, 12), random.randint(0, 13)


def _right(a: int, b: int, goal: int) -> int | None:
    """A best way keeps pouring in one direction, so try each of the two."""
    if goal == 0:
        return 0
    counts = [_one_direction(a, b, goal), _one_direction(b, a, goal)]
    return min((moves for moves in counts if moves), default=None)


def _one_direction(a: int, b: int, goal: int) -> int | None:
    x = y = 0
    for moves in range(1, 4 * (a + b)):
        if x == 0:
            x = a
        elif y == b:
            y = 0
        else:
            poured = min(x, b - y)
            x, y = x - poured, y + poured
        if goal in (x, y):
            return moves
    return None


def _inputs() -> list[tuple[int, int, int]]:
    cases = sorted(product(range(1, 9), range(1, 9), range(10)), key=sum)
    return [*cases, (11, 12, 6), (12, 7, 11)]


judge = coded(
    __name__,
    Round(_inputs, int | None, _right, noun="a way to the goal"),
    praise="The old search is enough for this. Only the graph is new.",
)
