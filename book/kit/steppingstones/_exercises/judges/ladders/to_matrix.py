"""From list to matrix."""

from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared.catalogue import (
    arrow_graphs,
    random_arrows,
    shuffled,
)
from steppingstones._exercises.shared.graphs import Adjacency
from steppingstones._growth.shapes import graphs
from steppingstones.random_graphs import reverse

SIZES = graphs(lambda graph, n: (graph, list(graph)))


def trial(random: Random) -> tuple[Adjacency[str], list[str]]:
    graph = random_arrows(random, random.randint(1, 7))
    return graph, shuffled(graph, random)


def _right(graph: Any, nodes: list[Any]) -> list[list[int]]:
    return [[int(b in graph[a]) for b in nodes] for a in nodes]


def _one_row(graph: Any, nodes: list[Any]) -> list[list[int]]:
    return [[int(any(b in graph[a] for a in nodes)) for b in nodes]] * len(nodes)


def _inputs() -> list[tuple[Any, ...]]:
    random = Random(0)
    return [(graph, shuffled(graph, random)) for graph in arrow_graphs()]


_ROWS = "Row i holds the edges that leave nodes[i]."

judge = coded(
    __name__,
    Round(
        _inputs,
        list[list[int]],
        _right,
        wrong=[
            (
                lambda g, nodes: _right(reverse(g), nodes),
                ("rows and columns are swapped", _ROWS),
            ),
            (
                lambda g, _: _right(g, list(g)),
                ("the order of nodes was not used", _ROWS),
            ),
            (_one_row, ("every row is the same list", "Make a new list for each row.")),
        ],
    ),
    praise="Each row and each column is in its place.",
)
