"""The plain search."""

from collections.abc import Callable
from itertools import pairwise
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import journeys, random_arrows
from steppingstones._exercises.shared.graphs import Adjacency
from steppingstones._exercises.shared.searching import SEARCHES, shortest_paths

SHORTCUTS = SEARCHES
SIZES = sizes.GRAPH_AND_ENDS


def trial(random: Random) -> tuple[Adjacency[str], str, str]:
    graph = random_arrows(random, random.randint(1, 9))
    return graph, random.choice(list(graph)), random.choice(list(graph))


def gist(function: Callable[..., Any], graph: Any, start: Any, end: Any) -> object:
    path = function(graph, start, end)
    if path is None:
        return None
    return len(path), path[0], path[-1], all(b in graph[a] for a, b in pairwise(path))


judge = coded(
    __name__,
    shortest_paths(journeys),
    praise="Every path that it found was a shortest one.",
)
