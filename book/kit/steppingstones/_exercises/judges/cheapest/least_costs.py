"""Settled too soon."""

from collections.abc import Hashable
from functools import partial
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared.catalogue import random_trip, trips
from steppingstones._exercises.shared.faults import distances_fault
from steppingstones._exercises.shared.graphs import Priced
from steppingstones._exercises.shared.searching import CHEAPEST, listing_unreached
from steppingstones._growth.shapes import graphs
from steppingstones._mistakes import by_last_edge, first_sight
from steppingstones.weighted import dijkstra

SHORTCUTS = CHEAPEST
SIZES = graphs(lambda graph, n: (graph, 1), weighted=True)


def trial(random: Random) -> tuple[Priced, str]:
    return random_trip(random)[:2]


_HASTY = (
    "settling a node when it is first seen",
    "The first path to a node need not be its best.",
)
_PRIM = ("ranking by the last edge alone", "Rank each node by the whole path to it.")


def _right(graph: Any, start: Any) -> Any:
    return dijkstra(graph, start).distance


judge = coded(
    __name__,
    Round(
        lambda: [(graph, start) for graph, start, _ in trips()],
        dict[Hashable, float],
        _right,
        distances_fault,
        wrong=[
            *listing_unreached(_right),
            (partial(first_sight, ties=sorted), _HASTY),
            (first_sight, _HASTY),
            (by_last_edge, _PRIM),
        ],
    ),
    praise="No first path fooled it.",
)
