"""The plain depth-first search."""

from collections.abc import Hashable
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.arrows import arrow_graphs, random_arrows
from steppingstones._exercises.shared.deep import both_orders
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.shared.graphs import Adjacency
from steppingstones._exercises.student import Student

SHORTCUTS = ("ordering.finish",)
SIZES = sizes.GRAPH_AND_START


def trial(random: Random) -> tuple[Adjacency[str], str]:
    graph = random_arrows(random, random.randint(1, 9))
    return graph, random.choice(list(graph))


def _preorder(graph: Any, start: Any) -> list[Any]:
    return both_orders(graph, [start])[0]


@coded
def judge(student: Student) -> str:
    advice = "A node finishes after the loop over its neighbours."
    compare(
        student,
        [(graph, start) for graph in arrow_graphs() for start in list(graph)[:2]],
        list[Hashable],
        lambda graph, start: both_orders(graph, [start])[1],
        advice,
        (_preorder, ("that is the preorder", advice)),
        (
            lambda g, s: _preorder(g, s)[::-1],
            ("that is the preorder backwards", advice),
        ),
    )
    return "Each node finished after all those that it discovered."
