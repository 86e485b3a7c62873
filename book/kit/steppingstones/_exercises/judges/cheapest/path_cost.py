"""Add up the tolls."""

from itertools import pairwise
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import random_trip, trips
from steppingstones._exercises.shared.graphs import Priced, cost_of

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


def _inputs() -> list[tuple[Priced, list[str]]]:
    random = Random(3)
    cases = [(graph, [start, end]) for graph, start, end in trips()[:2]]
    return cases + [_walk(random, graph, start) for graph, start, _ in trips()]


def _fault(got: float, right: Any, graph: Priced, path: list[str]) -> Fault:
    for a, b in pairwise(path):
        if b not in graph[a]:
            return Fault(
                "that is not the answer",
                f"No edge leads from {a!r} to {b!r}.",
                nodes=[a, b],
            )
    return Fault("that is not the answer")


_FREE = ("taking a free edge for no edge", "Ask whether an edge is there with in.")

judge = coded(
    __name__,
    Round(
        _inputs,
        float | None,
        cost_of,
        _fault,
        wrong=[(_without_free_links, _FREE)],
        noun="a path along these nodes",
    ),
    praise="It tells a free road from no road.",
)
