"""Keep them apart."""

from random import Random

from steppingstones._exercises.registry import coded
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared.catalogue import random_villages
from steppingstones._exercises.shared.graphs import Priced
from steppingstones._growth.shapes import graphs
from steppingstones.search import components

SIZES = graphs(lambda graph, n: (graph, 2), weighted=True)


def trial(random: Random) -> tuple[Priced, int]:
    size = random.randint(2, 8)
    return random_villages(random, size, connected=True), random.randint(2, size)


def _right(graph: Priced, k: int) -> int:
    """A gap is possible if the lighter edges leave k components or more."""

    def pieces(gap: int) -> int:
        lighter = {a: [b for b in graph[a] if graph[a][b] < gap] for a in graph}
        return len(components(lighter))

    return max(gap for gap in range(10) if pieces(gap) >= k)


def _inputs() -> list[tuple[Priced, int]]:
    random = Random(0)
    return sorted((trial(random) for _ in range(100)), key=lambda case: len(case[0]))


judge = coded(
    __name__,
    Round(_inputs, float, _right),
    praise="No split had a wider gap.",
)
