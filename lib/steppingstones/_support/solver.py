"""The integer program behind `proof`, run as a script in a process of its own.

A process can be stopped at any instant, which the solver itself cannot promise.
It reads one line of JSON, [edges, start, end], where `edges` lists the neighbours
of nodes 0, 1, 2, ... and writes a line [ceiling, [path, *loops]] for each round.
While a round is under way, it writes [ceiling, []] whenever the ceiling falls.
"""

import json
import os
import sys
import threading
from collections.abc import Iterable
from math import floor, inf, isfinite
from typing import Any

import highspy

_SLACK = 1e-3  # far more than the solver's rounding errors, far less than one step


class Model:
    """Choose as many edges as possible: two at a node or none, and one at each end.

    Every path obeys this rule, so no path has more edges than the best choice. But a
    path with separate loops beside it also obeys the rule. Each such loop is forbidden
    when it turns up, and the model is solved again.
    """

    def __init__(self, edges: list[list[int]], start: int, end: int) -> None:
        self.edges, self.start = edges, start
        # The first variables say which nodes are used, and the rest which edges.
        self.variable: dict[tuple[int, int], int] = {}
        pairs = [(a, b) for a in range(len(edges)) for b in edges[a] if a < b]
        for i, (a, b) in enumerate(pairs, len(edges)):
            self.variable[a, b] = self.variable[b, a] = i
        self.highs: Any = highspy.Highs()  # type: ignore[no-untyped-call]
        self.highs.silent()
        self.highs.setOptionValue("mip_rel_gap", 0)
        for i in range(len(edges) + len(pairs)):
            self.highs.addCol(i < len(edges), i in (start, end), 1, 0, [], [])
            self.highs.changeColIntegrality(i, highspy.HighsVarType.kInteger)
        self.highs.changeObjectiveSense(highspy.ObjSense.kMaximize)
        for node in range(len(edges)):
            self._require({node}, node, 1 if node in (start, end) else 2, spare=0)

    def _require(self, group: set[int], node: int, exits: int, spare: float) -> None:
        """If `node` is used, `exits` edges leave `group`, and up to `spare` more."""
        leaving = [
            self.variable[a, b]
            for a in sorted(group)
            for b in self.edges[a]
            if b not in group
        ]
        weights = [1] * len(leaving) + [-exits]
        self.highs.addRow(0, spare, len(weights), [*leaving, node], weights)

    def forbid(self, loop: list[int]) -> None:
        """A real path that visits a node of this loop must come in and go out."""
        # Naming every node of a long loop would swell the model for little gain.
        for node in loop if len(loop) < 8 else loop[:1]:
            self._require(set(loop), node, 2, spare=inf)

    def solve(self) -> tuple[int, list[list[int]]]:
        """The ceiling, and the pieces of an answer that reaches it, the path first."""
        self.highs.run()
        status = self.highs.getModelStatus()
        if status != highspy.HighsModelStatus.kOptimal:
            sys.exit(self.highs.modelStatusToString(status))
        value = self.highs.getSolution().col_value
        chosen = [
            [b for b in others if value[self.variable[a, b]] > 0.5]
            for a, others in enumerate(self.edges)
        ]
        pieces = _pieces(chosen, [self.start, *range(len(chosen))])
        return _steps(self.highs.getInfo().mip_dual_bound), pieces


def _steps(nodes: float) -> int:
    """Turn the solver's bound on the number of nodes into a bound on the steps."""
    return floor(nodes + _SLACK) - 1


def _pieces(chosen: list[list[int]], firsts: Iterable[int]) -> list[list[int]]:
    """Follow the chosen edges from each of `firsts` that is not yet on a piece."""
    pieces, seen = [], set()
    for first in firsts:
        if chosen[first] and first not in seen:
            piece, ahead = [], [first]
            while ahead:
                piece.append(ahead[0])
                seen.add(ahead[0])
                ahead = [node for node in chosen[piece[-1]] if node not in seen]
            pieces.append(piece)
    return pieces


def _leave_with_parent() -> None:
    """Input ends when the parent process does, however that came about."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


def main() -> None:
    """Solve round after round, until an answer has no loops."""
    model = Model(*json.loads(sys.stdin.readline()))
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    lowest = len(model.edges)

    def report(event: Any) -> None:
        nonlocal lowest
        bound = event.data_out.mip_dual_bound
        if isfinite(bound) and _steps(bound) < lowest:
            lowest = _steps(bound)
            print(json.dumps([lowest, []]), flush=True)

    model.highs.cbMipInterrupt.subscribe(report)
    while True:
        ceiling, pieces = model.solve()
        print(json.dumps([ceiling, pieces]), flush=True)
        if len(pieces) == 1:
            return
        for loop in pieces[1:]:
            model.forbid(loop)


if __name__ == "__main__":
    main()
