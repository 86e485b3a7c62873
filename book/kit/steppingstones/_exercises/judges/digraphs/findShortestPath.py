"""Find the way to 0."""

from collections.abc import Iterable
from itertools import product
from typing import Any

from steppingstones._exercises.names import ANY_NODES
from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared.catalogue import digraphs, renumbered_digraphs
from steppingstones._exercises.shared.graphs import Adjacency
from steppingstones._exercises.shared.searching import SEARCHES, shortest_paths
from steppingstones._growth.shapes import graphs
from steppingstones.random_graphs import random_digraph

SHORTCUTS = ("coursework.findShortestPath", *SEARCHES)
SIZES = graphs(lambda graph, n: (graph, 1, n), directed=True)


def _trips(graphs: Iterable[Adjacency[int]]) -> list[tuple[Any, ...]]:
    return [(g, start, end) for g in graphs for start, end in product(g, list(g)[:4])]


def _mazes() -> list[tuple[Any, ...]]:
    # Nothing leads to 0, and there are billions of paths to try before giving up.
    maze = {a: [b for b in range(1, 16) if b != a] for a in range(16)}
    graphs = [maze, random_digraph(25, 2, seed=1), random_digraph(50, 2, seed=1)]
    return [(graph, start, 0) for graph in graphs for start in range(1, len(graph))]


_SMALL = shortest_paths(lambda: _trips(digraphs()), names=(), named={"path": []})
_TOO_MUCH = (
    "That is all the exercise asks. But a graph with many more paths was too much for "
    "it. The next challenge: visit each node once."
)

judge = coded(
    __name__,
    _SMALL,
    _SMALL.large(_mazes, _TOO_MUCH, named={}),
    _SMALL.but(
        inputs=lambda: _trips(renumbered_digraphs()),
        names=ANY_NODES,
        beyond="allow nodes with any names.",
    ),
    praise="It is quick even when there are billions of paths and none works.",
)
