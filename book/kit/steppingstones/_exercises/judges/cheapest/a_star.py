"""Follow the estimate."""

from itertools import combinations, product
from math import dist
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared.arrows import Priced, random_trip, trips
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.shared.graphs import linked
from steppingstones._exercises.shared.searching import CHEAPEST
from steppingstones._exercises.student import Student
from steppingstones._growth.shapes import graphs
from steppingstones._running.watched import Watched
from steppingstones.weighted import dijkstra

SHORTCUTS = CHEAPEST
SIZES = graphs(lambda graph, n: (graph, 1, n, dict.fromkeys(graph, 0)), weighted=True)


def _estimates(graph: Priced, end: str, random: Random) -> dict[str, int]:
    """True distances with a limit on them, which are consistent."""
    turned = {b: {a: graph[a][b] for a in graph if b in graph[a]} for b in graph}
    to_go = dijkstra(turned, end).distance
    most = random.choice([0, 3, 6, 99])
    return {node: min(to_go.get(node, most), most) for node in graph}


def trial(random: Random) -> tuple[Priced, str, str, dict[str, int]]:
    graph, start, end = random_trip(random)
    return graph, start, end, _estimates(graph, end, random)


def _field(side: int) -> dict[Any, dict[Any, int]]:
    squares = list(product(range(side), repeat=2))
    pairs = [(a, b) for a, b in combinations(squares, 2) if dist(a, b) == 1]
    return {a: dict.fromkeys(others, 1) for a, others in linked(squares, pairs).items()}


@coded
def judge(student: Student) -> str:
    advice = (
        "Rank by g + h, but add each weight to g alone. Stop when the end is popped."
    )
    random = Random(0)
    compare(
        student,
        [(g, start, end, _estimates(g, end, random)) for g, start, end in trips()],
        float | None,
        lambda graph, start, end, _: dijkstra(graph, start).distance.get(end),
        advice,
    )
    field = Watched(_field(21))
    h = {(x, y): abs(x - 20) + abs(y - 10) for x, y in field}
    rows = {
        "call": "a_star(a grid of 21 by 21, (10, 10), (20, 10), Manhattan distances)"
    }
    reply = student.run(
        lambda: student.function(field, (10, 10), (20, 10), h), rows.copy
    )
    reply.expect(float | None, 10, advice)
    if not 0 < len(field.asked) <= 20:
        looks = {"expanded": f"{len(field.asked)} nodes", "wanted": "from 10 to 20"}
        advice = (
            "Put g + h first in each entry, and ask for graph[node] as you need it."
        )
        raise reply.blame(("the estimate is not steering the search", advice), looks)
    return f"It crossed a grid of 441 nodes, and expanded {len(field.asked)} of them."
