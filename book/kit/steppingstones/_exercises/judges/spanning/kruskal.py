"""The plain algorithm."""

from collections.abc import Callable, Hashable
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Mistake
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.villages import (
    Triple,
    as_graph,
    edge_lists,
    random_edges,
)
from steppingstones._exercises.student import Student
from steppingstones._growth.shapes import graphs
from steppingstones.search import components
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


def _fault(
    nodes: list[Any], edges: list[Triple], forest: list[Triple]
) -> Mistake | None:
    graph = as_graph(nodes, edges, plus=2)  # The library refuses negative weights.
    either_way = [*edges, *((weight, b, a) for weight, a, b in edges)]
    for edge in forest:
        if tuple(edge) not in either_way:
            return "that is not one of the edges", "Return each as (weight, a, b)."
    weights = [weight for weight, *_ in forest]
    if len(forest) > len(nodes) - _pieces(nodes, forest):
        return "those edges hold a cycle", "Skip an edge whose ends have the same root."
    if _pieces(nodes, forest) > _pieces(nodes, edges):
        advice = "Skip an edge only if a path of chosen edges joins its ends."
        return "two trees were left apart", advice
    if sorted(weights) != [graph[a][b] - 2 for a, b in kruskal(graph)]:
        return "a lighter forest exists", "Take the edges from the lightest up."
    if weights != sorted(weights):
        return "the edges are out of order", "List them from the lightest up."
    return None


@coded
def judge(student: Student) -> str:
    wanted = "a minimum spanning forest"
    for nodes, edges in edge_lists():
        reply = student(nodes, edges, wanted=wanted)
        forest = reply.read(list[list[Hashable]], wanted)
        if mistake := _fault(nodes, edges, forest):
            raise reply.wrong(wanted, mistake)
    return "Every forest was a minimum one."
