"""A copy that is not a copy."""

from steppingstones._exercises.registry import coded
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import networks, renumbered_networks
from steppingstones._exercises.shared.faults import GRAPH, graph_fault
from steppingstones._exercises.shared.graphs import Network
from steppingstones._exercises.shared.searching import BOTH_ENDS
from steppingstones._growth.shapes import graphs

SIZES = graphs(lambda graph, n: (sizes.friends(graph), 0))


def _inputs() -> list[tuple[Network, int]]:
    every = [*networks(), *renumbered_networks()]
    return [(network, gone) for network in every for gone in network]


_ENTRY_ONLY = ("a friend who is no longer there", BOTH_ENDS)

judge = coded(
    __name__,
    Round(
        _inputs,
        GRAPH,
        lambda network, gone: {p: network[p] - {gone} for p in network if p != gone},
        graph_fault,
        wrong=[
            (
                lambda network, gone: {p: network[p] for p in network if p != gone},
                _ENTRY_ONLY,
            )
        ],
    ),
    praise="The old network is just as it was.",
)
