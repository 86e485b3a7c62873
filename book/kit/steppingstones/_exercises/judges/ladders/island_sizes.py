"""Measure the components."""

from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import alone, journeys, shuffled
from steppingstones._exercises.shared.graphs import Adjacency, linked
from steppingstones._exercises.shared.searching import SEARCHES
from steppingstones.search import components

SHORTCUTS = ("search.components", "ordering.strong_components", *SEARCHES)
SIZES = sizes.GRAPH


def trial(random: Random) -> tuple[Adjacency[str]]:
    words = shuffled("abcdefghijkl"[: random.randint(2, 12)], random)
    pairs = {tuple(sorted(random.sample(words, 2))) for _ in range(random.randrange(9))}
    return (linked(words, [(a, b) for a, b in sorted(pairs)]),)


def _right(graph: Adjacency[str]) -> list[int]:
    return list(map(len, components(graph)))


_ALONE = ("leaving out the words that stand alone", "Each is a component of size 1.")
_ORDER = ("the smallest component comes first", "Put the biggest first.")


def _fault(got: list[int], right: list[int], _: Any) -> Fault:
    if sorted(got) == sorted(right):
        return Fault("the sizes are out of order", "Put the biggest first.")
    return Fault("that is not the answer")


judge = coded(
    __name__,
    Round(
        lambda: alone([*(graph for graph, _, _ in journeys()), {}]),
        list[int],
        _right,
        _fault,
        wrong=[
            (lambda graph: [size for size in _right(graph) if size > 1], _ALONE),
            (lambda graph: _right(graph)[::-1], _ORDER),
        ],
    ),
    praise="The sizes always add up to the number of words.",
)
