"""True or false, of shortest paths."""

from steppingstones._exercises.shared.claims import Claim, all_weights_differ, claims
from steppingstones._exercises.shared.graphs import Priced
from steppingstones.weighted import dijkstra


def _edge_counts(graph: Priced) -> list[int]:
    """The numbers of edges on up to two shortest paths to T, the most first."""
    distance = dijkstra(graph, "S").distance
    counts = {"S": [0]}
    for node in list(distance)[1:]:  # in the order settled
        before = [
            a for a in graph[node] if distance[a] + graph[a][node] == distance[node]
        ]
        options = [edges + 1 for a in before for edges in counts[a]]
        counts[node] = sorted(options, reverse=True)[:2]
    return counts["T"]


def _changes(graph: Priced) -> str | None:
    heavier = {a: {b: weight + 1 for b, weight in graph[a].items()} for a in graph}
    old = dijkstra(graph, "S").distance["T"] + _edge_counts(graph)[0]
    new = dijkstra(heavier, "S").distance["T"]
    if new < old:
        return f"A path that was shortest would weigh {old}, and another only {new}."
    return None


def _ties(graph: Priced) -> str | None:
    if all_weights_differ(graph) and len(_edge_counts(graph)) > 1:
        return "Its weights all differ, and two paths from S to T tie for shortest."
    return None


judge = claims(
    {
        "double": Claim("What happens to the weight of each whole path?"),
        "add one": Claim("How much does a path of three edges gain?", _changes),
        "unique": Claim("Can two sums of different numbers be equal?", _ties),
    },
    "S",
    "T",
    weighted=True,
)
