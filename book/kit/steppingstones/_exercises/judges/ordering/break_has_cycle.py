"""Break it: a cycle, judged by distances."""

from steppingstones._exercises.breaking import Adjacency, breaks
from steppingstones.search import bfs


def has_cycle(graph: Adjacency, start: str) -> bool:
    distance = {start: 0}
    queue = [start]
    for node in queue:
        for other in graph[node]:
            if other not in distance:
                distance[other] = distance[node] + 1
                queue.append(other)
            elif distance[other] < distance[node]:
                return True
    return False


@breaks(
    has_cycle,
    "A",
    opening={"A": ["B", "C"], "B": ["D"], "C": ["D"], "D": []},
    one_way=True,
    advice="That answer is true of what A can reach. Look for a cycle with no edge "
    "that leads nearer to A, or for such an edge with no cycle.",
)
def judge(graph: Adjacency, got: bool) -> str | None:
    on_a_cycle = [
        node
        for node in bfs(graph, "A").distance
        if any(node in bfs(graph, other).distance for other in graph[node])
    ]
    if on_a_cycle and not got:
        return f"The code returns False, but {on_a_cycle[0]} is on a cycle."
    if got and not on_a_cycle:
        return "The code returns True, but no cycle can be reached from A."
    return None
