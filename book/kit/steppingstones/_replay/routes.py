"""Find the first wrong part of a path, an order or a forest, where many are right."""

from collections.abc import Mapping
from itertools import combinations, pairwise
from typing import Any

from .._running.values import text
from ..search import bfs
from ..weighted import dijkstra

Weights = Mapping[Any, Mapping[Any, Any]]


def wrong_hop(
    graph: Weights, got: list[Any], best: list[Any]
) -> tuple[int, str] | None:
    """Where a path first goes astray, if `best` shows that a cheapest one is wanted."""
    costs = {a: {b: 1 if w is None else w for b, w in graph[a].items()} for a in graph}
    if any(not 0 <= w < 1e300 for row in costs.values() for w in row.values()):
        return None
    if (got[0], got[-1]) != (best[0], best[-1]):
        return None
    least = dijkstra(costs, best[0]).distance
    hops = [costs[a].get(b) for a, b in pairwise(best)]
    if None in hops or sum(filter(None, hops)) != least[best[-1]]:
        return None
    spent = 0
    for i, (a, b) in enumerate(pairwise(got), 1):
        way = f"The result goes from {text(a)} to {text(b)}"
        if b not in costs[a]:
            return i, f"{way}, but no edge does."
        spent += costs[a][b]
        if spent > least[b]:
            return (
                i,
                f"{way}, at a cost of {spent:g} so far. The least is {least[b]:g}.",
            )
    return None


def pairs_out_of_order(
    graph: Weights, got: list[Any], wanted: list[Any], exact: bool
) -> list[tuple[Any, Any]]:
    """Each pair that the result has this way round, and should have the other."""
    swapped = [
        (a, b) for a, b in combinations(got, 2) if wanted.index(b) < wanted.index(a)
    ]
    if exact:
        return swapped
    edges = [(a, b) for a in graph for b in graph[a]]
    if all(a in wanted and b in wanted[wanted.index(a) + 1 :] for a, b in edges):
        return [(a, b) for a, b in swapped if (b, a) in edges]
    return []


def wrong_edge(graph: Weights, forest: list[Any]) -> tuple[int, str] | None:
    """The first edge that no minimum spanning forest has, with those before it."""
    taken: dict[Any, list[Any]] = {node: [] for node in graph}
    for i, (a, b) in enumerate(forest):
        weight = graph[a].get(b)
        if weight is None:
            return None
        lighter = {n: [m for m in graph[n] if graph[n][m] < weight] for n in graph}
        edge = f"The result keeps this edge from {text(a)} to {text(b)}"
        if b in bfs(taken, a).distance:
            return i, f"{edge}, whose ends are joined already."
        if b in bfs(lighter, a).distance:
            return i, f"{edge}, though a path of lighter edges joins its ends."
        taken[a].append(b)
        taken[b].append(a)
    return None
