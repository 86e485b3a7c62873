"""Who is stranded?"""

from collections.abc import Collection, Hashable
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.rounds import Known, Round
from steppingstones._exercises.shared.catalogue import digraphs, renumbered_digraphs
from steppingstones._exercises.shared.faults import items_fault
from steppingstones._exercises.shared.graphs import unreached
from steppingstones._exercises.shared.searching import AGAINST, SEARCHES
from steppingstones._growth.shapes import graphs
from steppingstones.random_graphs import reverse

SHORTCUTS = ("ordering.strong_components", *SEARCHES)
SIZES = graphs(lambda graph, n: (graph, n), directed=True)


def _inputs() -> list[tuple[Any, ...]]:
    graphs = [*digraphs(), *renumbered_digraphs()]
    return [(graph, target) for graph in graphs for target in list(graph)[:4]]


def _chain() -> list[Known]:
    chain = {node: [node + 1] for node in range(30_000)}
    chain[30_000] = []
    return [Known((chain, 29_999), [30_000])]


_SMALL = Round(
    _inputs,
    Collection[Hashable],
    lambda graph, target: unreached(reverse(graph), target),
    items_fault,
    wrong=[(unreached, AGAINST)],
)
_TOO_MUCH = (
    "But a chain of 30,000 nodes was too much for it. The next challenge: do it with a "
    "single search that has no recursion, and keep the seen nodes in a set."
)

judge = coded(
    __name__,
    _SMALL,
    _SMALL.large(_chain, _TOO_MUCH),
    praise="It copes with a chain of 30,000 nodes, too.",
)
