"""Break it: distances from a search that marks late."""

from typing import Any

from steppingstones._exercises.breaking import Adjacency, breaks
from steppingstones._support.checks import count
from steppingstones.search import bfs


def distances(graph: Adjacency, start: str) -> dict[Any, int]:
    distance = {start: 0}
    done = set()
    queue = [start]
    while queue:
        node = queue.pop(0)
        done.add(node)
        for other in graph[node]:
            if other not in done:
                distance[other] = distance[node] + 1
                queue.append(other)
    return distance


@breaks(
    distances,
    "A",
    opening={"A": ["B", "C"], "B": ["A", "D"], "C": ["A", "D"], "D": ["B", "C"]},
    advice="Every one of those distances is right. Can you make it write a node's "
    "distance twice, with two different numbers?",
)
def judge(graph: Adjacency, got: dict[Any, int]) -> str | None:
    for node, steps in bfs(graph, "A").distance.items():
        if got[node] != steps:
            return (
                f"The code puts {node} at {count(got[node], 'step')} from A, but it is "
                f"only {count(steps, 'step')} away."
            )
    return None
