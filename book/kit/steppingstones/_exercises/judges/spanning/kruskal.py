"""The plain algorithm."""

from collections.abc import Callable, Hashable
from functools import partial
from random import Random
from types import GenericAlias
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shapes import called
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import edge_lists, random_edges
from steppingstones._exercises.shared.graphs import Triple, as_graph
from steppingstones._exercises.text import terse
from steppingstones._growth.shapes import graphs
from steppingstones._mistakes import unless_both_ends_used
from steppingstones.search import components, shortest_path
from steppingstones.weighted import kruskal

SHORTCUTS = ("weighted.kruskal", "weighted.spanning_tree")


def _as_lists(graph: dict[int, dict[int, int]], n: int) -> tuple[object, object]:
    return list(graph), [(graph[a][b], a, b) for a, b in sizes.edge_list(graph)]


SIZES = graphs(_as_lists, weighted=True)


def trial(random: Random) -> tuple[list[Any], list[Triple]]:
    return random_edges(random, random.randint(1, 9))


def gist(function: Callable[..., Any], nodes: list[Any], edges: list[Triple]) -> object:
    forest = function(nodes, edges)
    return (
        [edge[0] for edge in forest],
        _pieces(nodes, forest),
        set(forest) <= set(edges),
    )


def _pieces(nodes: list[Any], edges: list[Triple]) -> int:
    return len(components(as_graph(nodes, edges)))


def _right(nodes: list[Any], edges: list[Triple]) -> list[Triple]:
    graph = as_graph(nodes, edges, plus=2)  # The library refuses negative weights.
    listed = {frozenset(edge[1:]): edge for edge in edges}
    return [listed[frozenset(ends)] for ends in kruskal(graph)]


def _fault(
    forest: list[Any], right: list[Triple], nodes: list[Any], edges: list[Triple]
) -> Fault | None:
    either_way = [*edges, *((weight, b, a) for weight, a, b in edges)]
    for edge in map(tuple, forest):
        if edge not in either_way:
            advice = f"{terse(edge)} is not on the list. Return each as (weight, a, b)."
            return Fault("that is not one of the edges", advice)
    fault = partial(Fault, chosen=[(a, b) for _, a, b in forest])
    for i, (_, a, b) in enumerate(forest):
        if _pieces(nodes, forest[: i + 1]) != len(nodes) - i - 1:
            advice = f"Earlier edges of yours already join {a!r} to {b!r}."
            return fault("those edges hold a cycle", advice, edges=[(a, b)])
    graph = as_graph(nodes, forest)
    for _, a, b in right:
        if not shortest_path(graph, a, b):
            advice = f"An edge joins {a!r} to {b!r}, but no path of your edges does."
            return fault("two trees were left apart", advice, edges=[(a, b)])
    weights, least = ([edge[0] for edge in each] for each in (forest, right))
    if sorted(weights) != least:
        advice = f"Yours weighs {sum(weights)}, and the lightest weighs {sum(least)}."
        return fault("a lighter forest exists", advice)
    if weights != least:
        return fault("the edges are out of order", "List them from the lightest up.")
    return None


_BOTH_USED = (
    "skipping an edge if both of its ends have edges",
    "They may be in different trees.",
)
_EDGE = called(list[Hashable], "a (weight, a, b) edge", "(weight, a, b) edges")

judge = coded(
    __name__,
    Round(
        edge_lists,
        GenericAlias(list, _EDGE),
        _right,
        _fault,
        wrong=[(lambda _, edges: unless_both_ends_used(sorted(edges)), _BOTH_USED)],
        wanted="a minimum spanning forest, such as {}",
        drawn=as_graph,
    ),
    praise="Every forest was a minimum one.",
)
