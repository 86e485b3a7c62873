"""Inputs of any size, for the judges that offer "How does my code grow?"."""

from itertools import islice, product
from random import Random
from typing import Any

from steppingstones._growth.shapes import Shapes, graphs, name_of, with_names

GRAPH = graphs(lambda graph, n: (graph,))
GRAPH_AND_START = graphs(lambda graph, n: (graph, 1))
GRAPH_AND_ENDS = graphs(lambda graph, n: (graph, 1, n))
DIGRAPH = graphs(lambda graph, n: (graph,), directed=True)
WEIGHTS_AND_ENDS = graphs(lambda graph, n: (graph, 1, n), weighted=True)
NAMED_WEIGHTS_AND_ENDS = graphs(
    lambda graph, n: (with_names(graph), name_of(1), name_of(n)), weighted=True
)
PIPES_AND_WELLS = graphs(
    lambda graph, n: (with_names(graph), {name_of(a): 5 + a % 7 for a in graph}),
    weighted=True,
)


def ladder(n: int) -> tuple[dict[str, list[str]], list[str]]:
    """A chain of n words, and the ladder along it."""
    graph = {word: list(others) for word, others in with_names(chain(n)).items()}
    return graph, list(graph)


def chain(n: int) -> dict[int, dict[int, int]]:
    """The nodes from 1 to n in a row, with every weight 1."""
    return {a: {b: 1 for b in (a - 1, a + 1) if 1 <= b <= n} for a in range(1, n + 1)}


def edge_list(graph: dict[int, Any]) -> list[tuple[int, int]]:
    """Each edge of an undirected graph, once."""
    return [(a, b) for a in graph for b in graph[a] if a < b]


def friends(graph: dict[int, Any]) -> dict[int, set[int]]:
    """The same graph as a network: people count from 0, and have sets of friends."""
    return {node - 1: {other - 1 for other in graph[node]} for node in graph}


def words(n: int) -> list[str]:
    """The first n strings of three letters, in alphabetical order."""
    return ["".join(word) for word in islice(product("abcdefgh", repeat=3), n)]


def _shuffled(talks: list[tuple[int, int]]) -> tuple[list[tuple[int, int]]]:
    return (Random(0).sample(talks, len(talks)),)


TALKS: Shapes = {
    "talks that never clash": lambda n: _shuffled([(i, i + 1) for i in range(n)]),
    "talks that all clash": lambda n: _shuffled([(i, i + n) for i in range(n)]),
}
