"""Graphs as the judges hold them, and the few things that they work out from one."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise
from typing import Any

from steppingstones.search import Node, bfs

Adjacency = dict[Node, list[Node]]
Priced = dict[str, dict[str, int]]
Network = dict[int, set[int]]
Triple = tuple[int, Any, Any]


def subsets(items: Sequence[Any]) -> Iterator[tuple[Any, ...]]:
    """Every choice from the items, the smallest choices first."""
    for size in range(len(items) + 1):
        yield from combinations(items, size)


def linked(nodes: Iterable[Node], pairs: Iterable[Sequence[Node]]) -> Adjacency[Node]:
    """The graph in which each pair is joined both ways."""
    graph: Adjacency[Node] = {node: [] for node in nodes}
    for a, b in pairs:
        graph[a].append(b)
        graph[b].append(a)
    return graph


def all_paths(
    graph: Adjacency[Node], path: list[Node], end: Node
) -> Iterator[list[Node]]:
    """Every way to carry a path on to `end` without a repeat. For tiny graphs only."""
    if path[-1] == end:
        yield path
        return
    for other in graph[path[-1]]:
        if other not in path:
            yield from all_paths(graph, [*path, other], end)


def cost_of(graph: Priced, path: Sequence[str]) -> int | None:
    steps = [graph.get(a, {}).get(b) for a, b in pairwise(path)]
    return None if None in steps else sum(filter(None, steps))


def as_sets(graph: Adjacency[int]) -> Network:
    return {person: set(others) for person, others in graph.items()}


def as_graph(nodes: list[Any], edges: list[Triple], plus: int = 0) -> Priced:
    """An edge list as an adjacency list, with `plus` added to each weight."""
    graph: Priced = {node: {} for node in nodes}
    for weight, a, b in edges:
        graph[a][b] = graph[b][a] = weight + plus
    return graph


def unreached(graph: Any, start: Any) -> list[Any]:
    return sorted(graph.keys() - bfs(graph, start).distance.keys())


def both_orders(graph: Any, starts: Iterable[Any]) -> tuple[list[Any], list[Any]]:
    """The preorder and the postorder, searching from each start that is still new."""
    preorder: list[Any] = []
    postorder: list[Any] = []
    untried = [iter(starts)]
    path = []
    while untried:
        for node in untried[-1]:
            if node not in preorder:
                preorder.append(node)
                path.append(node)
                untried.append(iter(graph[node]))
                break
        else:
            untried.pop()
            if path:
                postorder.append(path.pop())
    return preorder, postorder
