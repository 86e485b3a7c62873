"""Show the cycle."""

from collections.abc import Callable, Hashable
from itertools import pairwise
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.arrows import arrow_graphs, random_arrows
from steppingstones._exercises.shared.graphs import Adjacency
from steppingstones._exercises.shared.names import with_other_names
from steppingstones._exercises.student import Student
from steppingstones.search import bfs

SHORTCUTS = ("ordering.topological_order",)
SIZES = sizes.DIGRAPH


def trial(random: Random) -> tuple[Adjacency[str]]:
    return (random_arrows(random, random.randint(1, 8), random.random() < 0.6),)


def _is_cycle(graph: Any, nodes: list[Any]) -> bool:
    closed = len(nodes) > 1 and nodes[0] == nodes[-1]
    simple = len(set(nodes)) == len(nodes) - 1
    return closed and simple and all(b in graph.get(a, ()) for a, b in pairwise(nodes))


def gist(function: Callable[..., Any], graph: Any) -> object:
    cycle = function(graph)
    return cycle and _is_cycle(graph, cycle)


def _has_cycle(graph: Any) -> bool:
    return any(a in bfs(graph, b).distance for a in graph for b in graph[a])


@coded
def judge(student: Student) -> str:
    for (graph,) in with_other_names((graph,) for graph in arrow_graphs()):
        wanted = "a cycle" if _has_cycle(graph) else "None"
        reply = student(graph, wanted=wanted)
        cycle = reply.read(list[Hashable] | None, wanted)
        if cycle is None and _has_cycle(graph):
            advice = "Search from every node, and hand a cycle up from each call."
            raise reply.wrong(wanted, ("a cycle was missed", advice))
        if cycle is not None and not _is_cycle(graph, cycle):
            advice = (
                "A cycle follows edges, ends where it began, and repeats no other "
                "node. Only an edge to a grey node closes one."
            )
            raise reply.wrong(wanted, ("that is not a cycle", advice))
    diamonds = {n: [m for m in (n + 1, n + 2) if m < 80] for n in range(80)}
    reply_or_none = student.keeps_up(diamonds)
    if reply_or_none is None:
        return (
            "But a DAG of 80 nodes was too much. The next challenge: skip black nodes."
        )
    reply_or_none.expect(list[Hashable] | None, None, "This graph is a DAG.")
    return "It told a cycle from two ways that join."
