"""Give the edges as Kruskal's algorithm takes them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from ..._mistakes import unless_both_ends_used
from ...search import components, shortest_path
from ...weighted import kruskal, spanning_tree
from ..dice import Dice
from ..lattice import Lists, shapes
from ..on_graphs import OnEdges, edge
from ..question import Steps, in_words, misconception


@dataclass
class Drill(OnEdges):
    title = "Kruskal's algorithm"
    place = 12, 2

    @classmethod
    def candidates(cls, dice: Dice) -> Iterator[Self]:
        for shape in shapes(dice):
            yield cls(shape, shape.weighted(dice.shuffled(range(1, 16))))

    def call(self) -> tuple[Any, ...]:
        return kruskal, self.graph

    def solve(self) -> Steps:
        return [edge(a, b) for a, b in kruskal(self.graph)]

    def is_hard(self) -> bool:
        """No weights are equal, and two edges are skipped on the way."""
        return len(self.passed_over()) == 2

    @misconception("taking the lightest edges, with no test for a cycle")
    def no_test(self) -> Steps:
        return self.lightest_first()[: len(self.graph) - 1]

    @misconception("skipping an edge if both ends have edges, even in different trees")
    def both_ends_used(self) -> Steps:
        return unless_both_ends_used(self.lightest_first())

    @misconception("growing a single tree, as Prim's algorithm does")
    def one_tree(self) -> Steps:
        return [edge(a, b) for a, b in spanning_tree(self.graph, self.answer[0][0])]

    def _forest(self, done: Steps) -> Lists:
        return self.shape._replace(edges=done).undirected()

    def task(self) -> str:
        return (
            "Run Kruskal's algorithm. Give the edges of the minimum spanning tree as "
            "they are added, and leave out those that are skipped."
        )

    def working(self, done: Steps) -> dict[str, str]:
        names = ("".join(sorted(each)) for each in components(self._forest(done)))
        return {"Components": in_words(sorted(names))}

    def why_not(self, done: Steps, step: Any) -> str:
        name = self.show(step)
        if path := shortest_path(self._forest(done), *step):
            return (
                f"{name} would close a cycle: its ends are joined by {'–'.join(path)}."
            )
        return f"{name} closes no cycle, but a lighter edge can still be added."
