"""Plan the degree."""

from collections import Counter
from collections.abc import Callable, Hashable
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.arrows import arrow_graphs, random_arrows
from steppingstones._exercises.shared.graphs import Adjacency
from steppingstones._exercises.shared.names import with_other_names
from steppingstones._exercises.student import Student
from steppingstones._exercises.text import terse
from steppingstones.ordering import topological_order

SHORTCUTS = ("ordering.topological_order", "ordering.latest_first")
SIZES = sizes.DIGRAPH


def trial(random: Random) -> tuple[Adjacency[str]]:
    return (random_arrows(random, random.randrange(8), random.random() < 0.4),)


def gist(function: Callable[..., Any], graph: Adjacency[str]) -> object:
    order = function(graph)
    return order and (sorted(order), _backward(graph, order))


def _backward(graph: Adjacency[str], order: list[str]) -> list[tuple[str, str]]:
    return [
        (a, b) for i, a in enumerate(order) for b in graph[a] if b in order[: i + 1]
    ]


def _no_cycle(graph: Adjacency[str]) -> str:
    advice = "Return None only if a path leads from some node back to itself."
    edges_in = Counter(other for node in graph for other in graph[node])
    for node, edges in edges_in.items():
        if edges > 1:
            return f"{advice} Several edges lead to {node!r}, but that is no cycle."
    return advice


@coded
def judge(student: Student) -> str:
    for (graph,) in with_other_names((graph,) for graph in arrow_graphs()):
        try:
            wanted, cycle = f"{terse(topological_order(graph))}, or another order", ""
        except ValueError as error:
            wanted, cycle = "None", str(error)
        reply = student(graph, wanted=wanted)
        order = reply.read(list[Hashable] | None, wanted)
        if cycle and order is not None:
            raise reply.wrong(wanted, ("a cycle was missed", cycle))
        if order is None and not cycle:
            raise reply.wrong(wanted, ("this graph has an order", _no_cycle(graph)))
        if order is not None and Counter(order) != Counter(list(graph)):
            advice = "List every node once, and nothing else."
            raise reply.wrong(wanted, ("those are not the graph's nodes", advice))
        for a, b in _backward(graph, order or []):
            advice = f"The edge from {a} to {b} must point forwards."
            raise reply.wrong(wanted, (f"{b} comes before {a}", advice))
    return "It found an order whenever there was one."
