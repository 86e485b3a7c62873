"""No node left behind."""

from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.shared.chance import RANDOM_DIGRAPHS, often, variety
from steppingstones._exercises.shared.graphs import unreached
from steppingstones._support.checks import count
from steppingstones.random_graphs import reverse

SIZES = {"n nodes with two edges each": lambda n: (n, 2)}


def _fault(graph: Any, right: Any, n: int, m: int) -> Fault | None:
    if fault := RANDOM_DIGRAPHS.fault(graph, right, n, m):
        return fault
    gaps = [(0, node) for node in unreached(graph, 0)]
    gaps += [(node, 0) for node in unreached(reverse(graph), 0)]
    if gaps:
        advice = "No path leads from {} to {}.".format(*gaps[0])
        return Fault("edges out of every node, but not a way to every node", advice)
    return None


_SIZES = [(2, 1), (3, 1), (3, 2), (4, 1), (4, 2), (5, 4), (7, 2), (8, 3), (9, 7)]
_RULES = RANDOM_DIGRAPHS.but(
    inputs=lambda: often(*_SIZES),
    fault=_fault,
    wanted=lambda _, n, m: (
        f"{n} nodes that all reach each other, with {count(m, 'edge')} each"
    ),
)
_TOO_MUCH = (
    "But connected_digraph(60, 1) was too much for it. Luck almost never makes such a "
    "graph. The next challenge: get it right at the first try."
)

judge = coded(
    __name__,
    _RULES,
    variety(_RULES, (4, 1)),
    variety(_RULES, (4, 2)),
    _RULES.large(lambda: [(60, 1)], _TOO_MUCH),
    praise="It even manages 60 nodes with one edge each, which luck would not.",
)
