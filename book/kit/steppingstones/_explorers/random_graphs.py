"""Look for the way to node 0 in a random digraph."""

from .. import pictures
from .._drawing.digraphs import by_distance
from .._support.checks import at_least, count, whole
from ..random_graphs import random_digraph, reverse
from ..search import bfs, path_to
from .board import Gesture, Touchable
from .controls import slider
from .frame import Explorer, View


class _Party:
    """The node that was pressed, which is forgotten when the graph changes."""

    def __init__(self) -> None:
        self.graph: dict[int, list[int]] = {}
        self.picked: int | None = None

    def react(self, gesture: Gesture) -> None:
        if gesture.kind == "press":
            node = None if gesture.target is None else int(gesture.target)
            self.picked = node if node in self.graph else None

    def draw(self, n: int, m: int, seed: int) -> View:
        graph = random_digraph(n, m, seed=seed)
        if graph != self.graph:
            self.graph, self.picked = graph, None
        tree = bfs(reverse(graph), 0)
        node = list(tree.distance)[-1] if self.picked is None else self.picked
        if node not in tree.distance:
            return _cut_off(graph, node)
        path = (path_to(tree, node) or [])[::-1]
        route = f"{count(len(path) - 1, 'step')}: {' → '.join(map(str, path))}."
        if self.picked is not None:
            sentence = _links(graph, node)
            sentence += f"Its path to 0 takes {route}" if node else "It is the goal."
        elif node == 0:
            sentence = "No edge leads to 0, so no other node can reach it."
        else:
            stranded = n - len(tree.distance)
            who = f"{count(stranded, 'node')} cannot" if stranded else "Every node can"
            sentence = f"{who} reach 0. The longest of the shortest paths takes {route}"
        drawing = by_distance(graph, tree, path, "Steps to node 0", "No path to 0")
        return sentence, pictures.column(drawing)


def _cut_off(graph: dict[int, list[int]], node: int) -> View:
    tree = bfs(graph, node)
    sentence = (
        f"{_links(graph, node)}It is one of {len(tree.distance)} nodes whose edges "
        "lead only to each other. No edge crosses the wall downwards, so none can "
        "reach 0."
    )
    heading = f"Steps from node {node}"
    drawing = by_distance(graph, tree, [node], heading, "Out of reach", outward=True)
    return sentence, pictures.column(drawing)


def _links(graph: dict[int, list[int]], node: int) -> str:
    *others, last = map(str, graph[node])
    listed = f"{', '.join(others)} and {last}" if others else last
    return f"Node {node} has edges to {listed}. "


def paths_to_zero(seed: int = 0) -> Explorer:
    """Choose n, m and a seed. Press a node to see its path to 0, or why it has none."""
    at_least(0, "seed", whole("seed", seed))
    party = _Party()
    explorer = Touchable(
        "Paths to node 0",
        party.draw,
        party.react,
        n=slider("Nodes, n", 15, 2, 50),
        m=slider("Out-degree, m", 2, 1, 5),
        seed=slider("Seed", seed, 0, max(seed, 99)),
    )
    explorer.add_class("steady")
    return explorer
