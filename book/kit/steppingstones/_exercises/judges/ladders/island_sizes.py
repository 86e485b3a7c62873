"""Measure the components."""

from random import Random

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.shared.graphs import Adjacency, linked
from steppingstones._exercises.shared.puzzles import journeys, shuffled
from steppingstones._exercises.shared.searching import SEARCHES
from steppingstones._exercises.student import Student
from steppingstones.search import components

SHORTCUTS = ("search.components", "ordering.strong_components", *SEARCHES)
SIZES = sizes.GRAPH


def trial(random: Random) -> tuple[Adjacency[str]]:
    words = shuffled("abcdefghijkl"[: random.randint(2, 12)], random)
    pairs = {tuple(sorted(random.sample(words, 2))) for _ in range(random.randrange(9))}
    return (linked(words, [(a, b) for a, b in sorted(pairs)]),)


def _right(graph: Adjacency[str]) -> list[int]:
    return list(map(len, components(graph)))


@coded
def judge(student: Student) -> str:
    alone = ("leaving out the words that stand alone", "Each is a component of size 1.")
    order = ("the smallest component comes first", "Put the biggest first.")
    compare(
        student,
        [*((graph,) for graph, _, _ in journeys()), ({},)],
        list[int],
        _right,
        "Count each word once, in its own component, and put the biggest first.",
        (lambda graph: [size for size in _right(graph) if size > 1], alone),
        (lambda graph: _right(graph)[::-1], order),
    )
    return "The sizes always add up to the number of words."
