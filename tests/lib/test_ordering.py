"""Orders, cycles and strong components, against networkx and brute force."""

import ast
from itertools import pairwise, permutations

import networkx as nx
import pytest

from steppingstones.ordering import strong_components, topological_order
from tests.lib.test_weighted import random_graph


def forwards(order, peer):
    return all(order.index(a) < order.index(b) for a, b in peer.edges)


def test_an_order_is_found_exactly_when_one_exists_and_otherwise_a_cycle():
    outcomes = set()
    for seed in range(300):
        peer = nx.gnm_random_graph(5, seed % 8, seed, directed=True)
        peer.add_edges_from([(2, 2)] * (seed % 50 == 0))
        possible = any(forwards(order, peer) for order in permutations(peer))
        outcomes.add(possible)
        if possible:
            order = topological_order(nx.to_dict_of_lists(peer))
            assert sorted(order) == sorted(peer) and forwards(order, peer)
            continue
        with pytest.raises(ValueError, match="cycle") as caught:
            topological_order(peer)
        shown = str(caught.value).partition("cycle ")[2].rstrip(".").split(" -> ")
        cycle = list(map(ast.literal_eval, shown))
        assert cycle[0] == cycle[-1] and len(set(cycle)) == len(cycle) - 1
        assert all(peer.has_edge(*link) for link in pairwise(cycle))
    assert outcomes == {True, False}


def test_strong_components_agree_with_networkx_on_nodes_that_cannot_be_compared():
    for seed in range(300):
        graph, peer = random_graph(seed, nx.DiGraph)
        gaps = {a: list(graph[a]) for a in graph if graph[a] or not peer.in_degree(a)}
        right = set(map(frozenset, nx.strongly_connected_components(peer)))
        for found in map(strong_components, (graph, gaps, peer)):
            assert set(map(frozenset, found)) == right
            assert list(map(len, found)) == sorted(map(len, right), reverse=True)
        if nx.is_directed_acyclic_graph(peer):
            assert forwards(topological_order(gaps), peer)


def test_a_chain_far_longer_than_the_recursion_limit():
    chain = {i: [i + 1] for i in range(5_000)}
    assert topological_order(chain) == list(range(5_001))
    assert len(strong_components(chain)) == 5_001
    chain[5_000] = [0]
    assert len(strong_components(chain)) == 1
    with pytest.raises(ValueError, match=r"\.\.\.") as caught:
        topological_order(chain)
    assert len(str(caught.value)) < 400
