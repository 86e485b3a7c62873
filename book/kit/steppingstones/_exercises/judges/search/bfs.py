"""Search with objects."""

from contextlib import suppress
from functools import partial
from math import inf
from typing import Any

from steppingstones import coursework
from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Mistake, Reply, Wrong
from steppingstones._exercises.shared.graphs import Adjacency, as_objects
from steppingstones._exercises.shared.puzzles import journeys
from steppingstones._exercises.shared.searching import (
    FIFO,
    MARKED_LATE,
    ONE_MORE,
    SEARCHES,
)
from steppingstones._exercises.student import Student
from steppingstones._exercises.text import clip, terse
from steppingstones._growth.shapes import graphs
from steppingstones.search import bfs

SHORTCUTS = ("coursework.bfs", *SEARCHES)


def _with_start(links: Adjacency[int], n: int) -> tuple[object, object]:
    named = {str(node): [str(other) for other in links[node]] for node in links}
    graph, nodes = as_objects(named)
    return graph, nodes["1"]


SIZES = graphs(_with_start)

_UNREACHED = (
    "a node that cannot be reached is marked as if it were",
    "An unreached node has None for its distance and its parent.",
)


def _lists(links: Adjacency[str], nodes: dict[str, coursework.Node]) -> object:
    return {nodes[name]: [nodes[other] for other in links[name]] for name in links}


def _search(
    student: Student,
    links: Adjacency[str],
    graph: coursework.Graph,
    start: coursework.Node,
    earlier: str = "",
) -> Reply:
    call = f"{earlier}bfs(graph, {start.name})"
    search = partial(student.function, graph, start)
    return student.run(search, lambda: {"graph": terse(links), "call": call})


def _right_when_fresh(student: Student, links: Adjacency[str], start: str) -> bool:
    graph, nodes = as_objects(links)
    _search(student, links, graph, nodes[start])
    return _search_fault(links, nodes, start) is None


def _found_twice(student: Student, links: Adjacency[str], start: str) -> bool:
    """Whether a node past the start is given its right distance, and then another."""
    graph, nodes = as_objects(links)
    given: list[tuple[str, object]] = []

    def record(node: coursework.Node, distance: Any) -> None:
        given.append((node.name, distance))
        coursework.Node.setDistance(node, distance)

    for node in nodes.values():
        vars(node)["setDistance"] = partial(record, node)
    _search(student, links, graph, nodes[start])
    return any(
        (name, right) in given
        and (name, right + 1) in given[given.index((name, right)) :]
        and nodes[name].getDistance() != right
        for name, right in bfs(links, start).distance.items()
        if name != start
    )


def _search_fault(
    links: Adjacency[str], nodes: dict[str, coursework.Node], start: str
) -> tuple[Mistake, dict[str, str], tuple[str, str]] | None:
    """Any parent that is one step nearer will do."""
    distance = bfs(links, start).distance
    for name, node in nodes.items():
        got, right = node.getDistance(), distance.get(name)
        if got != right and (got, right) != (inf, None):
            mistake = ("a distance is wrong", ONE_MORE)
            finder = node.getParent()
            if right is None:
                mistake = _UNREACHED
            elif name == start:
                advice = "It is 0 steps from itself, and must stay so to the end."
                mistake = ("the start's distance is wrong", advice)
            elif got is None or got == inf:
                advice = f"Edges lead from {start} to {name}, so it needs a distance."
                mistake = ("a node was left without a distance", advice)
            elif any(
                finder is nodes[other] and got == distance[other] + 1
                for other in links[name]
            ):
                mistake = ("a node was reached the long way round", FIFO)
            rows = {
                "found": f"{name} has distance {terse(got)}",
                "wanted": f"distance {right}",
            }
            return mistake, rows, (name, "distance")
    for name, node in nodes.items():
        parent: object = node.getParent()
        nearer = [
            o for o in links[name] if distance.get(o, inf) < distance.get(name, 0)
        ]
        allowed: list[object] = [nodes[other] for other in nearer]
        if parent not in (allowed or [None]):
            mistake = ("a parent is wrong", "It is the node that found this one first.")
            if name not in distance:
                mistake = _UNREACHED
            elif name == start:
                mistake = (
                    "the start has a parent",
                    "Nothing found it, so give it None.",
                )
            elif isinstance(parent, str):
                mistake = ("a name in place of a node", "Give setParent the Node.")
            shown = (
                parent.name if isinstance(parent, coursework.Node) else terse(parent)
            )
            found = clip(f"{name} has parent {shown}")
            rows = {
                "found": found,
                "wanted": f"parent {' or '.join(nearer) or None}",
            }
            return mistake, rows, (name, "parent")
    return None


@coded
def judge(student: Student) -> str:
    for links, first, second in journeys():
        graph, nodes = as_objects(links)
        # The second search finds the marks that the first one left behind.
        for start, earlier in [(first, ""), (second, f"bfs(graph, {first}), then ")]:
            reply = _search(student, links, graph, nodes[start], earlier)
            if fault := _search_fault(links, nodes, start):
                mistake, rows, mark = fault
                with suppress(Wrong):
                    if earlier and _right_when_fresh(student, links, start):
                        advice = "Begin by resetting every node in graph.nodes."
                        mistake = ("marks left by the last search", advice)
                    elif _found_twice(student, links, start):
                        mistake = MARKED_LATE
                wrong = reply.blame(mistake, rows)
                wrong.mark = mark
                raise wrong
            lists = graph.adjacencyLists
            if graph.nodes != [*nodes.values()] or lists != _lists(links, nodes):
                advice = "Leave graph.nodes and the lists of neighbours as they are."
                raise reply.blame(("it changed the graph", advice), {})
    return "It can search the same graph again and again, as word ladders will need."
