"""True or false, of depth-first search."""

from typing import Any

from steppingstones._exercises.shared.claims import Claim, claims
from steppingstones._exercises.shared.graphs import Adjacency, both_orders
from steppingstones._exercises.text import terse


def _not_a_mirror(graph: Adjacency[Any]) -> str | None:
    preorder, postorder = both_orders(graph, ["A"])
    if postorder == preorder[::-1]:
        return None
    return f"The preorder is {terse(preorder)}, and the postorder {terse(postorder)}."


judge = claims(
    {
        "same size": Claim("How many edges has a tree that holds every node?"),
        "taller": Claim("Can any path from A be shorter than the BFS tree's?"),
        "mirror": Claim(
            "What if the search steps back, and then goes on?", _not_a_mirror
        ),
    },
    "A",
)
