"""Keep them apart."""

from random import Random

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared.arrows import Priced
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.shared.villages import random_villages
from steppingstones._exercises.student import Student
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


@coded
def judge(student: Student) -> str:
    random = Random(0)
    advice = "Take edges as Kruskal's algorithm does, until k components are left."
    cases = sorted((trial(random) for _ in range(100)), key=lambda case: len(case[0]))
    compare(student, cases, float, _right, advice)
    return "No split had a wider gap."
