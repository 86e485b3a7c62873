"""One road for free."""

from itertools import pairwise

from steppingstones._exercises.registry import coded
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import random_trip, trips
from steppingstones._exercises.shared.graphs import Priced
from steppingstones._exercises.shared.searching import least_cost
from steppingstones.weighted import cheapest_path, dijkstra

SIZES = sizes.WEIGHTS_AND_ENDS

trial = random_trip


def _right(graph: Priced, start: str, end: str) -> int | None:
    """Try the voucher on each road in turn."""
    cheaper = [graph | {a: graph[a] | {b: 0}} for a in graph for b in graph[a]]
    costs = [dijkstra(each, start).distance.get(end) for each in [graph, *cheaper]]
    return min((cost for cost in costs if cost is not None), default=None)


def _afterwards(graph: Priced, start: str, end: str) -> int | None:
    path = cheapest_path(graph, start, end)
    if path is None:
        return None
    tolls = [graph[a][b] for a, b in pairwise(path)]
    return sum(tolls) - max(tolls, default=0)


_STATE = "A node must say where you are, and whether the voucher has been used."

judge = coded(
    __name__,
    Round(
        trips,
        float | None,
        _right,
        wrong=[
            (least_cost, ("the voucher was not used", _STATE)),
            (_afterwards, ("choosing the path before thinking of the voucher", _STATE)),
        ],
        noun="a path",
    ),
    praise="It found the best road for the voucher every time.",
)
