"""Give each node, with its distance, as it is settled."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from ..._mistakes import by_last_edge, deep, first_sight, nearest_first
from ...weighted import dijkstra
from ..dice import Dice
from ..lattice import shapes
from ..on_graphs import OnNodes
from ..question import BETWEEN, NUMBER, Steps, in_words, label, misconception, number
from ..relaxing import Relaxed


@dataclass
class Drill(OnNodes):
    start: str

    title = "Dijkstra's algorithm"
    place = 10, 1
    heading = "Node and distance"
    prompt = "Press the node that is settled next, then type its distance."
    form = '(node, distance) pairs, such as ("A", 0)'
    spelling = f"[A-Za-z]|{NUMBER}"
    between = rf"{BETWEEN}|[:=]|\bat\b|\bd(?=\[[a-z]\])"
    example = "a letter and a distance, such as B 7"
    numeric = True

    @classmethod
    def candidates(cls, dice: Dice) -> Iterator[Self]:
        for shape in shapes(dice):
            weights = dice.shuffled(range(1, 13))
            yield cls(shape, shape.weighted(weights), shape.any_node(dice))

    def call(self) -> tuple[Any, ...]:
        return dijkstra, self.graph, self.start

    def solve(self) -> Steps:
        return list(dijkstra(self.graph, self.start).distance.items())

    def is_hard(self) -> bool:
        """Two distances are improved, and nothing is ever tied."""
        if len({distance for _, distance in self.answer}) < len(self.answer):
            return False
        known = self._after(self.answer)
        return known.improved == 2 and not known.tied

    @misconception("keeping the first distance found for each node, with no relaxing")
    def first_sight(self) -> Steps:
        return list(first_sight(self.graph, self.start).items())

    @misconception("ranking by the last edge alone, as Prim's algorithm does")
    def by_edge(self) -> Steps:
        return list(by_last_edge(self.graph, self.start).items())

    @misconception("always walking on to the latest node's nearest neighbour")
    def nearest_neighbour(self) -> Steps:
        cost: dict[str, int] = {}
        for node, before in deep(self.graph, [self.start], nearest_first).items():
            cost[node] = cost[before] + self.graph[before][node] if before else 0
        return list(cost.items())

    def _after(self, done: Steps) -> Relaxed:
        return Relaxed(self.graph, self.start, (node for node, _ in done))

    def task(self) -> str:
        return (
            f"Run Dijkstra's algorithm from {self.start}. Give each node as it is "
            f"settled, with its distance, beginning with {self.start} at 0."
        )

    def parts_of(self, step: Any) -> list[str]:
        return [step[0]]

    def show(self, step: Any) -> str:
        return f"{step[0]} at {step[1]}"

    def waiting(self, done: Steps) -> list[str]:
        return sorted(self._after(done).fringe)

    def working(self, done: Steps) -> dict[str, str]:
        fringe = sorted(self._after(done).fringe.items())
        return {"Unsettled, with d": in_words(f"{node} {d}" for node, d in fringe)}

    def why_not(self, done: Steps, step: Any) -> str:
        (node, said), known = step, self._after(done)
        if not done:
            return f"The start, {self.start}, is settled first, at 0."
        if node not in known.fringe:
            return f"{node} is still at ∞: none of its neighbours is settled."
        [(right, least)] = self.allowed(done)
        if node != right:
            return (
                f"{node} has d = {known.fringe[node]}, but {right} has d = {least}. "
                "Only the smallest d is sure to be final."
            )
        before = known.parent[node]
        path = f"{known.settled[before]} + {self.graph[before][node]}"
        return f"{node} is right, but not {said}. By way of {before}, it costs {path}."

    def read(self, step: Any) -> Any:
        node, distance = step
        return label(node), number(distance)
