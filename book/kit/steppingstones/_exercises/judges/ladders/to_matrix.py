"""From list to matrix."""

from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared.arrows import arrow_graphs, random_arrows
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.shared.graphs import Adjacency
from steppingstones._exercises.shared.puzzles import shuffled
from steppingstones._exercises.student import Student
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


@coded
def judge(student: Student) -> str:
    advice = "Row i holds the edges that leave nodes[i]."
    random = Random(0)
    compare(
        student,
        [(graph, shuffled(graph, random)) for graph in arrow_graphs()],
        list[list[int]],
        _right,
        advice,
        (
            lambda g, nodes: _right(reverse(g), nodes),
            ("rows and columns are swapped", advice),
        ),
        (lambda g, _: _right(g, list(g)), ("the order of nodes was not used", advice)),
        (_one_row, ("every row is the same list", "Make a new list for each row.")),
    )
    return "Each row and each column is in its place."
