from collections import defaultdict
from functools import partial

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from steppingstones.search import bfs, bidirectional_path, components, shortest_path


@st.composite
def graphs(draw, directed):
    n = draw(st.integers(1, 14))
    links, seed = draw(st.integers(0, 2 * n)), draw(st.integers(0, 10**6))
    return nx.gnm_random_graph(n, links, seed, directed)


def check_all_paths(method, peer):
    distance = dict(nx.all_pairs_shortest_path_length(peer))
    for graph in peer, nx.to_dict_of_lists(peer):
        for start in peer:
            for end in peer:
                path = method(graph, start, end)
                if end in distance[start]:
                    assert (path[0], path[-1]) == (start, end)
                    assert nx.is_simple_path(peer, path)
                    assert len(path) - 1 == distance[start][end]
                else:
                    assert path is None


@given(graphs(directed=True) | graphs(directed=False))
def test_distances_and_parents_agree_with_networkx(peer):
    tree = bfs(peer, 0)
    assert tree.distance == nx.single_source_shortest_path_length(peer, 0)
    assert tree.parent == {0: None, **dict(nx.bfs_predecessors(peer, 0))}


@given(graphs(directed=True) | graphs(directed=False))
def test_shortest_paths_agree_with_networkx(peer):
    check_all_paths(shortest_path, peer)


@given(graphs(directed=True) | graphs(directed=False))
@settings(max_examples=50)
def test_searching_from_both_ends_agrees_with_networkx(peer):
    check_all_paths(bidirectional_path, peer)
    turned = peer.reverse() if peer.is_directed() else peer
    check_all_paths(partial(bidirectional_path, backwards=turned), peer)


def test_the_search_from_the_end_follows_edges_backwards():
    one_way = {0: [2, 4], 1: [3], 2: [1, 3], 3: [1, 2], 4: [3]}
    assert bidirectional_path(one_way, 0, 1) == [0, 2, 1]


def test_a_path_is_never_made_from_the_edges_of_a_wrong_backwards():
    one_way = {0: [1, 2], 1: [], 2: [], 3: [1]}
    with pytest.raises(ValueError, match="no edge from 1 to 3"):
        bidirectional_path(one_way, 0, 3, backwards=one_way)


@given(graphs(directed=False))
def test_components_agree_with_networkx(peer):
    islands = components(peer)
    assert sorted(map(sorted, islands)) == sorted(
        map(sorted, nx.connected_components(peer))
    )
    assert list(map(len, islands)) == sorted(map(len, islands), reverse=True)


def test_a_search_can_stop_early():
    assert list(bfs(nx.path_graph(100), 0, until=3).distance) == [0, 1, 2, 3]
    assert list(bfs({0: [1, 2], 1: [3], 2: [4]}, 0, until=1).distance) == [0, 1, 2]
    assert list(bfs({0: [1]}, 0, until=0).distance) == [0]


def test_a_search_adds_nothing_to_a_defaultdict():
    graph = defaultdict(list, A=["B"])
    assert bfs(graph, "A").distance == {"A": 0, "B": 1}
    assert list(graph) == ["A"]


@pytest.mark.parametrize("method", [shortest_path, bidirectional_path])
def test_a_path_may_be_far_longer_than_the_recursion_limit(method):
    assert method(nx.path_graph(5000), 0, 4999) == list(range(5000))


@pytest.mark.parametrize("method", [shortest_path, bidirectional_path])
def test_a_node_that_is_only_a_neighbour_is_a_dead_end(method):
    assert method({"A": ["B"]}, "A", "B") == ["A", "B"]
    assert method({"A": ["B"]}, "B", "A") is None


@pytest.mark.parametrize("method", [shortest_path, bidirectional_path])
@pytest.mark.parametrize(
    ("graph", "start", "end", "error", "words"),
    [
        ({"A": []}, "X", "A", ValueError, "start, 'X', is not in the graph"),
        ({"A": []}, "A", "X", ValueError, "end, 'X', is not in the graph"),
        ({}, "A", "A", ValueError, "empty"),
        ([("A", "B")], "A", "B", TypeError, "must be a dictionary"),
    ],
)
def test_a_bad_question_is_named(method, graph, start, end, error, words):
    with pytest.raises(error, match=words):
        method(graph, start, end)
