"""Break it: one-way edges, searched as if they went both ways."""

from steppingstones._exercises.breaking import Adjacency, breaks
from steppingstones.random_graphs import reverse
from steppingstones.search import bfs


def all_reach(graph: Adjacency, goal: int) -> bool:
    for node in graph:
        if node != goal and not graph[node]:
            return False  # a dead end
    found = [goal]
    for node in found:
        for other in graph:
            linked = other in graph[node] or node in graph[other]
            if linked and other not in found:
                found.append(other)
    return len(found) == len(graph)


@breaks(
    all_reach,
    0,
    opening={0: [1], 1: [2], 2: [0]},
    one_way=True,
    advice="That answer is true of your graph. Look for one in which every node has "
    "an edge out, and yet some node cannot get to 0.",
)
def judge(graph: Adjacency, got: bool) -> str | None:
    arrive = bfs(reverse(graph), 0).distance
    stranded = [node for node in graph if node not in arrive]
    # The code says False only for a dead end or an island, and then it is right.
    if got and stranded:
        return f"The code returns True, but no path leads from {stranded[0]} to 0."
    return None
