"""The working of the drills that relax edges."""

from collections.abc import Iterable

from .lattice import Weights


class Relaxed:
    """What is known once the edges out of some nodes have been relaxed, in order."""

    def __init__(self, graph: Weights, start: str, settled: Iterable[str]) -> None:
        self.fringe = {start: 0}
        self.parent: dict[str, str] = {}
        self.improved = 0  # How often a finite distance was lowered.
        self.tied = False  # Whether a second path ever weighed the same as the best.
        self.settled: dict[str, int] = {}
        for node in settled:
            self.settled[node] = self.fringe.pop(node)
            for other, weight in graph[node].items():
                if other not in self.settled:
                    self._relax(node, other, self.settled[node] + weight)

    def _relax(self, node: str, other: str, cost: int) -> None:
        if other in self.fringe:
            if cost == self.fringe[other]:
                self.tied = True
            if cost >= self.fringe[other]:
                return
            self.improved += 1
        self.fringe[other], self.parent[other] = cost, node
