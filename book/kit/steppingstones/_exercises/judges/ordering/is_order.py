"""Check the plan."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from random import Random

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared.catalogue import arrow_graphs, random_arrows
from steppingstones._exercises.shared.faults import items_fault
from steppingstones._exercises.shared.graphs import Adjacency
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


def _right(graph: Adjacency[str], order: list[str]) -> bool:
    return not items_fault(order, graph) and _forwards(graph, order)


def _fault(got: bool, right: bool, graph: Adjacency[str], order: list[str]) -> Fault:
    if right:
        advice = "It holds each node once, and every edge leads to a later place."
        return Fault("a true order was refused", advice)
    if fault := items_fault(order, graph):
        return Fault("a wrong list was allowed", _ONCE, nodes=fault.nodes)
    place = order.index
    a, b = next((a, b) for a in graph for b in graph[a] if place(b) <= place(a))
    advice = f"The edge from {a!r} to {b!r} does not lead to a later place."
    return Fault("a wrong order was allowed", advice, edges=[(a, b)])


_ONCE = "The list must hold each node of the graph exactly once."

judge = coded(
    __name__,
    Round(
        lambda: [
            (graph, order) for graph in arrow_graphs()[:70] for order in _lists(graph)
        ],
        bool,
        _right,
        _fault,
        wrong=[(_forwards, ("looking only at the edges", _ONCE))],
    ),
    praise="No missing, repeated or misplaced node got past it.",
)
