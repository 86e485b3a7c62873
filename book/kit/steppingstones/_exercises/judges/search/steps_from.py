"""Too far, twice over."""

from collections.abc import Hashable

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Mistake
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.shared.graphs import Adjacency, distances_fault
from steppingstones._exercises.shared.puzzles import journeys
from steppingstones._exercises.shared.searching import FIFO, MARKED_LATE, SEARCHES
from steppingstones._exercises.student import Student
from steppingstones.search import bfs

SHORTCUTS = SEARCHES
SIZES = sizes.GRAPH_AND_START

_FIRST_FOUND = (
    "A node is one step farther away than the node that found it first. Write its "
    "distance then, and never again."
)


def _by_stack(graph: Adjacency[str], start: str) -> dict[str, int]:
    """The distances that come out when only the stack is left unmended."""
    distance, stack = {start: 0}, [start]
    while stack:
        node = stack.pop()
        fresh = [other for other in graph[node] if other not in distance]
        distance |= dict.fromkeys(fresh, distance[node] + 1)
        stack += fresh
    return distance


def _marking_late(graph: Adjacency[str], start: str) -> dict[str, int]:
    """The distances that come out when a node is marked as it leaves the queue."""
    distance, queue, done = {start: 0}, [start], set()
    for node in queue:
        done.add(node)
        fresh = [other for other in graph[node] if other not in done]
        distance |= dict.fromkeys(fresh, distance[node] + 1)
        queue += fresh
    return distance


@coded
def judge(student: Student) -> str:
    def right(graph: Adjacency[str], start: str) -> dict[str, int]:
        return bfs(graph, start).distance

    def fault(got: dict[str, int], graph: Adjacency[str], start: str) -> Mistake:
        return distances_fault(got, right(graph, start), _FIRST_FOUND)

    cases = [(graph, start) for graph, start, _ in journeys()]
    stack = (_by_stack, ("a stack in place of the queue", FIFO))
    late = (_marking_late, MARKED_LATE)
    compare(student, cases, dict[Hashable, int], right, fault, stack, late)
    return "First in, first out is what makes the first way found a shortest way."
