"""Building the word graph and searching it, beside networkx, igraph and rustworkx."""

from collections.abc import Iterator
from functools import partial
from itertools import islice, starmap
from random import Random
from string import ascii_lowercase
from typing import Any

import igraph
import networkx as nx
import rustworkx

from steppingstones.backtracking import attempts, exact_bound, no_shortcut
from steppingstones.ladders import WordGraph, all_ladders, graph_by_buckets, word_graph
from steppingstones.search import bfs, bidirectional_path, components

from .inputs import BOOK, word_lists
from .measure import Row, agree, amount, peak_bytes, race, times


def by_changing_letters(words: list[str], *, later_only: bool = False) -> Any:
    """A networkx graph. With `later_only`, each edge is found from one end only."""
    graph = nx.Graph()
    graph.add_nodes_from(words)
    known = set(words)
    for word in words:
        for i, old in enumerate(word):
            left, right = word[:i], word[i + 1 :]
            for new in ascii_lowercase[ord(old) - 96 if later_only else 0 :]:
                if (other := left + new + right) in known and new != old:
                    graph.add_edge(word, other)
    return graph


def as_lists(graph: Any) -> dict[Any, list[Any]]:
    """Any graph in one form, so that two can be compared."""
    return {node: sorted(graph[node]) for node in graph}


def building() -> Iterator[Row]:
    """Building the word graph."""
    for name, words in word_lists().items():
        ours = partial(word_graph, words)
        plain = partial(by_changing_letters, words)
        halved = partial(by_changing_letters, words, later_only=True)
        for peer in plain, halved:
            agree(ours(), as_lists(peer()), "the word graph")
        yield from race(
            f"Word graph, {name}",
            ours,
            ("changing letters into networkx", plain, 8),
            ("the same, trying later letters only", halved, None),
            shown=name == BOOK,
        )


class Peers:
    """One word graph in each library's own form, built before any clock starts."""

    def __init__(self, words: list[str]) -> None:
        self.words = words
        self.ours = word_graph(words)
        self.networkx = nx.Graph(self.ours)
        self.number = {word: i for i, word in enumerate(words)}
        links = [(self.number[a], self.number[b]) for a, b in self.networkx.edges]
        self.igraph = igraph.Graph(len(words), links)
        self.rustworkx: Any = rustworkx.PyGraph(multigraph=False)
        self.rustworkx.add_nodes_from(words)
        self.rustworkx.add_edges_from_no_data(links)

    def igraph_shortest(self, start: str, end: str) -> list[str]:
        """From words to words, as ours is."""
        path = self.igraph.get_shortest_path(self.number[start], self.number[end])
        return [self.words[i] for i in path]

    def igraph_all(self, start: str, end: str, steps: int) -> Any:
        """Every path of at most so many steps."""
        a, b = self.number[start], self.number[end]
        paths = self.igraph.get_all_simple_paths(a, b, maxlen=steps)
        return ([self.words[i] for i in path] for path in paths)

    def rustworkx_all(self, start: str, end: str, steps: int) -> Any:
        """The same. Its cutoff counts nodes."""
        a, b = self.number[start], self.number[end]
        paths = rustworkx.all_simple_paths(self.rustworkx, a, b, cutoff=steps + 1)
        return ([self.words[i] for i in path] for path in paths)


def _each(find: Any, questions: list[Any]) -> list[list[Any]]:
    return [list(answer) for answer in starmap(find, questions)]


def _random_pairs(graph: WordGraph, count: int) -> list[list[str]]:
    chance, island = Random(0), components(graph)[0]
    return [chance.sample(island, 2) for _ in range(count)]


def shortest() -> Iterator[Row]:
    """300 shortest ladders between random words of the largest component."""
    for name, words in word_lists().items():
        peers = Peers(words)
        pairs = _random_pairs(peers.ours, 300)
        both_ends = partial(bidirectional_path, peers.ours, backwards=peers.ours)
        ours = partial(_each, both_ends, pairs)
        by_networkx = partial(_each, partial(nx.shortest_path, peers.networkx), pairs)
        by_igraph = partial(_each, peers.igraph_shortest, pairs)
        for peer in by_networkx, by_igraph:
            agree(list(map(len, ours())), list(map(len, peer())), "ladder lengths")
        yield from race(
            f"300 shortest ladders, {name}",
            ours,
            ("networkx `shortest_path`", by_networkx, 1.7),
            ("igraph `get_shortest_path`", by_igraph, None),
        )


def whole_search() -> Iterator[Row]:
    """One breadth-first search from black to every word that it can reach."""
    for name, words in word_lists().items():
        peers = Peers(words)
        ours = partial(bfs, peers.ours, "black")
        peer = partial(nx.single_source_shortest_path, peers.networkx, "black")
        steps = {word: len(path) - 1 for word, path in peer().items()}
        agree(ours().distance, steps, "distances")
        yield from race(
            f"One whole search, {name}",
            ours,
            ("networkx `single_source_shortest_path`", peer, 1),
            shown=name == BOOK,
        )


def every_ladder() -> Iterator[Row]:
    """All ladders at most one step longer than the shortest.

    The targets are for black to white. The close pair is our worst case: there is
    little to prune, so the table of distances does not pay for itself.
    """
    questions = ("black", "white", (100, 2, 2)), ("adore", "scorn", (None,) * 3)
    for name, words in word_lists().items():
        peers = Peers(words)
        for start, end, targets in questions:
            steps = bfs(peers.ours, start).distance[end] + 1
            finders = [
                partial(all_ladders, peers.ours, shortcuts=True),
                partial(nx.all_simple_paths, peers.networkx),
                peers.rustworkx_all,
                peers.igraph_all,
            ]
            ours, *jobs = (partial(_each, f, [(start, end, steps)]) for f in finders)
            found = sorted(ours()[0])
            for job in jobs:
                agree(found, sorted(job()[0]), f"ladders from {start} to {end}")
            yield from race(
                f"All ladders, {start} to {end} in {steps} steps, {name}",
                ours,
                ("networkx `all_simple_paths`", jobs[0], targets[0]),
                ("rustworkx `all_simple_paths`", jobs[1], targets[1]),
                ("igraph `get_all_simple_paths`", jobs[2], targets[2]),
                shown=name == BOOK,
            )


def streaming() -> Iterator[Row]:
    """The memory of `all_ladders`, for its first ten ladders and for all of them."""
    graph = word_graph(word_lists()[BOOK])

    def count(most: int | None) -> int:
        ladders = all_ladders(graph, "black", "white", 12, shortcuts=True)
        return sum(1 for _ in islice(ladders, most))

    few, many = (peak_bytes(partial(count, most)) for most in (10, None))
    yield Row(
        f"Memory for {count(None):,} ladders, {BOOK}",
        amount(many),
        "ourselves, for the first 10",
        amount(few),
        f"{times(many / few)} the memory",
        "at most 1.05×",
        many / few <= 1.05,
        shown=False,
    )


def tuned() -> Iterator[Row]:
    """Each tuned function, beside the plain one that a chapter explains."""
    words = word_lists()[BOOK]
    ours, plain = partial(word_graph, words), partial(graph_by_buckets, words)
    agree(ours(), plain(), "the word graph")
    yield from race("`word_graph`", ours, ("our `graph_by_buckets`", plain, 1.5))

    graph = word_graph(words)

    def quickly() -> list[list[str]]:
        return list(all_ladders(graph, "black", "white", 11))

    def plainly() -> list[list[str]]:
        bound = exact_bound(graph, "white")
        tried = attempts("black", "white", 11, graph.__getitem__, no_shortcut, bound)
        return [ladder for ladder in tried if ladder[-1] == "white"]

    agree(quickly(), plainly(), "the ladders")
    yield from race(
        "`all_ladders`, in 11 steps", quickly, ("our `attempts`", plainly, 1.5)
    )
