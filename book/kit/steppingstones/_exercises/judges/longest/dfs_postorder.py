"""The plain depth-first search."""

from collections.abc import Hashable
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import arrow_graphs, random_arrows
from steppingstones._exercises.shared.faults import items_fault
from steppingstones._exercises.shared.graphs import Adjacency, both_orders
from steppingstones._mistakes import deep, turned_lists

SHORTCUTS = ("ordering.finish",)
SIZES = sizes.GRAPH_AND_START


def trial(random: Random) -> tuple[Adjacency[str], str]:
    graph = random_arrows(random, random.randint(1, 9))
    return graph, random.choice(list(graph))


def _right(graph: Any, start: Any) -> list[Any]:
    return both_orders(graph, [start])[1]


def _preorder(graph: Any, start: Any) -> list[Any]:
    return list(deep(graph, [start], list))


def _fault(got: list[Any], right: list[Any], *_: Any) -> Fault:
    if fault := items_fault(got, right):
        return fault
    early, due = next((a, b) for a, b in zip(got, right, strict=True) if a != b)
    advice = f"{due!r} finishes before {early!r}."
    return Fault("the order is wrong", advice, nodes=[early])


_AFTER = "A node finishes only when the search from each of its neighbours has."
_LAST_FIRST = (
    "trying the last neighbour first",
    "Try them in the order of their list.",
)

judge = coded(
    __name__,
    Round(
        lambda: [
            (graph, start) for graph in arrow_graphs() for start in list(graph)[:2]
        ],
        list[Hashable],
        _right,
        _fault,
        wrong=[
            (_preorder, ("that is the preorder", _AFTER)),
            (
                lambda g, s: _preorder(g, s)[::-1],
                ("that is the preorder backwards", _AFTER),
            ),
            (lambda g, s: _right(turned_lists(g), s), _LAST_FIRST),
        ],
    ),
    praise="Each node finished after all those that it discovered.",
)
