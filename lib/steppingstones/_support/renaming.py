"""Name each node by one character, so that a long path can be a string."""

import sys
from collections.abc import Mapping, Sequence
from typing import Any

from .checks import within
from .graphs import require_graph

Renamed = Mapping[str, Sequence[str]]
"""A graph in which every node is a single character."""


def rename(
    graph: Any, start: object, end: object
) -> tuple[list[Any], Renamed, str, str]:
    """The nodes, and the graph, start and end with node number i renamed chr(i).

    Self-loops and repeated edges are dropped, and neighbours follow the order of the
    nodes, so it makes no difference whether they came in a list or a set.
    """
    require_graph(graph)
    unlisted = {other for node in graph for other in graph[node] if other not in graph}
    nodes = [*graph, *sorted(unlisted, key=repr)]
    within(sys.maxunicode, len(nodes), "node")
    names = {node: chr(i) for i, node in enumerate(nodes)}
    renamed = dict.fromkeys(names.values(), "")
    for node in graph:
        others = {names[other] for other in graph[node]} - {names[node]}
        renamed[names[node]] = "".join(sorted(others))
    return nodes, renamed, names[start], names[end]
