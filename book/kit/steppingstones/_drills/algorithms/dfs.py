"""Give the nodes of a digraph as they finish."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from ..._mistakes import deep, turned_lists
from ...ordering import finish
from ..dice import Dice
from ..lattice import shapes
from ..on_graphs import OnNodes
from ..question import Steps, in_words, misconception


@dataclass
class Drill(OnNodes):
    start: str

    title = "Depth-first search"
    place = 5, 1
    prompt = "Press the node that finishes next."
    directed = True

    @classmethod
    def candidates(cls, dice: Dice) -> Iterator[Self]:
        for shape in shapes(dice):
            yield cls(shape, shape.pointed(dice), shape.any_node(dice))

    def call(self) -> tuple[Any, ...]:
        return finish, self.graph, self.start, set()

    def solve(self) -> Steps:
        return list(finish(self.graph, self.start, set()))

    def is_hard(self) -> bool:
        """Every node is reached, with three dead ends and a back edge on the way."""
        if len(self.answer) < len(self.graph):
            return False
        leaves = self.graph.keys() - deep(self.graph, [self.start]).values()
        finish = self.answer.index
        back = any(finish(a) < finish(b) for a in self.graph for b in self.graph[a])
        return len(leaves) == 3 and back

    @misconception("listing the nodes as they are discovered, which is the preorder")
    def preorder(self) -> Steps:
        return list(deep(self.graph, [self.start]))

    @misconception("taking the postorder to be the preorder backwards")
    def preorder_backwards(self) -> Steps:
        return list(deep(self.graph, [self.start]))[::-1]

    @misconception("trying the last neighbour first, as a plain stack does")
    def last_first(self) -> Steps:
        return list(finish(turned_lists(self.graph), self.start, set()))

    @misconception("following edges against their arrows")
    def undirected(self) -> Steps:
        return list(finish(self.shape.undirected(), self.start, set()))

    def task(self) -> str:
        return (
            f"Run depth-first search from {self.start}, following the arrows, in "
            "alphabetical order. Give the nodes as they finish."
        )

    def _path_to(self, node: str | None) -> list[str]:
        parent, path = deep(self.graph, [self.start]), []
        while node:
            path.append(node)
            node = parent[node]
        return path[::-1]

    def waiting(self, done: Steps) -> list[str]:
        """The path as it is just after the latest node has finished."""
        return self._path_to(done[-1])[:-1] if done else [self.start]

    def working(self, done: Steps) -> dict[str, str]:
        return {"Path from the start": in_words(self.waiting(done))}

    def why_not(self, done: Steps, step: Any) -> str:
        path = self._path_to(self.allowed(done)[0])
        if step in path:
            child = path[path.index(step) + 1]
            return f"{step} cannot finish yet: the search goes on from it to {child}."
        here = self.waiting(done)[-1]
        if here == path[-1]:
            return f"{step} is still unseen. The search is at {here}, and cannot go on."
        child = path[path.index(here) + 1]
        return f"{step} is still unseen. From {here}, the search first goes to {child}."
