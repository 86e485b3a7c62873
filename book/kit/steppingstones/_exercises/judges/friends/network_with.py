"""Made to order."""

from functools import partial
from itertools import product
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Known, Round
from steppingstones._exercises.shared.catalogue import small_graphs
from steppingstones._exercises.shared.faults import network_fault
from steppingstones._exercises.shared.graphs import Network, as_sets
from steppingstones._growth.shapes import graphs
from steppingstones.friends import random_friendships

SIZES = graphs(lambda graph, n: ([len(graph[node]) for node in graph],))


def _inputs(large: bool) -> list[Known]:
    """Lists of degrees, each with a network that has them, if any does."""
    real: list[Any] = [*small_graphs(range(5), least=1)]
    real += [random_friendships(12, 25, seed=seed) for seed in range(5)]
    real += [random_friendships(12, 6 * n, seed=n) for n in range(1, 11)]
    possible = {tuple(map(len, graph.values())): as_sets(graph) for graph in real}
    small = [d for n in range(1, 5) for d in product(range(n + 1), repeat=n)]
    small += list(product(range(5), repeat=5))[::31]
    larger = sorted((d for d in possible if len(d) > 4), key=lambda d: (len(d), d))
    every = [*small, (4, 4, 4, 1, 1), (4, 4, 2, 1, 1), *larger]
    return [Known([list(d)], possible.get(d)) for d in every if (len(d) > 5) == large]


def _fault(network: Network, _: Any, degrees: list[int]) -> Fault | None:
    if fault := network_fault(network, len(degrees)):
        return fault
    for person, degree in enumerate(degrees):
        if len(network[person]) != degree:
            advice = f"Person {person} has {len(network[person])}, not {degree}."
            return Fault("the wrong number of friends", advice)
    return None


_SMALL = Round(
    partial(_inputs, large=False),
    dict[int, set[int]] | None,
    fault=_fault,
    wanted="a network such as {}",
    noun="a network with those degrees",
)
_TOO_MUCH = (
    "But 12 people were too many for it. The next challenge: find a greedy method, "
    "which never takes a friendship back."
)

judge = coded(
    __name__,
    _SMALL,
    _SMALL.large(partial(_inputs, large=True), _TOO_MUCH),
    praise="Here, for once, a greedy choice is never a mistake.",
)
