"""Every graph that the judges try, smallest first.

No name, order or position stays fixed. Each series has a generator of its own, so it is
the same whatever a student draws.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, islice, permutations, product
from random import Random
from typing import Any

from steppingstones._exercises.names import ANY_NODES
from steppingstones._exercises.shared.graphs import (
    Adjacency,
    Network,
    Priced,
    Triple,
    as_sets,
    linked,
    subsets,
)
from steppingstones.friends import random_friendships
from steppingstones.ladders import word_graph
from steppingstones.random_graphs import random_digraph, reverse
from steppingstones.search import Node

NAMES = ["ash", "bay", "box", "elm", "fig", "fir", "oak", "yew"]
# In each family, every position is the one that changes in some edge.
FAMILIES = {
    2: "am an as at if in is it of on",
    3: "bag bat bit cat cog cot cut hag hat hit hog hot",
    4: "bold bolt card cold colt cord ward warm word worm",
    5: "atone chore chose phone shone shore shove stone stony store story stare",
    6: "banter barber barter batten batter better bitter latter letter stride strike",
}


def shuffled(items: Iterable[Node], random: Random) -> list[Node]:
    """The items in a new order."""
    pool = list(items)
    return random.sample(pool, len(pool))


def renamed(
    graph: Adjacency[Node], names: Sequence[Node], random: Random
) -> Adjacency[Node]:
    """Give the nodes these names in turn. Then shuffle them, and each one's edges."""
    name = dict(zip(graph, names, strict=False))
    return {
        name[node]: shuffled((name[other] for other in graph[node]), random)
        for node in shuffled(graph, random)
    }


def small_graphs(nodes: Sequence[Node], least: int = 2) -> Iterator[Adjacency[Node]]:
    """Every graph on the first few nodes, by number of nodes and then of edges."""
    for size in range(least, len(nodes) + 1):
        for pairs in subsets(list(combinations(nodes[:size], 2))):
            yield linked(nodes[:size], pairs)


def larger_graphs(names: Sequence[Node], random: Random) -> Iterator[Adjacency[Node]]:
    """Graphs of six to eight nodes: a line, a ring, and some of every density."""
    for size in (6, 7, 8):
        ring = [(names[i], names[(i + 1) % size]) for i in range(size)]
        pairs = list(combinations(names[:size], 2))
        chosen = [random.sample(pairs, size - 2 + i % 8) for i in range(24)]
        for links in [ring[1:], ring, *chosen]:
            yield renamed(linked(names[:size], links), shuffled(names, random), random)


@cache
def journeys() -> Sequence[tuple[Adjacency[str], str, str]]:
    """A graph, a start and an end. Every shape of up to five nodes is among them."""
    return tuple(_journeys())


def _journeys() -> Iterator[tuple[Adjacency[str], str, str]]:
    random = Random(1)
    for graph in small_graphs("ABCDE"):
        if len(graph) <= 3:
            yield from ((graph, start, end) for start in graph for end in graph)
        # The other graphs are these again, with C, D and E in another order.
        elif (sizes := [len(graph[node]) for node in graph][2:]) == sorted(sizes):
            names = shuffled(graph, random)
            yield renamed(graph, names, random), names[0], names[1]
    for graph in larger_graphs(NAMES, random):
        for start in random.sample(list(graph), 2):
            yield graph, start, random.choice(list(graph))
    yield {"A": []}, "A", "A"


def word_journeys(*lengths: int) -> Iterator[tuple[Adjacency[str], str, str]]:
    """A word graph in no order, and two of its words. The first few are tiny."""
    random = Random(2)
    for size, length, _ in product(range(2, 11), lengths or (3, 2, 4, 5, 6), range(3)):
        graph = word_graph(random.sample(FAMILIES[length].split(), size))
        start, end = random.sample(list(graph), 2)
        yield renamed(graph, list(graph), random), start, end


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


def forks(length: int) -> Priced:
    """A chain with 2 ** length paths from "0" to its last node, which is too many."""
    graph: Priced = {str(length): {}}
    for i in range(length):
        graph[str(i)] = {f"{i}a": 1, f"{i}b": 1}
        graph |= {f"{i}{side}": {str(i + 1): 1} for side in "ab"}
    return graph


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


def renumbered_digraphs() -> Iterator[Adjacency[int]]:
    """Graphs whose nodes are not the numbers from 0 upwards."""
    random = Random(0)
    for graph in islice(digraphs(), 1, None, 3):
        yield renamed(graph, shuffled(range(5, 100, 5), random), random)


def networks() -> Iterator[Network]:
    """Every network of a few people, then larger ones whose people are in no order."""
    random = Random(0)
    small = list(small_graphs(range(4)))
    yield from (as_sets(graph) for graph in small if any(graph.values()))
    yield {0: set(), 1: set()}
    yield {0: set()}
    for size, links, seed in product((5, 6, 9), (4, 7, 10), range(5)):
        network = random_friendships(size, links, seed=seed)
        graph = {person: sorted(network[person]) for person in network}
        yield as_sets(renamed(graph, range(size), random))
    yield random_friendships(9, 33, seed=0)


def renumbered_networks() -> Iterator[Network]:
    """Networks whose people are not the numbers from 0 upwards."""
    return map(as_sets, larger_graphs([3, 8, 10, 21, 34, 55, 60, 169], Random(0)))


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


def alone(graphs: Iterable[Any]) -> list[tuple[Any]]:
    """Each graph as the only argument of a call."""
    return [(graph,) for graph in graphs]
