"""Undirected weighted graphs, for the exercises on spanning trees."""

from itertools import combinations
from random import Random
from typing import Any

from steppingstones._exercises.shared.arrows import Priced
from steppingstones._exercises.shared.names import ANY_NODES
from steppingstones._exercises.shared.puzzles import shuffled

Triple = tuple[int, Any, Any]


def random_edges(random: Random, size: int) -> tuple[list[Any], list[Triple]]:
    """Nodes of any one kind, and edges with weights. Ties and negatives occur."""
    nodes = random.sample(random.choice(["ABCDEFGHIJ", *ANY_NODES])[:size], size)
    density = random.choice([0.3, 0.5, 0.8])
    edges = [
        (random.randint(-2, 9), *shuffled(pair, random))
        for pair in combinations(nodes, 2)
        if random.random() < density
    ]
    return nodes, shuffled(edges, random)  # type: ignore[arg-type]


def edge_lists() -> list[tuple[list[Any], list[Triple]]]:
    """From the smallest up."""
    random = Random(0)
    return [random_edges(random, size) for size in range(1, 10) for _ in range(25)]


def random_villages(random: Random, size: int, connected: bool) -> Priced:
    nodes = random.sample("ABCDEFGHIJ"[:size], size)
    pairs = [pair for pair in combinations(nodes, 2) if random.random() < 0.4]
    if connected:
        pairs += [(nodes[i], random.choice(nodes[:i])) for i in range(1, size)]
    graph: Priced = {node: {} for node in shuffled(nodes, random)}
    for a, b in pairs:
        graph[a][b] = graph[b][a] = random.randint(0, 9)
    return graph


def as_graph(nodes: list[Any], edges: list[Triple], plus: int = 0) -> Priced:
    """An edge list as an adjacency list, with `plus` added to each weight."""
    graph: Priced = {node: {} for node in nodes}
    for weight, a, b in edges:
        graph[a][b] = graph[b][a] = weight + plus
    return graph
