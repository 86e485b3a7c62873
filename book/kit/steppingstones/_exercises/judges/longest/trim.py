"""Trim the dead ends."""

from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import journeys
from steppingstones._exercises.shared.faults import GRAPH, graph_fault
from steppingstones._exercises.shared.graphs import linked

SHORTCUTS = ("longest.block",)
SIZES = sizes.GRAPH_AND_ENDS


def _inputs() -> list[tuple[Any, ...]]:
    tail = linked("ABCDEFGH", ["AB", "BC", "CD", "DE", "EF", "FG", "GH"])
    return [*journeys(), (tail, "A", "B"), (tail, "H", "G")]


def _one_pass(graph: Any, start: Any, end: Any) -> Any:
    dead = {node for node in graph if len(graph[node]) < 2} - {start, end}
    return {
        node: [other for other in others if other not in dead]
        for node, others in graph.items()
        if node not in dead
    }


def _right(graph: Any, start: Any, end: Any) -> Any:
    while (smaller := _one_pass(graph, start, end)) != graph:
        graph = smaller
    return graph


def _fault(got: Any, right: Any, graph: Any, start: Any, end: Any) -> Fault | None:
    if lost := [node for node in (start, end) if node not in got]:
        advice = "The start and the end always stay."
        return Fault("an end of the ladder was trimmed", advice, nodes=lost)
    if lost := [node for node in right if node not in got]:
        advice = f"{lost[0]!r} can keep two edges, and two are enough to stay."
        return Fault("too much was trimmed", advice, nodes=lost)
    if gone := [(a, b) for a in got for b in got[a] if b in graph and b not in got]:
        advice = "{!r} still lists {!r}.".format(*gone[0])
        return Fault("an edge to a node that has gone", advice, edges=gone[:1])
    if kept := [node for node in graph if node in got and node not in right]:
        advice = f"{kept[0]!r} should have been trimmed."
        return Fault("a dead end is left", advice, nodes=kept)
    return graph_fault(got, right)


_ONCE = ("trimming only once", "Removing a dead end can make another.")

judge = coded(
    __name__,
    Round(_inputs, GRAPH, _right, _fault, wrong=[(_one_pass, _ONCE)]),
    praise="Every word that you trim lowers the upper bound by one step.",
)
