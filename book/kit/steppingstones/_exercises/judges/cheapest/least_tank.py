"""The smallest tank."""

from itertools import pairwise

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.arrows import Priced, forks, random_trip, trips
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.student import Student
from steppingstones.search import bfs
from steppingstones.weighted import cheapest_path, dijkstra

SIZES = sizes.WEIGHTS_AND_ENDS

trial = random_trip


def _right(graph: Priced, start: str, end: str) -> int | None:
    """Try each size of tank in turn."""
    for tank in range(10):
        roads = {a: [b for b in graph[a] if graph[a][b] <= tank] for a in graph}
        if end in bfs(roads, start).distance:
            return tank
    return None


def _of_the_cheapest(graph: Priced, start: str, end: str) -> int | None:
    if (path := cheapest_path(graph, start, end)) is None:
        return None
    return max((graph[a][b] for a, b in pairwise(path)), default=0)


@coded
def judge(student: Student) -> str:
    advice = (
        "A path is as good as its heaviest edge. Find the path whose heaviest is least."
    )
    compare(
        student,
        trips(),
        float | None,
        _right,
        advice,
        (
            lambda g, a, b: dijkstra(g, a).distance.get(b),
            ("adding up the fuel", advice),
        ),
        (_of_the_cheapest, ("keeping to the cheapest path", advice)),
    )
    if (reply := student.keeps_up(forks(40), "0", "40")) is None:
        return (
            "But a chain of 40 forks was too much for it. The next challenge: a heap."
        )
    reply.expect(float | None, 1, advice)
    return "The same loop has answered a new question."
