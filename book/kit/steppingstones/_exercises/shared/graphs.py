"""Small graphs to try, smallest first, and the faults a path or a graph can have."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations, pairwise
from types import GenericAlias
from typing import Any

from steppingstones import coursework
from steppingstones._exercises.reply import Mistake, Reply
from steppingstones._exercises.text import terse
from steppingstones._support.checks import count
from steppingstones.search import Node, shortest_path

Adjacency = dict[Node, list[Node]]


def subsets(items: Sequence[Any]) -> Iterator[tuple[Any, ...]]:
    """Every choice from the items, the smallest choices first."""
    for size in range(len(items) + 1):
        yield from combinations(items, size)


def linked(nodes: Iterable[Node], pairs: Iterable[Sequence[Node]]) -> Adjacency[Node]:
    """The graph in which each pair is joined both ways."""
    graph: Adjacency[Node] = {node: [] for node in nodes}
    for a, b in pairs:
        graph[a].append(b)
        graph[b].append(a)
    return graph


def small_graphs(nodes: Sequence[Node], least: int = 2) -> Iterator[Adjacency[Node]]:
    """Every graph on the first few nodes, by number of nodes and then of edges."""
    for size in range(least, len(nodes) + 1):
        for pairs in subsets(list(combinations(nodes[:size], 2))):
            yield linked(nodes[:size], pairs)


def all_paths(
    graph: Adjacency[Node], path: list[Node], end: Node
) -> Iterator[list[Node]]:
    """Every way to carry a path on to `end` without a repeat. For tiny graphs only."""
    if path[-1] == end:
        yield path
        return
    for other in graph[path[-1]]:
        if other not in path:
            yield from all_paths(graph, [*path, other], end)


def path_fault(
    graph: Adjacency[Node], path: list[Node], start: Node, end: Node, noun: str = "path"
) -> Mistake | None:
    """Name the first thing that stops `path` from being a path from start to end."""
    if start != end and path[:1] == [end] and path[-1] == start:
        return (f"a {noun} returned backwards", f"Put {start!r} first.")
    if path[:1] != [start]:
        return ("the start is missing", f"The {noun} must begin with {start!r}.")
    if path[-1] != end:
        return ("the end is missing", f"The {noun} must finish with {end!r}.")
    seen = {start}
    for here, there in pairwise(path):
        if there not in graph:
            return (f"{terse(there)} is not in the graph", "Use only what is listed.")
        if there in seen:
            return (f"{there!r} is used twice", f"A {noun} never comes back on itself.")
        if there not in graph[here]:
            return ("a step with no edge", f"No edge leads from {here!r} to {there!r}.")
        seen.add(there)
    return None


def read_path(
    reply: Reply, graph: Adjacency[Node], start: Node, end: Node, wanted: str
) -> list[Node]:
    """The path in a reply, if it leads from start to end."""
    path: list[Node] = reply.read(list[Hashable], wanted)
    if mistake := path_fault(graph, path, start, end):
        raise reply.wrong(wanted, mistake)
    return path


def judge_shortest(
    reply: Reply, graph: Adjacency[Node], start: Node, end: Node, noun: str = "path"
) -> None:
    """Accept any shortest path, or None where there is no path."""
    best = shortest_path(graph, start, end)
    wanted = f"a shortest {noun}"
    if reply.printed is not None:
        wanted = f"{wanted}, such as {terse(best)}" if best else "None"
    node_shape = Hashable if isinstance(start, tuple) else type(start)
    path = reply.read(GenericAlias(list, node_shape) | None, wanted)
    if best is None:
        if path is not None:
            advice = f"Nothing leads from {start!r} to {end!r}, so return None."
            raise reply.wrong(wanted, (f"a {noun} where there is none", advice))
    elif path is None:
        advice = f"None is only for when nothing leads from {start!r} to {end!r}."
        raise reply.wrong(wanted, (f"a {noun} was missed", advice))
    elif mistake := path_fault(graph, path, start, end, noun):
        raise reply.wrong(wanted, mistake)
    elif len(path) > len(best):
        advice = f"Yours takes {count(len(path) - 1, 'step')}. A shorter one exists."
        raise reply.wrong(wanted, (f"a true {noun}, but not the shortest", advice))


def graph_fault(got: Adjacency[Node], right: Adjacency[Node]) -> Mistake | None:
    """Name the first difference between two graphs, whatever their order."""
    for node in right:
        if node not in got:
            who = "Every node" if right[node] else "Even a node with no edges"
            return (f"{node!r} is missing", f"{who} needs an entry.")
    for node, others in got.items():
        if node not in right:
            return (f"{terse(node)} should not be a node", "Check what you add.")
        if node in others:
            return ("an edge to itself", f"{node!r} is listed as its own neighbour.")
        if len(set(others)) < len(others):
            return ("a repeated edge", f"{node!r} lists the same neighbour twice.")
        for other in others:
            if other not in right[node]:
                return ("an edge too many", f"{node!r} should not list {terse(other)}.")
        for other in right[node]:
            if other not in others:
                one_way = node in got[other] and node in right[other]
                name = "an edge that goes only one way" if one_way else "a missing edge"
                return (name, f"{node!r} should list {other!r}.")
    return None


def distances_fault(
    got: Mapping[Node, float], right: Mapping[Node, float], rule: str
) -> Mistake:
    """Name the first difference between two tables. `rule` explains a wrong number."""
    start = next(iter(right))
    if start not in got:
        return "the start is missing", f"{start!r} needs an entry too, which is 0."
    for node in right:
        if node not in got:
            advice = f"A path leads from {start!r} to {node!r}, so it needs an entry."
            return f"{node!r} is missing", advice
    for node in got:
        if node not in right:
            advice = "List just those that can be reached."
            return f"no path leads to {terse(node)}", advice
    if got[start] != 0:
        return "the start's distance is wrong", "It is 0, and must stay so to the end."
    node = next(node for node in right if got[node] != right[node])
    told = f"{node!r} has {terse(got[node])}, where {right[node]} is wanted."
    return "a distance is wrong", f"{told} {rule}"


def shares_one_container(graph: object) -> Mistake | None:
    """Notice when dict.fromkeys has given every node the very same list or set."""
    if isinstance(graph, dict) and len(graph) > 1:
        first, *rest = graph.values()
        if isinstance(first, list | set) and first and all(v is first for v in rest):
            kind = type(first).__name__
            advice = (
                f"What is added for one appears for all. Make a new {kind} for each."
            )
            return (f"every node shares one {kind}", advice)
    return None


def as_objects(
    links: Adjacency[str],
) -> tuple[coursework.Graph, dict[str, coursework.Node]]:
    """The same graph in the course's classes, and its nodes by name."""
    graph, nodes = coursework.Graph(), {name: coursework.Node(name) for name in links}
    for node in nodes.values():
        graph.addNode(node)
    for name, others in links.items():
        graph.adjacencyLists[nodes[name]] += [nodes[other] for other in others]
    return graph, nodes


def as_links(graph: coursework.Graph) -> Adjacency[str]:
    """The same graph as a dictionary. The classes may be a student's own."""
    return {
        node.getName(): [other.getName() for other in graph.neighborsOf(node)]
        for node in graph.nodes
    }
