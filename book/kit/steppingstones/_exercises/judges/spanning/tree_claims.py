"""True or false, of minimum spanning trees."""

from steppingstones._exercises.shared.claims import Claim, all_weights_differ, claims
from steppingstones._exercises.shared.graphs import Priced
from steppingstones.weighted import kruskal


def _fit(graph: Priced) -> None:
    if not all_weights_differ(graph):
        raise ValueError("All the weights must be different.")
    if sum(map(len, graph.values())) < 2 * len(graph):
        raise ValueError("The graph must have a cycle.")


def _heaviest_is_used(graph: Priced) -> str | None:
    a, b = kruskal(graph)[-1]
    if all(weight <= graph[a][b] for node in graph for weight in graph[node].values()):
        return f"The heaviest edge, from {a} to {b}, is in the tree."
    return None


judge = claims(
    {
        "lightest at a node": Claim("One node alone is one side of a cut."),
        "heaviest": Claim("Must the heaviest edge be on a cycle?", _heaviest_is_used),
        "same tree": Claim("How many minimum trees are there, if all weights differ?"),
    },
    weighted=True,
    require=_fit,
)
