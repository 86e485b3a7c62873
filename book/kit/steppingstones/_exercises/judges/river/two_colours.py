"""Two teams."""

from collections.abc import Callable, Hashable
from itertools import combinations
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import alone, journeys
from steppingstones._exercises.shared.faults import items_fault
from steppingstones._exercises.shared.graphs import Adjacency, linked
from steppingstones._exercises.text import terse
from steppingstones.search import bfs, components

SIZES = sizes.GRAPH


def trial(random: Random) -> tuple[Adjacency[str]]:
    nodes = random.sample("ABCDEFGHI", random.randint(2, 9))
    pairs = [pair for pair in combinations(nodes, 2) if random.random() < 0.25]
    return (linked(nodes, pairs),)


def _clash(graph: Any, colour: Any) -> tuple[Any, Any] | None:
    edges = ((a, b) for a in graph for b in graph[a])
    return next(((a, b) for a, b in edges if colour[a] == colour[b]), None)


def gist(function: Callable[..., Any], graph: Any) -> object:
    colour = function(graph)
    return colour and (
        set(colour),
        set(colour.values()) <= {0, 1},
        _clash(graph, colour),
    )


def _inputs() -> list[tuple[Any]]:
    random = Random(0)
    return alone(graph for graph, *_ in journeys()) + [trial(random) for _ in range(40)]


def _right(graph: Any) -> dict[Any, int] | None:
    level: dict[Any, int] = {}
    for component in components(graph):
        level |= bfs(graph, component[0]).distance
    return None if _clash(graph, level) else {node: level[node] % 2 for node in graph}


def _fault(colour: Any, _: Any, graph: Any) -> Fault | None:
    if fault := items_fault(list(colour), graph):
        return fault._replace(name="those are not the graph's nodes")
    if odd := [node for node in colour if colour[node] not in (0, 1)]:
        return Fault("a colour is not 0 or 1", nodes=odd)
    if edge := _clash(graph, colour):
        advice = f"In yours, both ends of {terse(edge)} have one colour."
        return Fault("two neighbours have one colour", advice, edges=[edge])
    return None


judge = coded(
    __name__,
    Round(
        _inputs,
        dict[Hashable, int] | None,
        _right,
        _fault,
        wanted="a colouring such as {}",
        noun="a way to colour this graph",
    ),
    praise="It coloured every graph that has no odd cycle.",
)
