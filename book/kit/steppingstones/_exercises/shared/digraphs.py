"""Directed graphs to try, and the rules that a random one must keep."""

from collections.abc import Collection, Iterator
from itertools import islice, permutations
from random import Random

from steppingstones._exercises.reply import Mistake, Reply
from steppingstones._exercises.shared.graphs import (
    Adjacency,
    shares_one_container,
    subsets,
)
from steppingstones._exercises.shared.puzzles import renamed, shuffled
from steppingstones._support.checks import count
from steppingstones.random_graphs import random_digraph, reverse
from steppingstones.search import bfs

DIGRAPH = dict[int, Collection[int]]
AGAINST = (
    "following the edges the wrong way",
    "Reaching a node is not the same as being reached from it.",
)


def digraphs() -> Iterator[Adjacency[int]]:
    """Every directed graph of two or three nodes, then some larger ones."""
    for n in (2, 3):
        for arrows in subsets(list(permutations(range(n), 2))):
            yield {a: [b for tail, b in arrows if tail == a] for a in range(n)}
    random = Random(0)
    for n, m in [(4, 1), (4, 2), (5, 2), (6, 3), (7, 1), (7, 2), (12, 2)]:
        for seed in range(3):
            yield renamed(random_digraph(n, m, seed=seed), range(n), random)
    hub = {node: [] if node else [*range(1, 9)] for node in [0, *range(8, 0, -1)]}
    yield from (hub, reverse(hub))


def renumbered() -> Iterator[Adjacency[int]]:
    """Graphs whose nodes are not the numbers from 0 upwards."""
    random = Random(0)
    for graph in islice(digraphs(), 1, None, 3):
        yield renamed(graph, shuffled(range(5, 100, 5), random), random)


def unreached(graph: Adjacency[int], start: int) -> list[int]:
    return sorted(graph.keys() - bfs(graph, start).distance.keys())


def read_digraph(reply: Reply, n: int, m: int) -> Adjacency[int]:
    """Return the graph in a reply, if it keeps the assignment's rules."""
    wanted = f"nodes 0 to {n - 1}, each with edges to {count(m, 'other')}"
    graph: Adjacency[int] = reply.read(DIGRAPH, wanted)
    if mistake := shares_one_container(reply.value) or _broken_rule(graph, n, m):
        raise reply.wrong(wanted, mistake)
    return graph


def _broken_rule(graph: Adjacency[int], n: int, m: int) -> Mistake | None:
    if sorted(graph) != list(range(n)):
        return ("the wrong nodes", "The keys must be the numbers in range(n).")
    for node, others in graph.items():
        if node in others:
            return ("an edge to itself", f"Node {node} must choose among the others.")
        if len(set(others)) < len(others):
            advice = f"Node {node} chose one node twice. random.sample never does."
            return ("a repeated edge", advice)
        if not graph.keys() >= set(others):
            advice = f"The nodes are 0 to {n - 1}, so there is no other to choose."
            return ("an edge to a node that does not exist", advice)
        if len(others) != m:
            advice = f"Node {node} has {len(others)}, and each node needs {m}."
            return ("the wrong number of edges", advice)
    return None
