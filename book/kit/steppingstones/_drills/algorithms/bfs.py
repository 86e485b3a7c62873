"""Give the nodes as they leave the queue."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from ..._mistakes import deep, marking_late, with_stack
from ...search import bfs
from ..dice import Dice
from ..lattice import shapes
from ..on_graphs import OnNodes
from ..question import Steps, in_words, misconception


@dataclass
class Drill(OnNodes):
    start: str

    title = "Breadth-first search"
    place = 2, 1
    prompt = "Press the node that leaves the queue next."

    @classmethod
    def candidates(cls, dice: Dice) -> Iterator[Self]:
        for shape in shapes(dice):
            yield cls(shape, shape.undirected(), shape.any_node(dice))

    def call(self) -> tuple[Any, ...]:
        return bfs, self.graph, self.start

    def solve(self) -> Steps:
        return list(bfs(self.graph, self.start).distance)

    def is_hard(self) -> bool:
        """Three levels beyond the start."""
        return max(bfs(self.graph, self.start).distance.values()) == 3

    @misconception("using a stack in place of the queue")
    def with_stack(self) -> Steps:
        return with_stack(self.graph, self.start).order

    @misconception("taking each level in alphabetical order, and not as it was queued")
    def sorted_levels(self) -> Steps:
        distance = bfs(self.graph, self.start).distance
        return sorted(distance, key=lambda node: (distance[node], node))

    @misconception("going as deep as possible first, which is depth-first search")
    def depth_first(self) -> Steps:
        return list(deep(self.graph, [self.start]))

    @misconception("marking a node when it leaves the queue, so that it can join twice")
    def mark_late(self) -> Steps:
        return marking_late(self.graph, self.start).order

    def task(self) -> str:
        return (
            f"Run breadth-first search from {self.start}, taking neighbours in "
            "alphabetical order. Give the nodes as they leave the queue."
        )

    def waiting(self, done: Steps) -> list[str]:
        parent = bfs(self.graph, self.start).parent
        return [n for n in parent if n not in done and parent[n] in [None, *done]]

    def working(self, done: Steps) -> dict[str, str]:
        return {"Queue, front first": in_words(self.waiting(done))}

    def why_not(self, done: Steps, step: Any) -> str:
        queue = self.waiting(done)
        if not done:
            return f"At first the queue holds only the start, {self.start}."
        if step not in queue:
            return f"{step} is not in the queue: none of its neighbours has left yet."
        return f"{step} is in the queue, but {queue[0]} joined before it."
