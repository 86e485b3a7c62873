"""The nearest exit."""

from collections.abc import Hashable
from itertools import pairwise
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.rounds import Known, Round
from steppingstones._exercises.shared.catalogue import journeys
from steppingstones._exercises.shared.faults import distances_fault
from steppingstones._exercises.shared.graphs import Adjacency, linked
from steppingstones._exercises.shared.searching import listing_unreached
from steppingstones._growth.shapes import graphs
from steppingstones.search import bfs

SIZES = graphs(lambda graph, n: (graph, list(graph)[1::3]))


def trial(random: Random) -> tuple[Adjacency[str], list[str]]:
    graph = random.choice(journeys())[0]
    return graph, random.sample(list(graph), random.randint(1, len(graph)))


def _right(graph: Any, exits: list[Any]) -> dict[Any, int]:
    """The slow way: one search from each exit."""
    nearest: dict[Any, int] = {}
    for door in exits:
        for node, steps in bfs(graph, door).distance.items():
            nearest[node] = min(steps, nearest.get(node, steps))
    return nearest


def _first_to_arrive(graph: Any, exits: list[Any]) -> dict[Any, int]:
    found: dict[Any, int] = {}
    for door in exits:
        found = bfs(graph, door).distance | found
    return found


def _inputs() -> list[tuple[Any, ...]]:
    random = Random(0)
    cases = [(graph, list(dict.fromkeys(ends))) for graph, *ends in journeys()]
    return cases + [trial(random) for _ in range(30)]


def _corridor() -> list[Known]:
    corridor = linked(range(10_000), pairwise(range(10_000)))
    right = {node: node % 2 for node in corridor}
    return [Known((corridor, list(range(0, 10_000, 2))), right)]


_ALL = "Every exit is at distance 0, so all of them belong in the first level."
_SMALL = Round(
    _inputs,
    dict[Hashable, int],
    _right,
    distances_fault,
    wrong=[
        *listing_unreached(_right),
        (lambda graph, exits: _right(graph, exits[:1]), ("using only one exit", _ALL)),
        (_first_to_arrive, ("keeping the first exit that reaches a node", _ALL)),
    ],
)
_TOO_MUCH = "But 5,000 exits were too many for it. The next challenge: one search."

judge = coded(
    __name__,
    _SMALL,
    _SMALL.large(_corridor, _TOO_MUCH),
    praise="It coped with 5,000 exits, too.",
)
