"""Inputs to try, smallest first, in which no name, order or position stays fixed.

Each series has a generator of its own, so it is the same whatever a student draws.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, product
from random import Random

from steppingstones._exercises.shared.graphs import Adjacency, linked, small_graphs
from steppingstones.ladders import word_graph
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
