"""Friends of each other."""

from functools import partial
from itertools import combinations

from steppingstones._exercises.names import NUMBERS
from steppingstones._exercises.registry import coded
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import (
    alone,
    networks,
    renumbered_networks,
)
from steppingstones._exercises.shared.graphs import Network
from steppingstones._growth.shapes import graphs

SIZES = graphs(lambda graph, n: (sizes.friends(graph),))


def _right(network: Network, times: int = 1) -> int:
    return times * sum(
        b in network[a] and c in network[a] and c in network[b]
        for a, b, c in combinations(network, 3)
    )


_ONCE = "Count a trio only in one order, such as a < b < c."

judge = coded(
    __name__,
    Round(
        lambda: alone([*networks(), *renumbered_networks()]),
        float,
        _right,
        wrong=[
            (partial(_right, times=k), (f"each triangle counted {k} times", _ONCE))
            for k in (2, 3, 6)
        ],
        names=[NUMBERS],
    ),
    praise="Now compare a random class with the karate club.",
)
