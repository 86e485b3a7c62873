"""As fast as possible."""

from random import Random

from steppingstones._exercises.registry import coded
from steppingstones._exercises.rounds import Known, Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import (
    alone,
    arrow_graphs,
    forks,
    random_arrows,
)
from steppingstones._exercises.shared.graphs import Adjacency, all_paths

SIZES = sizes.DIGRAPH


def trial(random: Random) -> tuple[Adjacency[str]]:
    return (random_arrows(random, random.randrange(9), cycles=False),)


def _right(graph: Adjacency[str]) -> int:
    paths = (path for a in graph for b in graph for path in all_paths(graph, [a], b))
    return max(map(len, paths), default=0)


def _forks() -> list[Known]:
    return [Known([{node: list(others) for node, others in forks(40).items()}], 81)]


_EDGES = ("counting edges, not courses", "A chain of two courses takes two terms.")
_SMALL = Round(
    lambda: alone(arrow_graphs(cycles=False)),
    int,
    _right,
    wrong=[(lambda graph: max(_right(graph) - 1, 0), _EDGES)],
)
_TOO_MUCH = (
    "But a chain of 40 forks was too much for it. The next challenge: work out each "
    "course's answer only once."
)

judge = coded(
    __name__,
    _SMALL,
    _SMALL.large(_forks, _TOO_MUCH),
    praise="It found the longest of over a million million paths.",
)
