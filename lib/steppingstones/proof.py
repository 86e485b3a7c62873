"""The longest path, with proof: a lower and an upper bound that meet."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from time import monotonic
from typing import Generic

from ._support.checks import at_least, whole, within
from ._support.graphs import subgraph
from ._support.solver_process import Solver
from .longest import block, local_search
from .search import Graph, Node

_MOVES = 200  # each search makes this many moves, and then we look for a report


@dataclass(frozen=True)
class Result(Generic[Node]):
    """What is known about the longest path."""

    path: list[Node] | None
    """The longest path found, or None if there is no path at all."""
    upper_bound: int
    """No path has more steps than this. It is 0 if there is no path."""

    @property
    def proved(self) -> bool:
        """Whether it is certain that no longer path exists."""
        return self.path is None or len(self.path) - 1 == self.upper_bound


def longest_path(
    graph: Graph[Node],
    start: Node,
    end: Node,
    *,
    seconds: float = 60,
    seed: int = 0,
    progress: Callable[[Result[Node]], object] | None = None,
) -> Result[Node]:
    """Look for the longest path, until it is proved or `seconds` have passed.

    Every edge must go both ways. `progress` is given the first result and each
    better one, so a caller who stops the search with Ctrl-C still has the best.
    Which of several longest paths comes back can differ from run to run.

    >>> result = longest_path({"S": "AB", "A": "SBE", "B": "SA", "E": "A"}, "S", "E")
    >>> result.path, result.upper_bound, result.proved
    (['S', 'B', 'A', 'E'], 3, True)
    """
    at_least(0, "seconds", seconds)
    seed = whole("seed", seed)
    deadline = monotonic() + seconds
    part = block(graph, start, end)
    best: Result[Node] = Result(None, 0)
    if not part:
        return best
    with Solver(part, start, end) as solver:
        for result in _close_in(part, start, end, solver, seed):
            if progress and result != best:
                progress(result)
            best = result
            if best.proved or monotonic() >= deadline:
                break
    return best


def _close_in(
    part: Graph[Node], start: Node, end: Node, solver: Solver[Node], seed: int
) -> Iterator[Result[Node]]:
    """Search for longer paths while the solver lowers the bound. This never ends."""
    search = local_search(part, start, end, seed=seed)
    guided: Iterator[list[Node]] = iter([])  # a second search, once the solver has news
    path, ceiling = next(search), len(part) - 1
    while True:
        yield Result(path, ceiling)
        report = solver.next_report(wait=False)
        if report is None:
            found = [*islice(search, _MOVES), *islice(guided, _MOVES)]
            path = max([path, *found], key=len)
            continue
        ceiling = min(ceiling, report.ceiling)
        if report.path:
            path = max(path, report.path, key=len)
            # The solver is good at choosing nodes, and the search at joining them.
            seed += 1
            guided = local_search(subgraph(part, report.nodes), start, end, seed=seed)


def ceilings(graph: Graph[Node], start: Node, end: Node, rounds: int) -> list[int]:
    """The most steps that a path could have, after each round of the solver.

    The first round allows loops beside the path. Each later round forbids the loops
    of the round before. No clock is involved. With no path, the list is empty.

    >>> ceilings({"S": "ABE", "A": "SE", "B": "SE", "E": "SAB"}, "S", "E", 1)
    [2]
    """
    at_least(0, "rounds", whole("rounds", rounds))
    within(1_000_000, rounds, "round")
    part = block(graph, start, end)
    if len(part) < 2:
        return [0] * rounds if part else []
    found: list[int] = []
    with Solver(part, start, end) as solver:
        while len(found) < rounds:
            report = solver.next_report(wait=True)
            if report is None:  # the last answer had no loops, so it stands
                found.append(found[-1])
            elif report.path:
                found.append(report.ceiling)
    return found
