"""Searches stay linear on awkward shapes. Work is counted here, never timed."""

import networkx as nx
import pytest

from steppingstones import coursework, longest, ordering, search, weighted


class Name(int):
    """A node that counts how often it is looked up."""

    looks = 0

    def __hash__(self):
        Name.looks += 1
        return int(self)


def star(size):
    return [(0, leaf) for leaf in range(1, size)]


def chain(size):
    return [(node, node + 1) for node in range(size - 1)]


def fan(size):
    """A chain whose every node is also joined to one hub, which is the end."""
    spokes = [(node, 9999) for node in range(size // 2)]
    return chain(size // 2) + spokes


def dense(size):
    return [(a, b) for b in range(round((2 * size) ** 0.5)) for a in range(b)]


def looks_per_edge(method, edges):
    graph = {}
    for a, b in edges:
        graph.setdefault(Name(a), {})[Name(b)] = 1 + (a * b) % 7
        graph.setdefault(Name(b), {})[Name(a)] = 1 + (a * b) % 7
    Name.looks = 0
    method(graph, Name(0), max(graph, key=str))
    return Name.looks / len(edges)


METHODS = {
    "shortest_path": search.shortest_path,
    "bidirectional_path": search.bidirectional_path,
    "components": lambda graph, *_: search.components(graph),
    "depth_first_path": longest.depth_first_path,
    "depth_first_path, in order": lambda graph, start, end: longest.depth_first_path(
        graph, start, end, lambda node, seen: node in seen
    ),
    "block": longest.block,
    "dijkstra": lambda graph, start, _: weighted.dijkstra(graph, start),
    "cheapest_path": weighted.cheapest_path,
    "spanning_tree": lambda graph, start, _: weighted.spanning_tree(graph, start),
    "kruskal": lambda graph, *_: weighted.kruskal(graph),
    "strong_components": lambda graph, *_: ordering.strong_components(graph),
}


@pytest.mark.parametrize("shape", [star, chain, fan, dense])
@pytest.mark.parametrize("name", METHODS)
def test_ten_times_the_edges_are_about_ten_times_the_work(name, shape):
    small, large = (looks_per_edge(METHODS[name], shape(size)) for size in (100, 1000))
    assert large < 1.5 * small


@pytest.mark.parametrize("shape", [star, fan, dense])
def test_farthest_first_does_not_count_a_hubs_neighbours_again_and_again(shape):
    class Seen(set):
        read = 0

        def __rsub__(self, others):
            Seen.read += len(others)
            return others.difference(self)

    edges = shape(5000)
    graph = nx.Graph(edges)
    order = longest.farthest_first(graph, 1)
    for edge in edges:
        for node in edge:
            order(node, Seen())
    assert Seen.read < 10 * len(edges)


def test_adding_an_edge_to_a_hub_does_not_read_its_other_edges():
    compared = []

    class Node(coursework.Node):
        __hash__ = object.__hash__

        def __eq__(self, other):
            compared.append(other)
            return self is other

    graph = coursework.Graph()
    hub, *leaves = nodes = [Node(name) for name in range(100)]
    for node in nodes:
        graph.addNode(node)
    for leaf in leaves:
        graph.addEdge(hub, leaf)
        graph.addEdge(leaf, hub)
    assert graph.neighborsOf(hub) == leaves and len(compared) < 100
