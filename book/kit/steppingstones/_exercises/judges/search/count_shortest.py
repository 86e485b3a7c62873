"""How many ways?"""

from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Known, Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import journeys
from steppingstones._exercises.shared.graphs import Adjacency, all_paths, linked

SHORTCUTS = ("ladders.all_ladders",)
SIZES = sizes.GRAPH_AND_ENDS


def _inputs() -> list[tuple[Any, ...]]:
    # Here two routes meet before the end, and meet a third at the end.
    uneven = linked("ACDEFGB", ["AC", "AD", "CE", "DE", "DF", "EG", "FG", "GB"])
    return [*journeys(), (uneven, "A", "B"), (uneven, "B", "A")]


def _forks() -> list[Known]:
    pairs = [(f"{i}", f"{i}{side}") for i in range(50) for side in "ab"]
    pairs += [(f"{i}{side}", f"{i + 1}") for i in range(50) for side in "ab"]
    chain = linked((node for pair in pairs for node in pair), pairs)
    return [Known((chain, "0", "50"), 2**50)]


def _lengths(graph: Adjacency[str], start: str, end: str) -> list[int]:
    return [len(path) for path in all_paths(graph, [start], end)]


def _right(*case: Any) -> int:
    found = _lengths(*case)
    return found.count(min(found, default=0))


def _fault(got: int, right: int, graph: Any, start: Any, end: Any) -> Fault:
    if right == 0:
        advice = f"No path leads to {end!r}: return 0."
        return Fault("a path where there is none", advice, nodes=[end])
    return Fault("that is not the answer")


_ADD = "Add up the counts of a node's neighbours that are one step nearer."
_SMALL = Round(
    _inputs,
    int,
    _right,
    _fault,
    wrong=[
        (lambda *case: len(_lengths(*case)), ("counting longer paths as well", _ADD)),
        (
            lambda *case: min(_right(*case), 1),
            ("counting one path where there are several", _ADD),
        ),
    ],
)
_TOO_MUCH = (
    "But a chain of 50 forks was too much for it. The next challenge: count the paths "
    "without listing them."
)

judge = coded(
    __name__,
    _SMALL,
    _SMALL.large(_forks, _TOO_MUCH),
    praise="It counted 1,125,899,906,842,624 paths through a chain of 50 forks.",
)
