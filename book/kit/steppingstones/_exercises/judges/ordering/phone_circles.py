"""There and back."""

from collections.abc import Callable, Collection, Hashable
from itertools import chain, product
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import (
    alone,
    arrow_graphs,
    random_arrows,
)
from steppingstones._exercises.shared.faults import items_fault
from steppingstones._exercises.shared.graphs import Adjacency
from steppingstones.ordering import strong_components
from steppingstones.search import bfs

SHORTCUTS = ("ordering.strong_components",)
SIZES = sizes.DIGRAPH


def trial(random: Random) -> tuple[Adjacency[str]]:
    return (random_arrows(random, random.randrange(9)),)


def gist(function: Callable[..., Any], graph: Adjacency[str]) -> object:
    return sorted(map(sorted, function(graph)))


def _fault(groups: list[Any], right: list[Any], graph: Any) -> Fault | None:
    if fault := items_fault(list(chain(*groups)), graph):
        return fault._replace(name="that does not share out the nodes")
    if not all(groups):
        return Fault("a component is empty")
    rule = "Two nodes go together exactly when each can reach the other."
    for group in groups:
        for a, b in product(group, repeat=2):
            if b not in bfs(graph, a).distance:
                return Fault(f"{a} cannot reach {b}", rule, nodes=[a, b])
    for component in right:
        if component not in map(sorted, groups):
            return Fault("a component has been split", rule, nodes=component)
    return None


judge = coded(
    __name__,
    Round(
        lambda: alone(arrow_graphs()),
        Collection[Collection[Hashable]],
        lambda graph: sorted(map(sorted, strong_components(graph))),
        _fault,
    ),
    praise="It agrees with Kosaraju's method.",
)
