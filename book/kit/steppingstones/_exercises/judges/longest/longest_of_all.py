"""Try everything."""

from collections.abc import Hashable
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import journeys
from steppingstones._exercises.shared.faults import path_fault
from steppingstones._exercises.shared.graphs import all_paths, linked
from steppingstones._mistakes import turned_lists

SHORTCUTS = (
    "proof.longest_path",
    "longest.long_path",
    "longest.local_search",
    "ladders.all_ladders",
)
SIZES = sizes.GRAPH_AND_ENDS


def _inputs() -> list[tuple[Any, ...]]:
    trap = linked("ABCDEFG", ["AC", "CB", "AD", "DE", "EC", "CF", "FG", "GB"])
    return [*journeys(), (trap, "A", "B")]


def _right(graph: Any, start: Any, end: Any) -> list[Any] | None:
    return max(all_paths(graph, [start], end), key=len, default=None)


def _fault(
    path: list[Any], best: Any, graph: Any, start: Any, end: Any
) -> Fault | None:
    if fault := path_fault(graph, path, start, end):
        return fault
    if len(path) < len(best):
        return Fault("a true path, but not the longest", path=path)
    return None


_FIRST = ("stopping at the first path found", "A later one may be longer.")

judge = coded(
    __name__,
    Round(
        _inputs,
        list[Hashable] | None,
        _right,
        _fault,
        wrong=[
            (lambda g, a, b: next(all_paths(g, [a], b), None), _FIRST),
            (lambda g, a, b: next(all_paths(turned_lists(g), [a], b), None), _FIRST),
        ],
        wanted="a longest path, such as {}",
        noun="a path",
    ),
    praise="It found a longest path every time. The word graph has too many to try.",
)
