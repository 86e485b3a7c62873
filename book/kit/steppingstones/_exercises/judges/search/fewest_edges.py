"""The plain search."""

from collections.abc import Callable
from itertools import pairwise
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.arrows import random_arrows
from steppingstones._exercises.shared.graphs import Adjacency, judge_shortest
from steppingstones._exercises.shared.names import with_other_names
from steppingstones._exercises.shared.puzzles import journeys
from steppingstones._exercises.shared.searching import SEARCHES
from steppingstones._exercises.student import Student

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


@coded
def judge(student: Student) -> str:
    for graph, start, end in with_other_names(journeys()):
        judge_shortest(student(graph, start, end), graph, start, end)
    return "Every path that it found was a shortest one."
