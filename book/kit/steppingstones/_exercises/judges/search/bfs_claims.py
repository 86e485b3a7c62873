"""True or false, of the tree of a breadth-first search."""

from typing import Any

from steppingstones._exercises.shared.claims import Claim, claims
from steppingstones._exercises.shared.graphs import Adjacency
from steppingstones.search import bfs


def _longer_in_the_tree(graph: Adjacency[Any]) -> str | None:
    parent = bfs(graph, "A").parent
    for a in graph:
        for b in graph[a]:
            if a != b and parent[a] != b and parent[b] != a:
                return f"{a} and {b} are adjacent, but not in the tree."
    return None


judge = claims(
    {
        "from the root": Claim("What does the invariant say of each node's level?"),
        "between any two": Claim(
            "Think about an edge that the tree leaves out.", _longer_in_the_tree
        ),
        "levels": Claim("When would the search have found the deeper end?"),
    },
    "A",
)
