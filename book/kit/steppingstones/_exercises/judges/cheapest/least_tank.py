"""The smallest tank."""

from itertools import pairwise

from steppingstones._exercises.registry import coded
from steppingstones._exercises.rounds import Known, Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import forks, random_trip, trips
from steppingstones._exercises.shared.graphs import Priced
from steppingstones._exercises.shared.searching import least_cost
from steppingstones.search import bfs
from steppingstones.weighted import cheapest_path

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


_RULE = "A path is as good as its heaviest edge. Find the path whose heaviest is least."
_SMALL = Round(
    trips,
    float | None,
    _right,
    wrong=[
        (least_cost, ("adding up the fuel", _RULE)),
        (_of_the_cheapest, ("keeping to the cheapest path", _RULE)),
    ],
    noun="a path",
)
_TOO_MUCH = (
    "But a chain of 40 forks was too much for it. The next challenge: go on from each "
    "node only once."
)

judge = coded(
    __name__,
    _SMALL,
    _SMALL.large(lambda: [Known((forks(40), "0", "40"), 1)], _TOO_MUCH),
    praise="It found the smallest tank every time.",
)
