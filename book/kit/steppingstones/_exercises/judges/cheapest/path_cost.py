"""Add up the tolls."""

from random import Random

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.arrows import Priced, cost_of, random_trip, trips
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.student import Student

SIZES = {"a chain": lambda n: (sizes.chain(n), list(range(1, n + 1)))}


def _walk(random: Random, graph: Priced, start: str) -> tuple[Priced, list[str]]:
    """Mostly along edges, and now and then to anywhere."""
    path = [start]
    for _ in range(random.randrange(5)):
        onward = (
            list(graph[path[-1]] or graph) if random.random() < 0.9 else list(graph)
        )
        path.append(random.choice(onward))
    return graph, path


def trial(random: Random) -> tuple[Priced, list[str]]:
    return _walk(random, *random_trip(random)[:2])


def _without_free_links(graph: Priced, path: list[str]) -> int | None:
    paid = {a: {b: cost for b, cost in graph[a].items() if cost} for a in graph}
    return cost_of(paid, path)


@coded
def judge(student: Student) -> str:
    random = Random(3)
    cases = [(graph, [start, end]) for graph, start, end in trips()[:2]]
    cases += [_walk(random, graph, start) for graph, start, _ in trips()]
    free = ("taking a free edge for no edge", "Ask whether an edge is there with in.")
    advice = (
        "Add the cost of each step. If any step is not an edge, the answer is None."
    )
    compare(student, cases, float | None, cost_of, advice, (_without_free_links, free))
    return "It tells a free road from no road."
