"""Try the same graphs again with other kinds of node.

One-letter nodes hide mistakes: `set(node)` is then the same as `{node}`.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from random import Random
from typing import Any

# Some names are part of another, and 0 is a node that Python takes for False.
TOWNS = [
    *("York", "New York", "Oslo", "Lima", "Limassol", "Rome", "Cairo", "Pune"),
    *("Accra", "Kyoto", "Quito", "Perth", "Hanoi", "Cork", "Lagos", "Bern"),
]
NUMBERS = [0, 10, 2, 7, 21, 1, 100, 12, 5, 33, 8, 64, 40, 19, 3, 55]
SQUARES = list(product(range(4), repeat=2))
ANY_NODES = (TOWNS, NUMBERS, SQUARES)

_FIRST, _SPREAD = 8, 30  # How many cases to take from the start, and from the rest.


def with_other_names(
    cases: Iterable[Any], names: Sequence[Sequence[Any]] = ANY_NODES
) -> list[Any]:
    """All the cases, then some of them again with the nodes from each of `names`.

    A case is renamed if its first argument is a graph. In its other arguments,
    whatever has the type of the graph's nodes is taken to be a node.
    """
    cases, random = list(cases), Random(0)
    graphs = [case for case in cases if _has_a_small_graph(case)]
    stride = len(graphs) // _SPREAD + 1
    again = [
        _renamed(case, pool, random)
        for turn, pool in enumerate(names)
        for case in graphs[:_FIRST] + graphs[_FIRST + turn :: stride]
    ]
    return cases + again


def _has_a_small_graph(case: Any) -> bool:
    first = case[0] if isinstance(case, tuple) and case else None
    return isinstance(first, dict) and 0 < len(first) < len(TOWNS)


def _renamed(case: Any, pool: Sequence[Any], random: Random) -> tuple[Any, ...]:
    graph, *others = case
    used = random.sample(pool[: len(graph)], len(graph))
    name = defaultdict(iter(pool[len(graph) :]).__next__, zip(graph, used, strict=True))
    node_type = type(next(iter(graph)))

    def rename(value: Any) -> Any:
        if type(value) is node_type:
            return name[value]
        if isinstance(value, dict):  # Its values are weights.
            return {name[node]: weight for node, weight in value.items()}
        if isinstance(value, list | tuple | set):
            return type(value)(map(rename, value))
        return value

    copy = {name[node]: rename(graph[node]) for node in graph}
    return copy, *map(rename, others)
