"""What can be untrue of a path, a graph or a table of distances."""

from collections.abc import Collection, Hashable
from functools import partial
from itertools import pairwise
from types import GenericAlias
from typing import Any

from steppingstones._exercises.reply import Fault, Reply
from steppingstones._exercises.text import terse
from steppingstones._support.checks import count
from steppingstones.search import shortest_path

GRAPH = dict[Hashable, Collection[Hashable]]


def path_fault(
    graph: Any, path: list[Any], start: Any, end: Any, noun: str = "path"
) -> Fault | None:
    """The first thing that stops `path` from being a path from start to end."""
    fault = partial(Fault, path=path)
    if start != end and path[:1] == [end] and path[-1] == start:
        return fault(f"a {noun} returned backwards", f"Put {start!r} first.")
    if path[:1] != [start]:
        advice = f"The {noun} must begin with {start!r}."
        return fault(f"the start is {_amiss(start, path)}", advice, nodes=[start])
    if path[-1] != end:
        advice = f"The {noun} must finish with {end!r}."
        return fault(f"the end is {_amiss(end, path)}", advice, nodes=[end])
    seen = {start}
    for here, there in pairwise(path):
        if there not in graph:
            return fault(f"{terse(there)} is not in the graph")
        if there in seen:
            advice = f"A {noun} never comes back on itself."
            return fault(f"{there!r} is used twice", advice, nodes=[there])
        if there not in graph[here]:
            advice = f"No edge leads from {here!r} to {there!r}."
            return fault("a step with no edge", advice, nodes=[here, there])
        seen.add(there)
    return None


def _amiss(node: Any, path: list[Any]) -> str:
    return "out of place" if node in path else "missing"


def shortest_fault(
    path: list[Any], best: Any, graph: Any, start: Any, end: Any, noun: str = "path"
) -> Fault | None:
    """Accept any path that is as short as `best`."""
    if fault := path_fault(graph, path, start, end, noun):
        return fault
    if len(path) > len(best):
        advice = f"Yours takes {count(len(path) - 1, 'step')}. A shorter one exists."
        return Fault(f"a true {noun}, but not the shortest", advice, path=path)
    return None


def judge_shortest(
    reply: Reply, graph: Any, start: Any, end: Any, noun: str = "path"
) -> None:
    """Raise Wrong unless a shortest path has been written by hand."""
    wanted = f"a shortest {noun}"
    path = reply.read(GenericAlias(list, type(start)), wanted)
    best = shortest_path(graph, start, end)
    if fault := shortest_fault(path, best, graph, start, end, noun):
        raise reply.wrong(wanted, fault)


def graph_fault(got: Any, right: Any, *_: Any) -> Fault | None:
    """The first difference between two graphs, whatever their order."""
    for node in right:
        if node not in got:
            who = "It" if right[node] else "Even a node with no edges"
            return Fault(f"{node!r} is missing", f"{who} needs an entry.", nodes=[node])
    for node in got:
        if node not in right:
            return Fault(f"{terse(node)} should not be a node", nodes=[node])
    for node, others in got.items():
        if node in others:
            advice = f"{node!r} is listed as its own neighbour."
            return Fault("an edge to itself", advice, nodes=[node])
        if len(set(others)) < len(others):
            advice = f"{node!r} lists the same neighbour twice."
            return Fault("a repeated edge", advice, nodes=[node])
        for other in others:
            if other not in right[node]:
                advice = f"{node!r} should not list {terse(other)}."
                return Fault("an edge too many", advice, nodes=[node, other])
        for other in sorted(right[node]):
            if other not in others:
                one_way = node in got[other] and node in right[other]
                name = "an edge that goes only one way" if one_way else "a missing edge"
                advice = f"{node!r} should list {other!r}."
                return Fault(name, advice, edges=[(node, other), (other, node)])
    return None


def distances_fault(got: Any, right: Any, *_: Any) -> Fault:
    """The first difference between two tables of distances."""
    for node in right:
        if node not in got:
            advice = f"It needs an entry, which is {right[node]}."
            return Fault(f"{node!r} is missing", advice, nodes=[node])
    for node in got:
        if node not in right:
            advice = "List just the nodes that can be reached."
            return Fault(f"no path leads to {terse(node)}", advice, nodes=[node])
    node = next(node for node in right if got[node] != right[node])
    told = f"{node!r} has {terse(got[node])}, where {right[node]} is wanted."
    return Fault("a distance is wrong", told, nodes=[node])


def items_fault(got: list[Any], right: Any, *_: Any) -> Fault | None:
    """The first difference between two lists, whatever their order."""
    for item in right:
        if item not in got:
            return Fault("an item is missing", f"It lacks {terse(item)}.", nodes=[item])
    for item in got:
        if item not in right:
            advice = f"{terse(item)} does not belong in it."
            return Fault("an item too many", advice, nodes=[item])
        if got.count(item) > 1:
            advice = f"{terse(item)} is there more than once."
            return Fault("an item is repeated", advice, nodes=[item])
    return None


def numbering_fault(graph: Any, size: int, noun: str) -> Fault | None:
    """Whether the nodes are 0 to size - 1, each with edges to others among them."""
    if sorted(graph) != list(range(size)):
        advice = f"The keys must be the numbers from 0 to {size - 1}."
        return Fault(f"the wrong {noun}", advice)
    for node, others in graph.items():
        if node in others:
            return Fault("an edge to itself", f"{node} lists {node}.")
        if len(set(others)) < len(others):
            return Fault("a repeated edge", f"{node} lists one node twice.")
        for other in others:
            if other not in graph:
                advice = f"{node} lists {terse(other)}."
                return Fault("an edge to a node that does not exist", advice)
    return None


def network_fault(network: Any, people: int) -> Fault | None:
    """The first thing that stops this from being a network of friends."""
    if fault := numbering_fault(network, people, "people"):
        return fault
    for person, others in network.items():
        for other in others:
            if person not in network[other]:
                advice = f"{person} lists {other}, so {other} must list {person}."
                return Fault("a one-sided friendship", advice)
    return None
