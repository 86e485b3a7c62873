"""Two teams."""

from collections.abc import Callable, Hashable
from itertools import combinations
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.graphs import Adjacency, linked
from steppingstones._exercises.shared.names import with_other_names
from steppingstones._exercises.shared.puzzles import journeys
from steppingstones._exercises.student import Student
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


def _is_bipartite(graph: Any) -> bool:
    level: dict[Any, int] = {}
    for component in components(graph):
        level |= bfs(graph, component[0]).distance
    return _clash(graph, level) is None


def _fault(graph: Any, colour: Any) -> tuple[str, str] | None:
    if not _is_bipartite(graph):
        if colour is None:
            return None
        return "this graph has an odd cycle", "Check each neighbour that has a colour."
    if colour is None:
        return (
            "two colours are enough here",
            "Only two equal colours on one edge clash.",
        )
    if set(colour) != set(graph):
        advice = "Colour every node and nothing else. Each component needs a search."
        return "those are not the graph's nodes", advice
    if not set(colour.values()) <= {0, 1}:
        return "a colour is not 0 or 1", "The other colour is 1 - colour."
    if edge := _clash(graph, colour):
        return f"both ends of {terse(edge)} have one colour", "They must differ."
    return None


@coded
def judge(student: Student) -> str:
    random = Random(0)
    graphs = [(graph,) for graph, *_ in journeys()] + [trial(random) for _ in range(40)]
    for (graph,) in with_other_names(graphs):
        wanted = "a colour for each node" if _is_bipartite(graph) else "None"
        reply = student(graph, wanted=wanted)
        if mistake := _fault(graph, reply.read(dict[Hashable, int] | None, wanted)):
            raise reply.wrong(wanted, mistake)
    return "It coloured every graph that has no odd cycle."
