"""Draw the graph."""

from collections.abc import Collection
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared.faults import graph_fault
from steppingstones._exercises.shared.words import WORD_GRAPHS
from steppingstones.ladders import word_graph
from steppingstones.river import states

SHORTCUTS = ("river.cube", *WORD_GRAPHS)


def _fault(got: Any, right: Any, size: int) -> Fault | None:
    if any(len(state) != size for state in got):
        advice = "A state has `size` letters, whatever `size` is."
        return Fault("a state of the wrong length", advice)
    return graph_fault(got, right)


judge = coded(
    __name__,
    Round(
        lambda: [(size,) for size in range(1, 7)],
        dict[str, Collection[str]],
        lambda size: word_graph(states(size)),
        _fault,
    ),
    praise="Three passengers give 8 states and 12 edges: a cube.",
)
