"""Cheapest paths and trees, against networkx and brute force."""

from fractions import Fraction
from itertools import combinations, pairwise
from math import inf, nan
from random import Random

import networkx as nx
import pytest

from steppingstones import ladders, search
from steppingstones.weighted import cheapest_path, dijkstra, kruskal, spanning_tree
from steppingstones.wordlist import load_words

# No two of these can be compared.
NODES = [0, "a", (1, 2), frozenset(), 2j, b"x", 3.5]


def random_graph(seed, kind):
    """With ties, zero costs, loops and nodes that cannot be reached."""
    chance, peer = Random(seed), kind()
    peer.add_nodes_from(NODES)
    for _ in range(chance.randrange(16)):
        peer.add_edge(*chance.choices(NODES, k=2), weight=chance.randrange(4))
    return {a: {b: peer[a][b]["weight"] for b in peer[a]} for a in peer}, peer


def cost(graph, path):
    return sum(graph[a][b] for a, b in pairwise(path))


def test_dijkstra_and_a_star_find_the_least_costs():
    for seed in range(400):
        graph, peer = random_graph(seed, nx.DiGraph)
        right = nx.single_source_dijkstra_path_length(peer, 0)
        tree = dijkstra(graph, 0)
        assert tree.distance == right == dijkstra(peer, 0).distance
        assert all(cost(graph, search.path_to(tree, n)) == right[n] for n in right)
        to_go = nx.single_source_dijkstra_path_length(peer.reverse(), "a")
        # Never too high, but jumping about from one node to the next.
        guess = {n: Random(f"{seed}{n}").randint(0, 1) * to_go.get(n, 9) for n in NODES}
        every = [cost(graph, path) for path in nx.all_simple_paths(peer, 0, "a")]
        for estimate in None, guess.get:
            path = cheapest_path(graph, 0, "a", estimate=estimate)
            assert (path and cost(graph, path)) == min(every, default=None)
            assert not path or (path[0], path[-1]) == (0, "a")


def test_a_guess_that_is_never_too_high_is_enough_and_a_bolder_one_is_not():
    graph = {"S": {"A": 1, "B": 3}, "A": {"B": 1}, "B": {"E": 3}}
    jumpy = {"A": 4, "B": 0, "E": 0}.get
    assert cheapest_path(graph, "S", "E", estimate=jumpy) == list("SABE")
    bold = {"A": 9, "B": 0, "E": 0}.get
    assert cheapest_path(graph, "S", "E", estimate=bold) == list("SBE")


def test_the_spanning_tree_is_the_cheapest():
    for seed in range(150):
        graph, peer = random_graph(seed, nx.Graph)
        part = peer.subgraph(nx.node_connected_component(peer, 0))
        choices = combinations(part.edges, len(part) - 1)
        trees = [
            c
            for c in choices
            if not c or nx.is_tree(nx.Graph(c)) and len(nx.Graph(c)) == len(part)
        ]
        least = min(sum(graph[a][b] for a, b in tree) for tree in trees)
        for links in spanning_tree(graph, 0), spanning_tree(peer, 0):
            assert {0, *(b for _, b in links)} == set(part) and len(links) == len(
                part
            ) - 1
            assert sum(graph[a][b] for a, b in links) == least


def test_kruskal_takes_a_minimum_forest_from_the_lightest_edge_up():
    for seed in range(400):
        graph, peer = random_graph(seed, nx.Graph)
        taken = kruskal(graph)
        weights = [graph[a][b] for a, b in taken]
        right = nx.minimum_spanning_tree(peer)
        assert weights == sorted(w for *_, w in right.edges(data="weight"))
        assert not taken or nx.is_forest(nx.MultiGraph(taken))
        assert kruskal(peer) == taken


def test_the_cheapest_ladders():
    def apart(a, b):
        return sum(abs(ord(x) - ord(y)) for x, y in zip(a, b, strict=True))

    words = ladders.word_graph(load_words(length=5))
    graph = {a: {b: apart(a, b) for b in words[a]} for a in words}
    for start, end, least in ("stone", "money", 77), ("black", "white", 64):
        for estimate in None, lambda word, end=end: apart(word, end):
            assert (
                cost(graph, cheapest_path(graph, start, end, estimate=estimate))
                == least
            )
    links = spanning_tree(graph, "black")
    assert (len(links) + 1, sum(graph[a][b] for a, b in links)) == (2519, 12_034)


def test_a_chain_far_longer_than_the_recursion_limit():
    chain = {i: {j: 2 for j in (i - 1, i + 1) if 0 <= j <= 5_000} for i in range(5_001)}
    assert dijkstra(chain, 0).distance[5_000] == 10_000
    assert len(cheapest_path(chain, 0, 5_000)) == len(spanning_tree(chain, 0)) + 1


@pytest.mark.parametrize(
    "method",
    [
        dijkstra,
        spanning_tree,
        lambda g, _: kruskal(g),
        lambda g, s: cheapest_path(g, s, "C"),
    ],
)
@pytest.mark.parametrize(
    ("graph", "words"),
    [
        ({"A": {"B": 1}, "B": {"A": 1, "C": -2}, "C": {"B": -2}}, "costs -2.*negative"),
        ({"A": {"B": 1, "C": nan}, "B": {"A": 1}}, "needs a number"),
        ({"A": {"C": "3"}}, "needs a number"),
        ({"A": ["C"]}, "dictionary of weights"),
        (nx.Graph([("A", "C", {"length": 3})]), "as its weight"),
        (nx.MultiGraph([("A", "C", {"weight": w}) for w in (3, -3)]), "negative"),
        ({"A": {"C": inf}, "C": {"A": inf}}, "costs infinity"),
        ({"A": {"C": False}, "C": {"A": False}}, "needs a number"),
        ({"A": {"C": 1}, "C": {"A": 1}, "far": {"away": -1}}, "negative"),
    ],
)
def test_a_cost_that_cannot_be_used_is_refused_in_words(method, graph, words):
    with pytest.raises((TypeError, ValueError), match=words):
        method(graph, "A")


def test_a_negative_weight_that_the_search_would_not_meet_is_refused():
    with pytest.raises(ValueError, match="from 'A' to 'E' costs -5"):
        cheapest_path({"S": {"E": 2, "A": 3}, "A": {"E": -5}}, "S", "E")


@pytest.mark.parametrize("edges", [{"B": {}}, {"B": {"A": 2}}, {"C": {"A": 0}}])
def test_a_tree_needs_edges_that_go_both_ways(edges):
    graph = {"A": {"B": 1}, "B": {"A": 1}} | edges
    for method in kruskal, lambda graph: spanning_tree(graph, "A"):
        with pytest.raises(ValueError, match="both ways"):
            method(graph)


def test_of_several_edges_between_two_nodes_the_lightest_counts():
    for seed in range(50):
        chance, peer = Random(seed), nx.MultiGraph()
        peer.add_nodes_from(range(5))
        for _ in range(12):
            peer.add_edge(*chance.choices(range(5), k=2), weight=chance.randrange(9))
        assert dijkstra(peer, 0).distance == nx.shortest_path_length(
            peer, 0, weight="weight"
        )
        taken = sum(nx.path_weight(peer, edge, "weight") for edge in kruskal(peer))
        assert taken == nx.minimum_spanning_tree(peer).size("weight")


def test_a_weight_may_be_any_number_and_a_dead_end_needs_no_weights():
    graph = {"A": {"B": Fraction(1, 3), "C": 0.5}, "B": {"D": 1}, "C": []}
    assert dijkstra(graph, "A").distance["D"] == Fraction(4, 3)
    assert "D" not in graph


@pytest.mark.parametrize("guess", [-9, nan])
def test_a_guess_that_is_no_cost_cannot_end_the_search_early(guess):
    graph = {"S": {"E": 5, "A": 1}, "A": {"E": 1}}
    assert cheapest_path(graph, "S", "E", estimate={"A": 0, "E": guess}.get) == [*"SAE"]
