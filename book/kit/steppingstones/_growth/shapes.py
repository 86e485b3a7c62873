"""Graphs of n nodes, numbered from 1, in the shapes that bring out slow code.

None has more than 2n edges, so work that is O(V + E) grows like n on them all. The
nodes are numbers because a set of strings changes its order from run to run.
"""

from collections.abc import Callable, Mapping
from itertools import pairwise
from math import isqrt
from random import Random
from typing import Any

Edges = list[tuple[int, int]]
Make = Callable[[int], tuple[Any, ...]]
Shapes = Mapping[str, Make]


def _chain(n: int) -> Edges:
    return [(node - 1, node) for node in range(2, n + 1)]


def _jumbled_chain(n: int) -> Edges:
    """One pass over the nodes, in the order listed, gets only a little way along it."""
    middle = sorted(range(3, n), key=lambda node: Random(node).random())
    return list(pairwise([1, 2, *middle, n]))


def _star(n: int) -> Edges:
    return [(1, node) for node in range(2, n + 1)]


def _tree(n: int) -> Edges:
    return [(node // 2, node) for node in range(2, n + 1)]


def _grid(n: int) -> Edges:
    width = isqrt(n)
    across = [(node, node + 1) for node in range(1, n) if node % width]
    down = [(node, node + width) for node in range(1, n + 1 - width)]
    return across + down


_EDGES = {
    "a chain": _chain,
    "a chain listed out of order": _jumbled_chain,
    "a star": _star,
    "a tree": _tree,
    "a grid": _grid,
}


def name_of(node: int) -> str:
    """For a task that promises strings as nodes. They sort as the numbers do."""
    return f"N{node:03}"


def with_names(graph: dict[int, dict[int, int]]) -> dict[str, dict[str, int]]:
    """A weighted graph, with a string for each node."""
    return {
        name_of(node): {name_of(other): weight for other, weight in edges.items()}
        for node, edges in graph.items()
    }


def graphs(
    arguments: Callable[[Any, int], tuple[Any, ...]],
    *,
    directed: bool = False,
    weighted: bool = False,
) -> Shapes:
    """Each shape, as `arguments(graph, n)` hands it to a function."""

    def maker(edges: Callable[[int], Edges]) -> Make:
        def make(n: int) -> tuple[Any, ...]:
            graph: dict[int, dict[int, int]] = {node: {} for node in range(1, n + 1)}
            for a, b in edges(n):
                graph[a][b] = 1 + (a * a + 7 * b) % 9
                if not directed:
                    graph[b][a] = graph[a][b]
            if weighted:
                return arguments(graph, n)
            return arguments({node: list(graph[node]) for node in graph}, n)

        return make

    return {name: maker(edges) for name, edges in _EDGES.items()}
