"""Which way?"""

from collections.abc import Callable
from typing import Any

from steppingstones._exercises.names import TOWNS
from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import forks, random_trip, trips
from steppingstones._exercises.shared.faults import path_fault
from steppingstones._exercises.shared.graphs import Priced, cost_of
from steppingstones._exercises.shared.searching import CHEAPEST
from steppingstones._exercises.text import terse
from steppingstones.search import shortest_path
from steppingstones.weighted import cheapest_path

SHORTCUTS = CHEAPEST
SIZES = sizes.NAMED_WEIGHTS_AND_ENDS

trial = random_trip


def gist(function: Callable[..., Any], graph: Priced, start: str, end: str) -> object:
    path = function(graph, start, end)
    return path and (path[0], path[-1], cost_of(graph, path), len(path) - len({*path}))


def _fault(
    path: list[str], best: Any, graph: Priced, start: str, end: str
) -> Fault | None:
    if fault := path_fault(graph, path, start, end):
        return fault
    if (cost := cost_of(graph, path)) != cost_of(graph, best):
        return Fault(f"that path costs {cost}, and one costs less", path=path)
    return None


def _wanted(best: Any, graph: Priced, *_: Any) -> str:
    return (
        f"{terse(best)}, or any that costs {cost_of(graph, best)}" if best else "None"
    )


_EDGES = ("counting edges, not weights", "The fewest steps need not cost least.")
_SMALL = Round(
    trips,
    list[str] | None,
    cheapest_path,
    _fault,
    wrong=[(shortest_path, _EDGES)],
    wanted=_wanted,
    noun="a path",
    names=[TOWNS],
)
_TOO_MUCH = (
    "But a chain of 40 forks was too much for it. The next challenge: go on from each "
    "node only once."
)

judge = coded(
    __name__,
    _SMALL,
    _SMALL.large(lambda: [(forks(40), "0", "40")], _TOO_MUCH),
    praise="Every path that it found was a cheapest one.",
)
