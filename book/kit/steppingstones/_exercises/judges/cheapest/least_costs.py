"""Settled too soon."""

from collections.abc import Hashable, Mapping
from heapq import heappop, heappush
from random import Random

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared.arrows import Priced, random_trip, trips
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.shared.graphs import distances_fault
from steppingstones._exercises.shared.searching import CHEAPEST
from steppingstones._exercises.student import Student
from steppingstones._growth.shapes import graphs
from steppingstones.weighted import dijkstra

SHORTCUTS = CHEAPEST
SIZES = graphs(lambda graph, n: (graph, 1), weighted=True)


def trial(random: Random) -> tuple[Priced, str]:
    return random_trip(random)[:2]


def _first_offers(graph: Priced, start: str) -> dict[str, int]:
    offers, heap = {start: 0}, [(0, start)]
    while heap:
        cost, node = heappop(heap)
        for other in graph[node].keys() - offers.keys():
            offers[other] = cost + graph[node][other]
            heappush(heap, (offers[other], other))
    return offers


def _right(graph: Priced, start: str) -> Mapping[str, float]:
    return dijkstra(graph, start).distance


@coded
def judge(student: Student) -> str:
    hasty = (
        "settling a node when it is first seen",
        "The first path to a node need not be its best.",
    )
    rule = "Give each node the least cost of any path to it."
    compare(
        student,
        [(graph, start) for graph, start, _ in trips()],
        dict[Hashable, float],
        _right,
        lambda got, *case: distances_fault(got, _right(*case), rule),
        (_first_offers, hasty),
    )
    return "No first path fooled it."
