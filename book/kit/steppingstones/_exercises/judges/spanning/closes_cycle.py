"""A union that loses members."""

from collections.abc import Hashable
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.shared.graphs import linked
from steppingstones._exercises.shared.villages import edge_lists, random_edges
from steppingstones._exercises.student import Student
from steppingstones._growth.shapes import graphs
from steppingstones.search import shortest_path

SIZES = graphs(lambda graph, n: (list(graph), sizes.edge_list(graph)))


def trial(random: Random) -> tuple[list[Any], list[tuple[Any, Any]]]:
    nodes, edges = random_edges(random, random.randint(1, 9))
    return nodes, [(a, b) for _, a, b in edges]


def _right(nodes: list[Any], edges: list[Any]) -> Any:
    for i, (a, b) in enumerate(edges):
        if shortest_path(linked(nodes, edges[:i]), a, b):
            return [a, b]
    return None


@coded
def judge(student: Student) -> str:
    cases = [(nodes, [(a, b) for _, a, b in edges]) for nodes, edges in edge_lists()]
    compare(
        student,
        sorted(cases, key=lambda case: len(case[1])),
        list[Hashable] | None,
        _right,
        "A find must climb all the way to the root. A union must move a whole set.",
    )
    return "Two nodes now share a root exactly when they are connected."
