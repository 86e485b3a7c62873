"""Follow the estimate."""

from itertools import combinations, product
from math import dist
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared.catalogue import random_trip, trips
from steppingstones._exercises.shared.graphs import Priced, linked
from steppingstones._exercises.shared.searching import CHEAPEST, few_reads, least_cost
from steppingstones._growth.shapes import graphs
from steppingstones.weighted import dijkstra

SHORTCUTS = CHEAPEST
SIZES = graphs(lambda graph, n: (graph, 1, n, dict.fromkeys(graph, 0)), weighted=True)


def _estimates(graph: Priced, end: str, random: Random) -> dict[str, int]:
    """True distances with a limit on them, which are consistent."""
    turned = {b: {a: graph[a][b] for a in graph if b in graph[a]} for b in graph}
    to_go = dijkstra(turned, end).distance
    most = random.choice([0, 3, 6, 99])
    return {node: min(to_go.get(node, most), most) for node in graph}


def trial(random: Random) -> tuple[Priced, str, str, dict[str, int]]:
    graph, start, end = random_trip(random)
    return graph, start, end, _estimates(graph, end, random)


def _field(side: int) -> dict[Any, dict[Any, int]]:
    squares = list(product(range(side), repeat=2))
    pairs = [(a, b) for a, b in combinations(squares, 2) if dist(a, b) == 1]
    return {a: dict.fromkeys(others, 1) for a, others in linked(squares, pairs).items()}


def _inputs() -> list[tuple[Any, ...]]:
    random = Random(0)
    return [(g, start, end, _estimates(g, end, random)) for g, start, end in trips()]


def _crossing() -> list[tuple[Any, ...]]:
    field = _field(21)
    h = {(x, y): abs(x - 20) + abs(y - 10) for x, y in field}
    return [(field, (10, 10), (20, 10), h)]


_CALL = "a_star(a grid of 21 by 21, (10, 10), (20, 10), Manhattan distances)"

judge = coded(
    __name__,
    Round(
        _inputs,
        float | None,
        least_cost,
        noun="a path",
    ),
    few_reads(_crossing, _CALL, right=10, most=20),
    praise="It crossed a grid of 441 nodes, and expanded at most 20 of them.",
)
