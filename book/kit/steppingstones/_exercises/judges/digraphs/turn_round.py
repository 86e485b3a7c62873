"""Reverse the edges."""

from steppingstones._exercises.registry import coded
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import (
    alone,
    digraphs,
    renumbered_digraphs,
)
from steppingstones._exercises.shared.faults import GRAPH, graph_fault
from steppingstones._exercises.shared.searching import ONE_LIST
from steppingstones.random_graphs import reverse

SHORTCUTS = ("random_graphs.reverse",)
SIZES = sizes.DIGRAPH

_COPIED = ("the edges were copied, not turned", "Who should list whom?")

judge = coded(
    __name__,
    Round(
        lambda: alone([*digraphs(), *renumbered_digraphs()]),
        GRAPH,
        reverse,
        graph_fault,
        wrong=[
            (lambda graph: graph, _COPIED),
            (lambda g: dict.fromkeys(g, [a for a in g for _ in g[a]]), ONE_LIST),
        ],
    ),
    praise="A search of the turned graph finds every node that can reach its start.",
)
