"""Give any order in which every edge points forwards."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from ..._mistakes import deep
from ...ordering import topological_order
from ...search import bfs
from ..dice import Dice
from ..lattice import shapes
from ..on_graphs import OnNodes
from ..question import Steps, in_words, misconception


@dataclass
class Drill(OnNodes):
    title = "Topological order"
    place = 11, 1
    prompt = "Press a node that can come next."
    directed = True
    open_ended = "Any order in which every edge points forwards is right."

    @classmethod
    def candidates(cls, dice: Dice) -> Iterator[Self]:
        for shape in shapes(dice):
            rank = dice.shuffled(shape.cells).index
            edges = ((a, b) if rank(a) < rank(b) else (b, a) for a, b in shape.edges)
            yield cls(shape, shape.directed(edges))

    def call(self) -> tuple[Any, ...]:
        return topological_order, self.graph

    def solve(self) -> Steps:
        return topological_order(self.graph)

    def is_hard(self) -> bool:
        """Two sources and two sinks."""
        sinks = [node for node in self.graph if not self.graph[node]]
        return len(sinks) == 2 and len(self.allowed([])) == 2

    @misconception("going level by level from the sources, by breadth-first search")
    def by_levels(self) -> Steps:
        rooted = {"": sorted(self.allowed([]))} | self.graph
        return list(bfs(rooted, "").distance)[1:]

    @misconception("listing the nodes as a depth-first search discovers them")
    def preorder(self) -> Steps:
        return list(deep(self.graph, sorted(self.allowed([]))))

    @misconception("listing the nodes as they finish, without turning the list round")
    def postorder(self) -> Steps:
        return self.answer[::-1]

    def _needs(self, done: Steps, node: str) -> list[str]:
        return [n for n in self.graph if node in self.graph[n] and n not in done]

    def allowed(self, done: Steps) -> Steps:
        return [n for n in self.answer if n not in done and not self._needs(done, n)]

    def task(self) -> str:
        return "Give the nodes in a topological order. More than one order is right."

    def groundwork(self) -> str:
        return (
            "A depth-first search, in alphabetical order, finishes the nodes in the "
            f"order {in_words(self.answer[::-1])}. The steps are that order reversed. "
            "As a check, each node has in-degree 0 when its turn comes."
        )

    def working(self, done: Steps) -> dict[str, str]:
        left = [node for node in self.graph if node not in done]
        degrees = (f"{node} {len(self._needs(done, node))}" for node in left)
        return {"In-degrees left": in_words(degrees)}

    def why_not(self, done: Steps, step: Any) -> str:
        first = self._needs(done, step)[0]
        return f"An edge leads from {first} to {step}, so {first} must come before it."
