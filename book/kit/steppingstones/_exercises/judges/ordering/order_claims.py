"""True or false, of finish times."""

from typing import Any

from steppingstones._exercises.shared.claims import Claim, claims
from steppingstones._exercises.shared.graphs import Adjacency, both_orders
from steppingstones.ordering import topological_order
from steppingstones.search import bfs


def _first_is_no_sink(graph: Adjacency[Any]) -> str | None:
    for first in both_orders(graph, graph)[1][:1]:
        for node in bfs(graph, first).distance:
            if first not in bfs(graph, node).distance:
                return (
                    f"{first} finishes first, but it reaches {node} with no way back."
                )
    return None


def _preorder_fails(graph: Adjacency[Any]) -> str | None:
    try:
        topological_order(graph)
    except ValueError:  # The claim is only about DAGs.
        return None
    preorder = both_orders(graph, graph)[0]
    for a in graph:
        for b in graph[a]:
            if preorder.index(b) < preorder.index(a):
                return f"{b} is discovered before {a}, which has an edge to it."
    return None


judge = claims(
    {
        "last": Claim("Of two components with an edge between, which finishes later?"),
        "first": Claim("What if a node's only edge is a back edge?", _first_is_no_sink),
        "preorder": Claim("What if two edges lead into one node?", _preorder_fails),
    },
    one_way=True,
)
