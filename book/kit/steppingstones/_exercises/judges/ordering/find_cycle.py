"""Show the cycle."""

from collections.abc import Callable, Hashable
from itertools import pairwise
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Known, Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import (
    alone,
    arrow_graphs,
    random_arrows,
)
from steppingstones._exercises.shared.graphs import Adjacency
from steppingstones._exercises.text import terse
from steppingstones.search import shortest_path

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


def _right(graph: Any) -> list[Any] | None:
    for a in graph:
        for b in graph[a]:
            if back := shortest_path(graph, b, a):
                return [a, *back]
    return None


def _fault(cycle: list[Any], _: Any, graph: Any) -> Fault | None:
    if _is_cycle(graph, cycle):
        return None
    for a, b in pairwise(cycle):
        if b not in graph.get(a, ()):
            advice = f"No edge leads from {terse(a)} to {terse(b)}."
            return Fault("that is not a cycle", advice, nodes=[a, b], path=cycle)
    advice = "A cycle ends where it began, and repeats no other node."
    return Fault("that is not a cycle", advice, path=cycle)


def _diamonds() -> list[Known]:
    return [
        Known([{n: [m for m in (n + 1, n + 2) if m < 80] for n in range(80)}], None)
    ]


_SMALL = Round(
    lambda: alone(arrow_graphs()),
    list[Hashable] | None,
    _right,
    _fault,
    wanted="a cycle, such as {}",
    noun="a cycle",
)
_TOO_MUCH = "But a DAG of 80 nodes was too much. The next challenge: skip black nodes."

judge = coded(
    __name__,
    _SMALL,
    _SMALL.large(_diamonds, _TOO_MUCH),
    praise="It told a cycle from two ways that join.",
)
