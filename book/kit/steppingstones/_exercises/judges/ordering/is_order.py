"""Check the plan."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from random import Random

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared.arrows import arrow_graphs, random_arrows
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.shared.graphs import Adjacency
from steppingstones._exercises.student import Student
from steppingstones._growth.shapes import graphs
from steppingstones.ordering import topological_order

SIZES = graphs(lambda graph, n: (graph, list(graph)), directed=True)


def _lists(graph: Adjacency[str]) -> Iterator[list[str]]:
    """An order if there is one, and lists that are nearly it."""
    order = list(graph)
    with suppress(ValueError):
        order = topological_order(graph)
    yield from (order, order[::-1], order[1:], order[:-1], [*order, "Z"])
    yield from (order + order[-1:], order[:1] + order[:-1], ["Z", *order[1:]])
    for i, (a, b) in enumerate(pairwise(order)):
        yield [*order[:i], b, a, *order[i + 2 :]]


def trial(random: Random) -> tuple[Adjacency[str], list[str]]:
    graph = random_arrows(random, random.randint(1, 6), random.random() < 0.2)
    return graph, random.choice(list(_lists(graph)))


def _forwards(graph: Adjacency[str], order: list[str]) -> bool:
    return not any(
        other in order[: i + 1]
        for i, node in enumerate(order)
        for other in graph.get(node, [])
    )


@coded
def judge(student: Student) -> str:
    once = "The list must hold each node of the graph exactly once."
    compare(
        student,
        [(graph, order) for graph in arrow_graphs()[:70] for order in _lists(graph)],
        bool,
        lambda g, order: (
            len(order) == len(g) and {*order} == {*g} and _forwards(g, order)
        ),
        f"{once} And every edge must lead to a later place.",
        (_forwards, ("looking only at the edges", once)),
    )
    return "No missing, repeated or misplaced node got past it."
