"""Digraphs to try an answer on, with costs and without, from the smallest up."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, pairwise, permutations
from random import Random

from steppingstones._exercises.shared.graphs import Adjacency
from steppingstones._exercises.shared.puzzles import shuffled

Priced = dict[str, dict[str, int]]


def random_arrows(random: Random, size: int, cycles: bool = True) -> Adjacency[str]:
    """Neither the names nor the order of the entries says anything of the edges."""
    nodes = random.sample("ABCDEFGHJK", size)
    pairs = list((permutations if cycles else combinations)(nodes, 2))
    links = random.sample(pairs, min(len(pairs), random.randint(0, 2 * size)))
    return {a: [b for at, b in links if at == a] for a in shuffled(nodes, random)}


@cache
def arrow_graphs(cycles: bool = True) -> Sequence[Adjacency[str]]:
    random = Random(11)
    graphs: list[Adjacency[str]] = [
        {"A": []},
        {"A": ["B"], "B": []},
        {"A": [], "B": ["A"]},
        {"A": ["B", "C"], "B": [], "C": ["B"]},
        {"A": ["B", "C"], "B": ["D"], "C": ["D"], "D": []},
        {},
    ]
    if cycles:
        graphs += [{"A": ["B"], "B": ["A"]}, {"A": ["A"]}]
    sizes = enumerate(size // 20 for size in range(60, 180))
    return graphs + [random_arrows(random, n, cycles and i % 2 > 0) for i, n in sizes]


def random_prices(random: Random, size: int) -> Priced:
    graph = random_arrows(random, size)
    return {a: {b: random.choice([0, 1, 2, 3, 5, 9]) for b in graph[a]} for a in graph}


def random_trip(random: Random) -> tuple[Priced, str, str]:
    graph = random_prices(random, random.randint(1, 7))
    return graph, random.choice(list(graph)), random.choice(list(graph))


@cache
def trips() -> Sequence[tuple[Priced, str, str]]:
    """A graph with costs, a start and an end."""
    return tuple(_trips())


def _trips() -> Iterator[tuple[Priced, str, str]]:
    yield {"A": {"B": 4}, "B": {}}, "A", "B"
    yield {"A": {"B": 4}, "B": {}}, "B", "A"
    yield {"A": {"B": 4}, "B": {}}, "A", "A"
    yield {"A": {"B": 1, "C": 5}, "B": {"C": 2}, "C": {}}, "A", "C"
    yield {"A": {"B": 2, "C": 3}, "B": {"C": 2}, "C": {}}, "A", "C"
    yield {"A": {"B": 0}, "B": {"A": 0, "C": 1}, "C": {}}, "A", "C"
    # A better path must move up the queue, and must be passed on.
    yield {"A": {"B": 1, "C": 9, "D": 2}, "B": {}, "C": {}, "D": {"C": 1}}, "A", "C"
    onward = {"B": {"C": 1}, "C": {"D": 1}, "D": {"E": 1}, "E": {}}
    yield {"A": {"B": 1, "C": 9, "D": 5}, **onward}, "A", "E"
    random = Random(10)
    for size in range(60, 180):
        graph = random_prices(random, size // 20)
        for _ in range(2):
            start, end = random.sample(list(graph), 2)
            yield graph, start, end


def cost_of(graph: Priced, path: Sequence[str]) -> int | None:
    steps = [graph.get(a, {}).get(b) for a, b in pairwise(path)]
    return None if None in steps else sum(filter(None, steps))


def forks(length: int) -> Priced:
    """A chain with 2 ** length paths from "0" to its last node, which is too many."""
    graph: Priced = {str(length): {}}
    for i in range(length):
        graph[str(i)] = {f"{i}a": 1, f"{i}b": 1}
        graph |= {f"{i}{side}": {str(i + 1): 1} for side in "ab"}
    return graph
